#include "retro/breakout/files/level_set.hpp"

#include "formats/core/limits.hpp"
#include "formats/core/text.hpp"
#include "formats/text/word_lines.hpp"
#include "retro/breakout/files/codes.hpp"
#include "retro/breakout/files/ron_file.hpp"
#include "retro/breakout/files/ron_syntax.hpp"

#include <algorithm>

namespace adjoin::retro::breakout {
namespace {

/// Runs `read`, and stores its diagnostics or its error in `parsed`.
void load(ParsedLevel& parsed, const auto& read) {
  Diagnostics found{gridSide};
  try {
    read(found);
    parsed.findings = found.all();
  } catch (const InputError& error) {
    parsed.findings = {error.diagnostic()};
  }
}

/// The level's number. A damaged file sorts by the number in its name.
std::int64_t sortKeyOf(const ParsedLevel& parsed) {
  if (parsed.level) return parsed.level->number;
  const auto digits = parsed.name.substr(parsed.name.find_last_not_of("0123456789") + 1);
  return leadingInteger(digits).value_or(INT64_MAX);
}

/// Whether the file holds another program's data, or is too large to be a level.
bool isOtherRon(const Source::Entry& file) {
  try {
    return file.size > maxRonBytes || parseRon(file.readRaw()).shape != RonValue::Shape::Word;
  } catch (const InputError&) {
    return false;
  }
}

void reportSameNumbers(LevelSet& set) {
  for (std::size_t i = 1; i < set.size(); ++i) {
    if (!set[i].level || !set[i - 1].level || sortKeyOf(set[i]) != sortKeyOf(set[i - 1])) continue;
    set[i].findings.push_back({Severity::Warning,
                               findings::sameNumber,
                               set[i].file,
                               {},
                               fmt::format("has the number {}, as {} does, and comes after it",
                                           sortKeyOf(set[i]), baseName(set[i - 1].file))});
  }
}

bool holdsRonMap(std::string_view text) {
  const auto has = [&](std::string_view word) { return text.find(word) != std::string::npos; };
  return has("magic") && has("maps") && !has("matrix");
}

bool isRonMap(const Source::Entry& file) {
  try {
    return extensionOf(file.name) == "RON" && file.size <= limits::wordFileBytes &&
           holdsRonMap(file.read().bytes);
  } catch (const InputError&) {
    return false;
  }
}

LevelSet loadRonMap(const File& file) {
  const std::vector<RonValue> records = ronMapRecords(file);
  LevelSet set(records.size());
  for (std::uint32_t number = 0; ParsedLevel & parsed : set) {
    parsed.file = file.name;
    parsed.name = fmt::format("level_{:03}", ++number);
    load(parsed, [&](Diagnostics& found) {
      RonFile ron = readRonMapRecord(file, records[number - 1], found);
      ron.level.number = number;
      if (const auto title = titleOf(ron.level); !title.empty()) parsed.name = title;
      parsed.level = std::move(ron.level);
      parsed.positions = ron.positions;
    });
    parsed.messagePrefix = fmt::format("level {} ({}): ", number, parsed.name);
  }
  return set;
}

} // namespace

const Level& ParsedLevel::use(Diagnostics& diagnostics) const {
  if (!level) throw InputError{findings.back()};
  for (const Diagnostic& finding : findings) diagnostics.add(finding);
  return *level;
}

bool isLevelFile(const Source::Entry& file, bool isNamed) {
  const auto extension = extensionOf(file.name);
  if (extension != "MAP" && extension != "RON") return false;
  if (isNamed || (extension == "RON" && upperCase(file.name).starts_with("LEVEL"))) return true;
  // Other programs use both extensions, and the remake keeps its textures' list in a RON file.
  if (file.size > limits::wordFileBytes) return false;
  try {
    const std::string bytes = file.read().bytes;
    if (extension == "MAP") return startsLikeMap(bytes);
    return holdsRonMap(bytes) || bytes.find("LevelDefinition") != std::string::npos ||
           bytes.find("matrix") != std::string::npos;
  } catch (const InputError&) {
    return false;
  }
}

LevelSet loadMap(const MapFile& map) {
  LevelSet set(map.count());
  std::uint32_t number = 0;
  for (ParsedLevel& parsed : set) {
    parsed.file = map.name();
    parsed.name = fmt::format("level_{:03}", ++number);
    load(parsed, [&](Diagnostics& found) {
      const MapRecord record = map.record(number, found);
      if (!record.name.empty()) parsed.name = fromLatin1(record.name);
      parsed.level = levelOf(record, number);
    });
    parsed.messagePrefix = fmt::format("level {} ({}): ", number, parsed.name);
  }
  return set;
}

bool isMap(const FileStack& files, const std::string& name) {
  const Source::Entry* file = files.find(name);
  return file != nullptr && (extensionOf(name) == "MAP" || isRonMap(*file));
}

LevelSet loadEitherMap(File file, Diagnostics& diagnostics) {
  return extensionOf(file.name) == "RON" ? loadRonMap(file)
                                         : loadMap({std::move(file), diagnostics});
}

std::vector<std::string> mapFiles(const GameFiles& gameFiles) {
  std::vector<std::string> names;
  for (const std::string_view extension : {"MAP", "RON"}) {
    for (const std::string& name : gameFiles.files.namesWith(extension)) {
      const Source::Entry& file = *gameFiles.files.find(name);
      if (isMap(gameFiles.files, name) && isLevelFile(file, name == gameFiles.named))
        names.push_back(name);
    }
  }
  std::ranges::sort(names);
  return names;
}

std::vector<std::string> ronLevelFiles(const GameFiles& gameFiles) {
  std::vector<std::string> names;
  std::vector<std::string> damaged;
  for (const std::string& name : gameFiles.files.namesWith("RON")) {
    const Source::Entry& file = *gameFiles.files.find(name);
    if (isRonMap(file)) continue;
    if (isLevelFile(file, name == gameFiles.named)) {
      names.push_back(name);
    } else if (!isOtherRon(file)) {
      damaged.push_back(name);
    }
  }
  // In a folder of levels, a RON file with no recognisable content counts as a damaged level.
  if (!names.empty()) names.insert(names.end(), damaged.begin(), damaged.end());
  std::ranges::sort(names);
  return names;
}

LevelSet loadRonFiles(const FileStack& files, const std::vector<std::string>& names) {
  if (names.size() > limits::levels) {
    throw InputError{codes::overLimit, files.sourceOf(names.back())->name(),
                     fmt::format("holds {} levels; the most is {}", names.size(), limits::levels)};
  }
  LevelSet set;
  for (const std::string& name : names) {
    const Source::Entry& entry = *files.find(name);
    ParsedLevel& parsed = set.emplace_back();
    parsed.file = entry.path;
    parsed.name = stemOf(name);
    load(parsed, [&](Diagnostics& found) {
      requireReadableSize(parsed.file, entry.size, maxRonBytes);
      RonFile ron = readRon(entry.read(), found);
      parsed.level = std::move(ron.level);
      parsed.positions = ron.positions;
      parsed.hasPresentation = ron.hasPresentation;
    });
  }
  std::ranges::stable_sort(set, {}, sortKeyOf);
  reportSameNumbers(set);
  return set;
}

} // namespace adjoin::retro::breakout
