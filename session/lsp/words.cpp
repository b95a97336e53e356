#include "session/lsp/words.hpp"

#include "script/words.hpp"

namespace adjoin::lsp {
namespace {

/// Gathers the words of one line, and looks up those that name something in the level.
class LineWords {
public:
  LineWords(const DocumentView& view, std::uint32_t line) : view_{view}, line_{line} {}

  Word& add(ByteRange range, Role role, Address subject = {}) {
    Word& word = words.emplace_back(Word{range, textAt(range), role, line_, {}, subject});
    if (view_.loaded) word.named = lookUp(word);
    return word;
  }

  /// `GATE`, or `YARD(1)` as two words. Returns the whole address.
  Address addReceiver(ByteRange range) {
    const std::string_view text = textAt(range);
    const auto offsetOf = [&](char bracket) {
      return range.begin + static_cast<std::uint32_t>(std::min(text.find(bracket), text.size()));
    };
    const std::uint32_t opening = offsetOf('(');
    const Address sector = add({range.begin, opening}, Role::Receiver).named;
    if (offsetOf(')') <= opening + 1) return sector;
    return add({opening + 1, offsetOf(')')}, Role::Wall, sector).named;
  }

  std::vector<Word> words;

private:
  [[nodiscard]] std::string_view textAt(ByteRange range) const {
    const File& file = view_.text ? view_.text->file() : view_.inf->file();
    return std::string_view{file.bytes}.substr(range.begin, range.end - range.begin);
  }

  [[nodiscard]] Address lookUp(const Word& word) const {
    const AddressBook& addresses = view_.addresses();
    const bool isScenario = view_.kind == DocumentKind::Scenario;
    const auto text = [&] { return isScenario ? std::string{word.text} : fromLatin1(word.text); };
    switch (word.role) {
    case Role::Wall:
      return word.subject.sector ? addresses.findWall(word.subject.sector, text()).address
                                 : Address{};
    case Role::Receiver:
      return isScenario && word.text.starts_with('@')
                 ? addresses.find(text()).address
                 : addresses.findInScript(text(), Hints::Off).address;
    case Role::StopValue:
      if (word.text.find_first_of("0123456789-.@") == 0) return {};
      [[fallthrough]];
    case Role::Sector: {
      const SectorIndex sector = addresses.sectorNamed(text());
      return sector ? Address::of(sector) : Address{};
    }
    default: return {};
    }
  }

  const DocumentView& view_;
  std::uint32_t line_;
};

std::vector<Word> itemWords(const DocumentView& view, const SyntaxLine& line) {
  LineWords out{view, line.at.line};
  const auto add = [&](std::string_view text, Role role, Address subject = {}) {
    return text.empty() ? Address{} : out.add(view.inf->rangeOf(text), role, subject).named;
  };
  const ItemLine item{line};
  add(item.keyword, Role::Keyword);
  add(item.kind, Role::ItemKind);
  add(item.nameLabel, Role::ItemLabel);
  const Address sector = add(item.name, Role::Sector);
  if (item.isOnWall()) {
    add(item.wallLabel, Role::ItemLabel);
    add(item.wall, Role::Wall, sector);
  }
  return std::move(out.words);
}

Scopes scopeNamed(std::string_view kind) {
  if (sameIgnoringCase(kind, "ELEVATOR")) return scopes::elevator;
  return sameIgnoringCase(kind, "TELEPORTER") ? scopes::teleporter : scopes::trigger;
}

/// The role of a word that the keyword's own list does not cover, which `previous` decides.
Role roleAfter(const Word& previous) {
  if (previous.role == Role::FlagWord) return Role::FlagBits;
  if (previous.role == Role::ClassKind) {
    const Scopes scope = scopeNamed(previous.text);
    return scope == scopes::elevator  ? Role::ElevatorClass
           : scope == scopes::trigger ? Role::TriggerClass
                                      : Role::TeleporterClass;
  }
  const auto kind = previous.role == Role::Message ? messageNamed(previous.text) : std::nullopt;
  if (!kind || traitsOf(*kind).takesName) return Role::None;
  if (*kind == MessageKind::GotoStop) return Role::ReceiverStop;
  if (*kind == MessageKind::UserMessage) return Role::Text;
  if (traitsOf(*kind).changesFlags) return Role::FlagWord;
  return traitsOf(*kind).numbers == 0 ? Role::Events : Role::Number;
}

/// The client that a trigger's line is about: the last one above it, or else the first below.
Address clientFor(const DocumentView& view, std::uint32_t line) {
  const SyntaxLine* client = nullptr;
  for (const SyntaxLine& each : view.inf->classAt(line)) {
    if (each.keyword() == Keyword::Client && (client == nullptr || each.at.line < line))
      client = &each;
  }
  if (client == nullptr || !view.loaded) return {};
  return view.addresses().findInScript(fromLatin1(client->word(1)), Hints::Off).address;
}

std::vector<Word> scriptWords(const DocumentView& view, const SyntaxLine& line) {
  if (view.inf && isItemLine(line)) return itemWords(view, line);
  const std::uint32_t number = line.at.line;
  const Scopes scope = view.inf ? scopeAt(view, number) : scopes::atxFile;
  LineWords out{view, number};
  out.add(view.syntax()->rangeOf(line.word(0)), Role::Keyword);
  const KeywordHelp* help = helpFor(*line.info, scope);
  if (help == nullptr) return std::move(out.words);

  const bool isOutgoing = line.keyword() == Keyword::Event ||
                          (line.keyword() == Keyword::Message && scope == scopes::trigger);
  Address subject;
  if (view.inf)
    subject = isOutgoing ? clientFor(view, number) : addressOf(view, view.inf->itemAt(number));
  for (std::size_t i = 1; i < line.words.size(); ++i) {
    const Word previous = out.words.back();
    Role role = i <= help->arguments.size() ? help->arguments.at(i - 1) : Role::None;
    if (role == Role::None) role = roleAfter(previous);
    if (role == Role::Entities && scope == scopes::elevator &&
        view.dialect().entityMaskSetsEventMask && !line.word(i).starts_with('*'))
      role = Role::Events;
    const ByteRange range = view.syntax()->rangeOf(line.word(i));
    if (role == Role::Receiver) {
      const Address receiver = out.addReceiver(range);
      // The mask after a client is about the events that come in.
      if (line.keyword() == Keyword::Message) subject = receiver;
    } else if (role != Role::None) {
      Word& word = out.add(range, role, role == Role::Wall ? previous.named : subject);
      if (role == Role::FlagBits) word.flagWord = leadingInteger(previous.text).value_or(0) - 1;
    }
  }
  return std::move(out.words);
}

/// `GATE.floor`, or a property of the level.
void addProperty(const SourceText& text, ByteRange range, LineWords& out) {
  range.end = range.begin + text.at(range).substr(0, text.at(range).find('=')).size();
  const auto dot = static_cast<std::uint32_t>(text.at(range).rfind('.') + 1);
  if (dot != 0) out.addReceiver({range.begin, range.begin + dot - 1});
  out.add({range.begin + dot, range.end}, Role::Property);
}

std::vector<Word> scenarioWords(const DocumentView& view, std::uint32_t line) {
  const SourceText& text = *view.text;
  LineWords out{view, line};
  const auto ranges = text.split(text.line(line));
  for (std::size_t i = 0; i < ranges.size(); ++i) {
    const std::string previous = i == 0 ? "" : upperCase(text.at(ranges[i - 1]));
    const std::string_view word = text.at(ranges[i]);
    const bool namesObject = i == 1 && (previous == "KILL" || previous == "NUDGE");
    if (word.starts_with('#') && !namesObject) {
      out.add({ranges[i].begin, ranges.back().end}, Role::Comment);
      break;
    }
    if (previous == "TO" || previous == "ON") {
      out.addReceiver(ranges[i]);
    } else if (previous == "EXPECT") {
      addProperty(text, ranges[i], out);
    } else {
      out.add(ranges[i], i == 0                          ? Role::Keyword
                         : previous == "SEND"            ? Role::Message
                         : exactNumber(word).has_value() ? Role::Number
                                                         : Role::None);
    }
  }
  return std::move(out.words);
}

/// Of a level file, only the sectors' names are words.
std::vector<Word> geometryWords(const DocumentView& view, std::uint32_t line) {
  const auto ranges = view.text->split(view.text->line(line));
  if (ranges.size() < 2 || !sameIgnoringCase(view.text->at(ranges[0]), "NAME")) return {};
  const auto& info = view.level().info;
  const SectorIndex sector{std::ranges::upper_bound(info, line, {}, &SectorInfo::line) -
                           info.begin() - 1};
  if (!sector || info[sector].name.empty()) return {};
  // A comment may follow the name with no space.
  const std::size_t length = encode(info[sector].name, Encoding::Latin1).size();
  const ByteRange range{ranges[1].begin,
                        std::min<std::uint32_t>(ranges[1].begin + length, ranges[1].end)};
  return {{range, view.text->at(range), Role::Sector, line, Address::of(sector)}};
}

} // namespace

std::vector<Word> wordsOn(const DocumentView& view, std::uint32_t line) {
  if (view.kind == DocumentKind::Scenario) return scenarioWords(view, line);
  if (view.kind == DocumentKind::Geometry) return geometryWords(view, line);
  const SyntaxLine* statement =
      view.syntax() != nullptr ? view.syntax()->statementOn(line) : nullptr;
  return statement != nullptr ? scriptWords(view, *statement) : std::vector<Word>{};
}

std::optional<Word> wordAt(const DocumentView& view, std::uint32_t offset) {
  std::optional<Word> found;
  for (const Word& word : wordsOn(view, view.text->lineAt(offset))) {
    if (word.range.begin <= offset && offset <= word.range.end) found = word;
  }
  return found;
}

Address addressOf(const DocumentView& view, InfSyntax::Block item) {
  return item.empty() ? Address{} : itemWords(view, item.front()).back().named;
}

Scopes scopeAt(const DocumentView& view, std::uint32_t line) {
  const auto block = view.inf->classAt(line);
  return block.empty() ? scopes::infFile : scopeNamed(block.front().word(1));
}

const ElevatorClass* elevatorClassOf(const DocumentView& view, InfSyntax::Block block) {
  if (block.empty() || scopeNamed(block.front().word(1)) != scopes::elevator) return nullptr;
  const std::string_view name = block.front().word(2);
  const ElevatorClass* own = rowNamed(view.dialect().classes, name);
  return own != nullptr ? own : rowNamed(infDialectOf(Game::DarkForces).classes, name);
}

IndexedVector<StopIndex, const SyntaxLine*> stopsOf(const DocumentView& view,
                                                    InfSyntax::Block elevator) {
  IndexedVector<StopIndex, const SyntaxLine*> stops;
  const ElevatorClass* kind = elevatorClassOf(view, elevator);
  if (kind != nullptr && kind->stops != BuiltInStops::None) stops.assign(2, &elevator.front());
  for (const SyntaxLine& line : elevator) {
    if (line.keyword() == Keyword::Stop) stops.add(&line);
  }
  return stops;
}

IndexedVector<StopIndex, const SyntaxLine*> stopsOf(const DocumentView& view, const Word& number) {
  if (number.role == Role::OwnStop) return stopsOf(view, view.inf->classAt(number.line));
  for (const InfSyntax::Block block : view.inf->classes()) {
    if (number.subject && elevatorClassOf(view, block) != nullptr &&
        addressOf(view, view.inf->itemAt(block.front().at.line)) == number.subject)
      return stopsOf(view, block);
  }
  return {};
}

} // namespace adjoin::lsp
