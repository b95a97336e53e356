#include "retro/lemmings/files/dhtml.hpp"

#include "formats/core/path.hpp"
#include "formats/core/ranges.hpp"
#include "formats/core/text.hpp"
#include "formats/text/word_lines.hpp"
#include "retro/lemmings/files/assignments.hpp"
#include "retro/lemmings/files/codes.hpp"
#include "retro/lemmings/files/level_files.hpp"
#include "retro/lemmings/files/user_text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <numeric>

namespace adjoin::retro::lemmings {
namespace {

constexpr std::array<std::string_view, skillCount> skillKeys{"climb", "float", "explode", "block",
                                                             "build", "bash",  "mine",    "dig"};
constexpr std::array<std::string_view, 10> levelVariables{
    "level_title",   "init_lemmings", "save_lemmings",  "min_release_rate", "play_time",
    "lemming_types", "level_music",   "nextlevel_code", "adjoin_theme",     "include"};
constexpr std::array<std::string_view, 5> codebaseVariables{"level_images", "level_start",
                                                            "start_pos", "traps", "level"};
constexpr std::string_view fieldKey = "field";
constexpr int halfViewPixels = 320;

/// Rounds down, as negative positions need.
int cellsOf(int pixels) { return pixels >> 1; }

/// The variables that a file assigns. Each value is validated when it is read.
class Variables {
public:
  Variables(const File& file, Diagnostics& diagnostics)
      : report{file.name, diagnostics}, all_{parseAssignments(file)} {}

  void warnOfUnknown(std::span<const std::string_view> known) const {
    for (const Assignment& item : all_) {
      if (std::ranges::find(known, item.name) != known.end()) continue;
      report.warn(codes::ignored, item.value.at, "'{}' means nothing in this file{}", item.name,
                  suggestion(item.name, known));
    }
  }

  /// The last assignment counts. Null when there is none.
  [[nodiscard]] const Value* find(std::string_view name) const {
    for (const Assignment& item : all_ | std::views::reverse) {
      if (item.name == name && !item.key) return &item.value;
    }
    return nullptr;
  }

  [[nodiscard]] const Value& require(std::string_view name) const {
    if (const Value* value = find(name)) return *value;
    const Position end{all_.empty() ? 1 : all_.back().value.at.line, 0};
    report.fail(codes::badSetting, end, fmt::format("the file ends without '{}'", name));
  }

  /// The assignments to `name[...]`, in order.
  [[nodiscard]] auto elementsOf(std::string_view name) const {
    return all_ | std::views::filter(
                      [name](const Assignment& item) { return item.name == name && item.key; });
  }

  [[nodiscard]] int number(const Value& value, std::string_view what, int minimum,
                           int maximum) const {
    return numberWithin(as<std::int64_t>(value, what, "a number"), minimum, maximum, what,
                        originOf(value));
  }
  [[nodiscard]] int number(std::string_view name, int minimum, int maximum) const {
    return number(require(name), name, minimum, maximum);
  }
  [[nodiscard]] int coordinate(const Value& value) const {
    return number(value, "a position", -limits::coordinate, limits::coordinate);
  }
  [[nodiscard]] const std::string& text(const Value& value, std::string_view what) const {
    return as<std::string>(value, what, "a string");
  }
  /// Empty when the variable is not set.
  [[nodiscard]] std::string optionalText(std::string_view name) const {
    const Value* value = find(name);
    return value != nullptr ? asUtf8(text(*value, name)) : "";
  }
  [[nodiscard]] const Value::List& list(const Value& value, std::string_view what,
                                        std::size_t minLength) const {
    const auto& items = as<Value::List>(value, what, "a list");
    if (items.size() < minLength) {
      report.fail(
          codes::badSetting, value.at,
          fmt::format("{} needs {}, and has {}", what, counted(minLength, "value"), items.size()));
    }
    requireListLimit(items.size(), what, value.at);
    return items;
  }
  void requireListLimit(std::size_t count, std::string_view what, Position at) const {
    if (count <= limits::listLength) return;
    report.fail(codes::overLimit, at,
                fmt::format("{} has more than {} entries", what, limits::listLength));
  }

  [[nodiscard]] Origin originOf(const Value& value) const { return {report.file(), value.at}; }

  FileReport report;

private:
  template <typename T>
  [[nodiscard]] const T& as(const Value& value, std::string_view what,
                            std::string_view type) const {
    if (const auto* content = std::get_if<T>(&value.content)) return *content;
    report.fail(codes::badSetting, value.at, fmt::format("{} must be {}", what, type));
  }

  std::vector<Assignment> all_;
};

/// An include path is relative to a sibling of the `levels` folder, so it may climb one folder.
bool staysInCampaign(std::string path) {
  std::ranges::replace(path, '\\', '/');
  const auto normal = (std::filesystem::path{"sibling"} / toPath(path)).lexically_normal();
  return path.find(':') == std::string::npos && !normal.has_root_path() && *normal.begin() != "..";
}

Stock readStock(const Variables& variables) {
  Stock stock;
  for (const Assignment& item : variables.elementsOf("lemming_types")) {
    const auto* key = std::ranges::find(skillKeys, *item.key);
    if (key == skillKeys.end()) {
      variables.report.warn(codes::ignored, item.value.at, "there is no skill '{}'{}",
                            asUtf8(*item.key), suggestion(*item.key, skillKeys));
    } else {
      stock.counts.at(key - skillKeys.begin()) =
          variables.number(item.value, "a skill's stock", 0, limits::stock);
    }
  }
  return stock;
}

std::optional<Theme> readTheme(const Variables& variables) {
  const Value* value = variables.find("adjoin_theme");
  if (value == nullptr) return std::nullopt;
  const auto name = variables.optionalText("adjoin_theme");
  const auto* found = std::ranges::find(themeNames, name);
  if (found != themeNames.end()) return static_cast<Theme>(found - themeNames.begin());
  variables.report.warn(codes::ignored, value->at, "there is no theme '{}'; use {}", name,
                        fmt::to_string(fmt::join(themeNames, ", ")));
  return std::nullopt;
}

/// The default theme, hashed from the codebase's name so that levels which share terrain look
/// alike.
Theme themeFor(std::string_view codebase) {
  const auto sum =
      std::accumulate(codebase.begin(), codebase.end(), std::size_t{0},
                      [](std::size_t total, unsigned char letter) { return total + letter; });
  return static_cast<Theme>(sum % themeNames.size());
}

std::vector<Picture> readPictures(const Variables& variables) {
  std::vector<Picture> pictures;
  for (const Assignment& item : variables.elementsOf("level_images")) {
    const auto& parts = variables.list(item.value, "a picture", 7);
    const bool isField = item.key == fieldKey;
    const int width =
        isField ? variables.number(parts[3], "the field's width", limits::minWidth * pixelsPerCell,
                                   limits::maxWidth * pixelsPerCell)
                : variables.coordinate(parts[3]);
    std::erase_if(pictures, [&](const Picture& earlier) { return earlier.key == item.key; });
    pictures.push_back({*item.key,
                        variables.text(parts[0], "a picture's kind"),
                        variables.text(parts[1], "a picture's file"),
                        {variables.coordinate(parts[5]), variables.coordinate(parts[4])},
                        {width, variables.coordinate(parts[2])},
                        variables.coordinate(parts[6])});
    variables.requireListLimit(pictures.size(), "level_images", item.value.at);
  }
  return pictures;
}

Trap readTrap(const Variables& variables, const Value& entry) {
  const auto& parts = variables.list(entry, "a trap", 6);
  const auto time = [&](const Value& value) {
    return std::chrono::milliseconds{
        variables.number(value, "a trap's time", 0, limits::trapMilliseconds)};
  };
  return {{variables.coordinate(parts[1]), variables.coordinate(parts[0])},
          variables.text(parts[2], "a trap's picture"),
          variables.text(parts[3], "a trap's sound"),
          time(parts[4]),
          time(parts[5])};
}

std::string pictureLine(const Picture& picture) {
  return fmt::format("  level_images[{}] = [{}, {}, {}, {}, {}, {}, {}];\n",
                     stringLiteral(picture.key), stringLiteral(picture.folder),
                     stringLiteral(picture.file), picture.size.y, picture.size.x, picture.corner.y,
                     picture.corner.x, picture.depth);
}

std::string includedPath(std::string_view codebase) {
  return stringLiteral(fmt::format("../levels/codebase/{}", codebase));
}

} // namespace

std::optional<LevelName> parseLevelName(std::string_view fileName) {
  constexpr std::string_view middle = "_LEVEL";
  const auto stem = upperCase(stemOf(fileName));
  const auto split = stem.find(middle);
  if (split == std::string::npos || split == 0) return std::nullopt;
  LevelName name{std::string{stemOf(fileName).substr(0, split)}};
  for (const auto rating : ratingNames) {
    if (sameIgnoringCase(rating, name.rating)) name.rating = rating;
  }
  const char* const end = stem.data() + stem.size();
  const auto [rest, error] = std::from_chars(stem.data() + split + middle.size(), end, name.number);
  if (error != std::errc{} || (rest != end && *rest != '_')) return std::nullopt;
  if (rest != end) name.code.assign(rest + 1, end);
  return name;
}

LevelFile readLevelFile(const File& file, Diagnostics& diagnostics) {
  const Variables variables{file, diagnostics};
  if (variables.find("level") != nullptr && variables.find("include") == nullptr) {
    variables.report.fail(codes::badSetting, variables.find("level")->at,
                          "this is a codebase; open the level file that includes it");
  }
  variables.warnOfUnknown(levelVariables);
  LevelFile level{{variables.optionalText("level_title"),
                   variables.number("init_lemmings", 1, limits::lemmings),
                   variables.number("save_lemmings", 0, limits::lemmings),
                   variables.number("min_release_rate", 1, limits::maxReleaseRate),
                   variables.number("play_time", 1, limits::seconds), readStock(variables)},
                  variables.optionalText("nextlevel_code"),
                  readTheme(variables)};
  level.needed = variables.originOf(variables.require("save_lemmings"));
  if (const Value* music = variables.find("level_music")) {
    if (const auto* name = std::get_if<std::string>(&music->content)) level.music = asUtf8(*name);
  }

  const Value& include = variables.require("include");
  const auto& path = variables.text(include, "what is included");
  if (!staysInCampaign(path)) {
    variables.report.fail(codes::outsidePack, include.at,
                          fmt::format("'{}' is outside the level pack; a codebase belongs in "
                                      "../levels/codebase/",
                                      asUtf8(path)));
  }
  level.codebase = baseName(path);
  level.include = variables.originOf(include);
  return level;
}

Level readCodebase(const File& file, Diagnostics& diagnostics) {
  const Variables variables{file, diagnostics};
  variables.warnOfUnknown(codebaseVariables);
  Level level;
  level.pictures = readPictures(variables);
  const Value& grid = variables.require("level");
  const auto field = std::ranges::find(level.pictures, fieldKey, &Picture::key);
  if (field == level.pictures.end()) {
    variables.report.fail(codes::badSetting, grid.at,
                          "level_images['field'] is missing, and it gives the grid its width");
  }
  level.origins.grid = variables.originOf(grid);
  level.grid = decodeGrid(variables.text(grid, "level"), {cellsOf(field->size.x), dhtmlRows},
                          level.origins.grid);

  const Value& entrances = variables.require("start_pos");
  level.origins.entrances = variables.originOf(entrances);
  for (const Value& entry : variables.list(entrances, "start_pos", 1)) {
    const auto& place = variables.list(entry, "an entrance", 2);
    level.entrances.emplace_back(cellsOf(variables.coordinate(place[1])),
                                 cellsOf(variables.coordinate(place[0])));
  }
  level.origins.traps = level.origins.grid;
  if (const Value* traps = variables.find("traps")) {
    level.origins.traps = variables.originOf(*traps);
    for (const Value& entry : variables.list(*traps, "traps", 0)) {
      level.traps.push_back(readTrap(variables, entry));
    }
  }
  if (const Value* start = variables.find("level_start")) {
    level.viewCentre = cellsOf(variables.coordinate(*start) + halfViewPixels);
  }
  return level;
}

void applyLevelFile(const LevelFile& file, Level& level) {
  level.settings = file.settings;
  level.nextCode = file.nextCode;
  level.music = file.music;
  level.theme = file.theme.value_or(themeFor(file.codebase));
  level.origins.needed = file.needed;
}

Level readDhtmlLevel(const File& file, const FileStack& files, Diagnostics& diagnostics) {
  const LevelFile levelFile = readLevelFile(file, diagnostics);
  const auto& name = levelFile.codebase;
  // The game looks only in the folder 'codebase', so a file beside the level is a last resort.
  const Source::Entry* codebase = files.find(name);
  const auto folder = toPath(file.name).parent_path();
  if (codebase != nullptr && toPath(codebase->path).parent_path() == folder) {
    const Source::Entry* proper = fileIn("codebase", name, files);
    if (proper != nullptr || codebase->path == file.name) codebase = proper;
  }
  if (codebase == nullptr) {
    throw InputError{{Severity::Error, codes::missingTerrain, file.name, levelFile.include.at,
                      fmt::format("the codebase '{}' is missing; it belongs in the folder "
                                  "'codebase' beside this file",
                                  asUtf8(name))}};
  }
  warnOfHiddenFiles(*codebase, files, diagnostics);
  Level level = readCodebase(codebase->read(), diagnostics);
  applyLevelFile(levelFile, level);
  return level;
}

std::string writeLevelFile(const Level& level, std::string_view codebase) {
  const Settings& settings = level.settings;
  std::string text = fmt::format("var level_title = {};\n"
                                 "var init_lemmings = {};\n"
                                 "var save_lemmings = {};\n"
                                 "var min_release_rate = {};\n"
                                 "var play_time = {};  // seconds\n"
                                 "var lemming_types = new Array();\n",
                                 stringLiteral(settings.title), settings.lemmings, settings.needed,
                                 settings.releaseRate, settings.seconds);
  for (std::size_t i = 0; i < skillCount; ++i) {
    text += fmt::format("  lemming_types['{}'] = {};\n", skillKeys[i], settings.stock.counts[i]);
  }
  return text + fmt::format("var level_music = {};\n"
                            "var nextlevel_code = {};\n"
                            "var adjoin_theme = '{}';  // {}\n\n"
                            "include({});\n",
                            stringLiteral(level.music), stringLiteral(level.nextCode),
                            themeNames.at(static_cast<std::size_t>(level.theme)),
                            fmt::join(themeNames, ", "), includedPath(codebase));
}

std::string withCodebase(const File& file, Position include, std::string_view codebase) {
  std::size_t start = 0; // of the string, at its opening quote
  std::uint32_t number = 0;
  forEachLine(file, [&](std::string_view line) {
    if (++number == include.line) start = line.data() - file.bytes.data() + include.column - 2;
  });
  std::size_t end = start + 1;
  while (file.bytes.at(end) != file.bytes[start]) end += file.bytes[end] == '\\' ? 2 : 1;
  return std::string{file.bytes}.replace(start, end + 1 - start, includedPath(codebase));
}

std::string writeCodebase(const Level& level, std::string_view fieldFile) {
  std::string text = "var level_images = new Array();\n";
  if (std::ranges::count(level.pictures, fieldKey, &Picture::key) == 0) {
    text += pictureLine({std::string{fieldKey}, "fields", std::string{fieldFile}, Point{0},
                         level.grid.size() * pixelsPerCell});
  }
  for (const Picture& picture : level.pictures) text += pictureLine(picture);

  const int centre = level.viewCentre.value_or(level.entrances.front().x);
  const auto entrances = transformed(level.entrances, [](Point entrance) {
    return fmt::format("[{},{}]", entrance.y * pixelsPerCell, entrance.x * pixelsPerCell);
  });
  text += fmt::format("var level_start = {};\nvar start_pos = [{}];\n",
                      centre * pixelsPerCell - halfViewPixels, fmt::join(entrances, ","));

  const auto traps = transformed(level.traps, [](const Trap& trap) {
    return fmt::format("  [{}, {}, {}, {}, {}, {}, 0]", trap.cell.y, trap.cell.x,
                       stringLiteral(trap.picture), stringLiteral(trap.sound), trap.busy.count(),
                       trap.soundDelay.count());
  });
  if (!traps.empty()) text += fmt::format("var traps = [\n{}\n];\n", fmt::join(traps, ",\n"));
  return text + fmt::format("\nvar level = '{}';\n", encodeGrid(level.grid));
}

} // namespace adjoin::retro::lemmings
