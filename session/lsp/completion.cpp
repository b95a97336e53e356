#include "session/playback/completion.hpp"

#include "script/words.hpp"
#include "session/lsp/meanings.hpp"
#include "session/lsp/requests.hpp"
#include "session/lsp/snippets.hpp"

namespace adjoin::lsp {
namespace {

/// The protocol's numbers, which choose an icon.
enum class ItemKind : std::uint8_t {
  Variable = 6,
  Class = 7,
  Value = 12,
  Keyword = 14,
  Snippet = 15,
  File = 17,
};

/// The choices for the word being typed, which each replace `typed`.
class Choices {
public:
  Choices(const SourceText& text, ByteRange typed) : text_{text}, typed_{typed} {}

  Json& add(ItemKind kind, std::string_view label, std::string_view detail = {}) {
    Json& item = items_.emplace_back();
    item["label"] = label;
    item["kind"] = kind;
    item["sortText"] = fmt::format("{:05}", items_.size());
    item["textEdit"] = text_.edit(typed_, label);
    if (!detail.empty()) item["detail"] = detail;
    return item;
  }

  Json take() { return std::move(items_); }

private:
  const SourceText& text_;
  ByteRange typed_;
  Json items_ = Json::array();
};

/// Completes one word of an INF or ATX.
class ScriptCompleter {
public:
  ScriptCompleter(const Request& request, const DocumentView& view, const Word& word)
      : request_{request}, view_{view}, word_{word},
        choices_{*request.view.text, {word.range.begin, request.offset}} {}

  Json run() && {
    switch (word_.role) {
    case Role::Keyword: addKeywords(); break;
    case Role::ElevatorClass: addElevatorClasses(); break;
    case Role::OwnStop:
    case Role::ReceiverStop: addStops(); break;
    case Role::Instruction: addInstructions(); break;
    case Role::Sound: addFiles(view_.game == Game::Outlaws ? "WAV" : "VOC"); break;
    case Role::Picture: addFiles("PCX"); break;
    case Role::Item:
      for (const auto& [id, name] : view_.items) choices_.add(ItemKind::Value, describe(id), name);
      break;
    default: addBits();
    }
    addFixedWords();
    if (view_.loaded) addFromLevel();
    return choices_.take();
  }

private:
  void addFromLevel() {
    switch (word_.role) {
    case Role::Keyword: return addSnippets();
    case Role::Sector:
    case Role::Receiver: return addSectors();
    case Role::Wall: return addWalls();
    case Role::StopValue: return addHeights();
    case Role::Text:
      for (const auto& [id, text] : view_.loaded->texts)
        choices_.add(ItemKind::Value, std::to_string(static_cast<int>(id)), text);
      break;
    default: break;
    }
  }

  void addKeywords() {
    const Language language = view_.syntax()->language();
    const Scopes scope = view_.inf ? scopeAt(view_, word_.line) : scopes::atxFile;
    const bool inItem = view_.inf && !view_.inf->itemAt(word_.line).empty();
    for (const KeywordHelp& help : keywordHelp()) {
      const KeywordInfo& info = keywordOf(help.name, language);
      bool fits = help.scopes.has(scope) && info.isTakenIn(scope, language);
      if (help.scopes == scopes::infFile && view_.inf) {
        const bool continuesItem =
            info.keyword == Keyword::Class || info.keyword == Keyword::Seqend;
        fits = continuesItem ? inItem : fits && inItem == (info.keyword == Keyword::Seq);
      }
      if (fits) choices_.add(ItemKind::Keyword, help.name, help.usage)["documentation"] = help.text;
    }
  }

  void addFixedWords() {
    const bool onWall = word_.subject.kind == Address::Kind::Wall;
    for (const WordHelp& row : wordHelp()) {
      if (row.role != word_.role || row.only.value_or(view_.game) != view_.game) continue;
      if (row.role == Role::Message && !view_.dialect().knows(*messageNamed(row.name))) continue;
      if (row.role == Role::ClassKind && onWall && row.name != "TRIGGER") continue;
      if (row.role == Role::TriggerClass && word_.subject && !onWall && row.name != "STANDARD")
        continue;
      choices_.add(ItemKind::Keyword, row.name, row.text);
    }
  }

  void addElevatorClasses() {
    for (const ElevatorClass& kind : view_.dialect().classes) {
      choices_.add(ItemKind::Class, kind.name, describe(kind.drive))["documentation"] =
          describeClass(view_, kind);
    }
  }

  /// The bits that have a name, for a mask or a flag word.
  void addBits() {
    for (std::uint32_t bit = 1; bit != 0; bit <<= 1) {
      const std::string name = describeBits(view_, word_, bit);
      if (!name.empty() && !name.starts_with("bit "))
        choices_.add(ItemKind::Value, std::to_string(bit), name);
    }
  }

  void addStops() {
    const auto stops = stopsOf(view_, word_);
    for (const StopIndex stop : stops.indices())
      choices_.add(ItemKind::Value, std::to_string(stop.value()), wordsOf(*stops[stop]));
  }

  void addInstructions() {
    const auto& all = view_.atx->instructions;
    // An unfinished GOTO is no instruction yet, but will take a number.
    const bool isCounted = std::ranges::count(all, word_.line, &AtxInstruction::line) != 0;
    for (const InstructionIndex index : all.indices()) {
      const std::uint32_t line = all[index].line;
      const int number = index.value() + (!isCounted && line > word_.line ? 1 : 0);
      if (number == 0 || line == word_.line) continue;
      choices_.add(ItemKind::Value, std::to_string(number),
                   wordsOf(*view_.syntax()->statementOn(line)));
    }
  }

  void addFiles(std::string_view extension) {
    for (const std::string& name : view_.files.namesWith(extension)) {
      const bool isBare = view_.atx && word_.role == Role::Sound;
      choices_.add(ItemKind::File, isBare ? stemOf(name) : name);
    }
  }

  /// The sectors that a script can name.
  [[nodiscard]] std::vector<SectorIndex> namedSectors() const {
    std::vector<SectorIndex> sectors;
    for (const SectorIndex sector : view_.level().info.indices()) {
      const std::string& name = view_.level().info[sector].name;
      if (!name.empty() && view_.addresses().sectorNamed(name) == sector) sectors.push_back(sector);
    }
    return sectors;
  }

  void addSectors() {
    for (const SectorIndex sector : namedSectors())
      choices_.add(ItemKind::Variable, view_.level().info[sector].name,
                   describeSector(view_, sector));
  }

  void addWalls() {
    const SectorIndex sector = word_.subject.sector;
    if (!sector) return;
    for (const WallIndex wall : indicesBelow<WallIndex>(view_.level().wallsOf(sector).size())) {
      choices_.add(ItemKind::Value, wallNumberOf(view_.level(), {sector, wall}),
                   describeWall(view_, {sector, wall}));
    }
  }

  /// The heights at which a floor or ceiling would be level with one of its own or a neighbour's.
  void addHeights() {
    const ElevatorClass* kind = elevatorClassOf(view_, view_.inf->classAt(word_.line));
    const SectorIndex own = word_.subject.sector;
    if (kind == nullptr || !isHeight(kind->drive) || !own) return;
    std::set<double> seen;
    const auto addHeightsOf = [&](SectorIndex sector) {
      const Sector& drawn = view_.level().sectors[sector];
      const auto add = [&](double height, std::string_view flat) {
        if (!seen.insert(height).second) return;
        choices_.add(
            ItemKind::Value, shortNumber(height),
            fmt::format("{} of {}", flat, view_.addresses().describe(Address::of(sector))));
      };
      add(drawn.floor.height, "floor");
      if (kind->drive == Drive::Ceiling) add(drawn.ceiling.height, "ceiling");
    };
    addHeightsOf(own);
    for (const Wall& wall : view_.level().wallsOf(own)) {
      if (wall.adjoin) addHeightsOf(wall.adjoin.sector);
    }
    addSectors();
  }

  /// The likeliest of those with no item: first those whose name has the typed text, and then those
  /// that are drawn like a door or have a sign.
  [[nodiscard]] std::vector<SectorIndex> sectorsForSnippets() const {
    constexpr std::size_t maxSectors = 30;
    const Level& level = view_.level();
    std::set<Address> scripted;
    for (const InfSyntax::Block item : view_.inf->items()) scripted.insert(addressOf(view_, item));
    const std::string typed = fromLatin1(view_.text->at({word_.range.begin, request_.offset}));
    const auto isSpecial = [&](const Wall& wall) {
      return wall.has(level.dialect->wall.morphs) || wall.mapping(WallPart::Sign).texture;
    };
    std::vector<SectorIndex> sectors = namedSectors();
    std::erase_if(sectors, [&](SectorIndex each) { return scripted.contains(Address::of(each)); });
    std::ranges::stable_partition(sectors, [&](SectorIndex each) {
      return level.sectors[each].floor.height == level.sectors[each].ceiling.height ||
             std::ranges::any_of(level.wallsOf(each), isSpecial);
    });
    std::ranges::stable_partition(
        sectors, [&](SectorIndex each) { return matchesSearch(level.info[each].name, typed); });
    sectors.resize(std::min(sectors.size(), maxSectors));
    return sectors;
  }

  /// Straight after SEQ, the item's sector gets classes. Between items, a new sector gets an item.
  void addSnippets() {
    const auto item = view_.inf->itemAt(word_.line);
    const Address address = addressOf(view_, item);
    if (address.kind == Address::Kind::Sector && item.size() > 2 && item[2].at.line == word_.line) {
      for (const Snippet& snippet : snippetsFor(view_, address.sector, request_.fields))
        addSnippet(std::string{snippet.name}, snippet.body, snippet.extraItems);
    }
    if (!item.empty()) return;

    for (const SectorIndex sector : sectorsForSnippets()) {
      for (const Snippet& snippet : snippetsFor(view_, sector, request_.fields)) {
        addSnippet(
            fmt::format("{} {}", snippet.name, view_.level().info[sector].name),
            fmt::format("ITEM: SECTOR NAME: {}\nSEQ\n  {}\nSEQEND\n", snippet.sector, snippet.body),
            snippet.extraItems + 1);
      }
    }
  }

  /// Also keeps ITEMS right, or writes the header that the file lacks.
  void addSnippet(const std::string& label, std::string text, std::size_t newItems) {
    const InfSyntax& syntax = *request_.view.inf;
    if (!itemCount_) itemCount_ = syntax.countItemLines();
    const std::string count = std::to_string(*itemCount_ + newItems);
    auto above = syntax.statements() | std::views::take_while([&](const SyntaxLine& line) {
                   return line.at.line < word_.line;
                 });
    const auto header = std::ranges::find(above, Keyword::Items, &SyntaxLine::keyword);
    Json& item = choices_.add(ItemKind::Snippet, label);
    if (header != above.end() && header->words.size() > 1) {
      item["additionalTextEdits"].push_back(
          request_.view.text->edit(syntax.rangeOf(header->word(1)), count));
    } else if (*itemCount_ == 0) {
      text.insert(
          0, fmt::format("{}ITEMS {}\n\n", above.begin() == above.end() ? "INF 1.0\n" : "", count));
    }
    item["textEdit"]["newText"] = std::move(text);
    item["insertTextMode"] = 1; // the indentation is kept as it is
    if (request_.fields == SnippetFields::Yes) item["insertTextFormat"] = 2;
  }

  const Request& request_;
  const DocumentView& view_;
  const Word& word_;
  Choices choices_;
  std::optional<std::size_t> itemCount_;
};

Json completeScenario(const Request& request) {
  const SourceText& text = *request.view.text;
  const auto word = wordAt(request.view, request.offset);
  if (word && word->role == Role::Comment) return Json::array();
  const std::string_view line =
      text.at({text.line(text.lineAt(request.offset)).begin, request.offset});
  const std::string_view typed = line.substr(line.rfind(' ') + 1);
  Choices choices{text,
                  {request.offset - static_cast<std::uint32_t>(typed.size()), request.offset}};
  if (!request.view.playback) {
    if (typed == line) choices.add(ItemKind::Keyword, "open");
    return choices.take();
  }
  for (const std::string& choice : completionsOf(line, *request.view.playback)) {
    if (choice != "break") choices.add(ItemKind::Value, choice); // only the console has breakpoints
  }
  return choices.take();
}

Json completeScript(const Request& request) {
  // With a letter put in at the cursor there is always a word, whose place says what it can be.
  DocumentView view = request.view;
  File file = view.text->file();
  file.bytes.insert(request.offset, "x");
  view.text = std::make_shared<const SourceText>(std::move(file), view.text->encoding(), "");
  view.parse();
  const auto word = wordAt(view, request.offset);
  if (!word || word->range.end == request.offset) return Json::array();
  // Indenting a line, or typing a decimal point, should open no list.
  const std::string trigger = request.params.value("/context/triggerCharacter"_json_pointer, "");
  if (trigger == "." || (!trigger.empty() && word->role == Role::Keyword)) return Json::array();
  return ScriptCompleter{request, view, *word}.run();
}

} // namespace

Json completion(const Request& request) {
  const bool isScenario = request.view.kind == DocumentKind::Scenario;
  Json items = isScenario                         ? completeScenario(request)
               : request.view.syntax() != nullptr ? completeScript(request)
                                                  : Json::array();
  Json list;
  // Snippets, and a scenario's choices, change as the word grows.
  list["isIncomplete"] =
      isScenario || (!items.empty() && items.back()["kind"] == ItemKind::Snippet);
  list["items"] = std::move(items);
  return list;
}

} // namespace adjoin::lsp
