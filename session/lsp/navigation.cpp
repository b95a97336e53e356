#include "formats/core/text.hpp"
#include "formats/outlaws/records.hpp"
#include "formats/text/utf8.hpp"
#include "session/lsp/requests.hpp"
#include "session/lsp/words.hpp"

/// Definitions, references and renaming.
namespace adjoin::lsp {
namespace {

/// One of the level's files. Nothing when it is missing, binary or inside an archive.
std::optional<DocumentView> viewOf(const Request& request, const std::string& name,
                                   DocumentKind kind) {
  const Source* source = request.view.files.sourceOf(name);
  const auto text = source != nullptr ? request.workspace.textOf(source->pathOf(name)) : nullptr;
  if (!text || isBinaryForm(text->file())) return std::nullopt;
  if (text == request.view.text) return request.view;
  DocumentView view{kind, text, request.view.game, request.view.files, request.view.loaded};
  view.parse();
  return view;
}

const LevelFiles& levelFilesOf(const Request& request) {
  return request.view.loaded->levelAssets->files;
}

std::optional<DocumentView> scriptOf(const Request& request) {
  return viewOf(request, levelFilesOf(request).scriptName(), DocumentKind::Inf);
}

std::optional<DocumentView> geometryOf(const Request& request) {
  return viewOf(request, levelFilesOf(request).geometryName(), DocumentKind::Geometry);
}

/// The sector's name in the level file, if it has one.
std::optional<ByteRange> nameIn(const DocumentView& geometry, SectorIndex sector) {
  const auto& info = geometry.level().info;
  const SectorIndex next{sector.value() + 1};
  const std::uint32_t end = info.has(next) ? info[next].line : geometry.text->lineCount();
  std::optional<ByteRange> name;
  for (std::uint32_t line = info[sector].line; line <= end; ++line) {
    for (const Word& word : wordsOn(geometry, line)) name = word.range;
  }
  return name;
}

void addPlaceInLevel(const Request& request, Address address, Json& places) {
  const auto geometry = geometryOf(request);
  if (!geometry) return;
  const Level& level = geometry->level();
  const std::uint32_t line = address.wall ? level.wallsOf(address.sector)[address.wall.slot()].line
                                          : level.info[address.sector].line;
  const auto name = address.wall ? std::nullopt : nameIn(*geometry, address.sector);
  places.push_back(geometry->text->location(name.value_or(geometry->text->bytesOf(line))));
}

std::vector<ByteRange> mentionsOf(const DocumentView& view, Address address) {
  std::vector<ByteRange> ranges;
  for (std::uint32_t line = 1; line <= view.text->lineCount(); ++line) {
    for (const Word& word : wordsOn(view, line)) {
      if (word.named == address) ranges.push_back(word.range);
    }
  }
  return ranges;
}

void addItems(const DocumentView& script, Address address, Json& places) {
  for (const InfSyntax::Block item : script.inf->items()) {
    if (addressOf(script, item) == address)
      places.push_back(script.text->location(wordsOn(script, item.front().at.line).back().range));
  }
}

void addTextEntry(const Request& request, std::int64_t number, Json& places) {
  const auto texts = viewOf(request, levelFilesOf(request).textsName(), DocumentKind::Other);
  if (!texts) return;
  for (const WordLine& line : WordLines{texts->text->file(), Comments::HashUnlessQuoted}) {
    if (leadingInteger(line.word(0)) == number)
      return places.push_back(texts->text->location(texts->text->bytesOf(line.at.line)));
  }
}

Word sectorToRename(const Request& request) {
  const auto word = wordAt(request.view, request.offset);
  if (!word || word->named.kind != Address::Kind::Sector ||
      request.view.kind == DocumentKind::Scenario)
    throw Refusal{"Only a sector can be renamed, from the script or the level file."};
  return *word;
}

/// Throws Refusal unless scripts would go on meaning the same with the new name.
void requireUsableName(const DocumentView& view, SectorIndex sector, const std::string& name) {
  const std::string upper = upperCase(name);
  const auto has = [&](std::string_view part) { return upper.find(part) != std::string::npos; };
  const auto refuseIf = [](bool isWrong, const std::string& reason) {
    if (isWrong) throw Refusal{reason};
  };
  constexpr std::size_t maxLength = 64;
  refuseIf(name.empty() || name.size() > maxLength || upper == "SYSTEM" ||
               name.find_first_of(" ()#\"") != std::string::npos || has("//") || has("/*"),
           "A name is one word of up to 64 letters, other than SYSTEM, with no brackets, "
           "quotes or comment marks.");
  refuseIf(!isAscii(name), "Keep a name to ASCII: an editor may save other letters as UTF-8 in one "
                           "file and as Latin-1 in the other, and the game compares their bytes.");
  refuseIf(name.find_first_of("0123456789-.@!") == 0,
           "STOP: would take a name that starts like this for a number.");
  const SectorIndex other = view.addresses().sectorNamed(name);
  refuseIf(other && other != sector,
           fmt::format("To the game, another sector is called {} already.", name));
  if (view.game != Game::DarkForces) return;
  refuseIf(has("CLASS"), "Dark Forces takes any line with CLASS in it for a new class.");
  for (const std::string_view special : {"COMPLETE", "BOSS", "MOHC"}) {
    refuseIf(sameIgnoringCase(view.level().info[sector].name, special) != (upper == special),
             fmt::format("The game itself looks for the sector called {}.", special));
  }
}

} // namespace

Json definition(const Request& request) {
  const DocumentView& view = request.view;
  Json places = Json::array();
  const auto word = wordAt(view, request.offset);
  if (!word) return places;
  const auto addLine = [&](std::uint32_t line) {
    places.push_back(view.text->location(view.text->bytesOf(view.syntax()->placeOf(line))));
  };
  const std::int64_t number = leadingInteger(word->text).value_or(-1);
  if (word->named.sector) {
    if (const auto script = scriptOf(request)) addItems(*script, word->named, places);
    addPlaceInLevel(request, word->named, places);
  } else if (view.inf && (word->role == Role::OwnStop || word->role == Role::ReceiverStop)) {
    const auto stops = stopsOf(view, *word);
    if (stops.has(StopIndex{number})) addLine(stops[StopIndex{number}]->at.line);
  } else if (view.atx && word->role == Role::Instruction) {
    const auto& all = view.atx->instructions;
    const auto jump = std::ranges::find(all, word->line, &AtxInstruction::line);
    if (jump != all.end()) addLine(all[jump->target].line);
  } else if (view.loaded && word->role == Role::Text) {
    addTextEntry(request, number, places);
  }
  return places;
}

Json references(const Request& request) {
  Json places = Json::array();
  const auto word = wordAt(request.view, request.offset);
  if (!word || !word->named.sector) return places;
  const auto addMentions = [&](const DocumentView& view) {
    for (const ByteRange range : mentionsOf(view, word->named))
      places.push_back(view.text->location(range));
  };
  if (request.view.kind == DocumentKind::Scenario) addMentions(request.view);
  if (const auto script = scriptOf(request)) addMentions(*script);
  if (request.params.value("/context/includeDeclaration"_json_pointer, false))
    addPlaceInLevel(request, word->named, places);
  return places;
}

Json prepareRename(const Request& request) {
  return request.view.text->range(sectorToRename(request).range);
}

Json rename(const Request& request) {
  const Address address = sectorToRename(request).named;
  const auto& name = request.params.at("newName").get_ref<const std::string&>();
  requireUsableName(request.view, address.sector, name);
  const auto geometry = geometryOf(request);
  const auto script = scriptOf(request);
  const auto declared = geometry ? nameIn(*geometry, address.sector) : std::nullopt;
  if (!declared || (!script && request.view.files.has(levelFilesOf(request).scriptName())))
    throw Refusal{"The level and its script must be text files on disk: unpack or convert them."};

  Json edit;
  edit["changes"][geometry->text->uri()].push_back(geometry->text->edit(*declared, name));
  if (!script) return edit;
  for (const ByteRange range : mentionsOf(*script, address))
    edit["changes"][script->text->uri()].push_back(script->text->edit(range, name));
  return edit;
}

} // namespace adjoin::lsp
