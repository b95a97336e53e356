#include "retro/breakout/files/convert.hpp"

#include "formats/core/diagnostics.hpp"
#include "formats/core/path.hpp"
#include "formats/core/real_path.hpp"
#include "formats/core/text.hpp"
#include "retro/breakout/files/codes.hpp"
#include "retro/breakout/files/level_set.hpp"
#include "retro/breakout/files/map_file.hpp"
#include "retro/breakout/files/ron_file.hpp"
#include "retro/breakout/files/ron_syntax.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace adjoin::retro::breakout {
namespace {

/// Whether the output is one RON file, and not a folder of them.
bool writesOneRon(const ConversionJob& job) {
  return extensionOf(job.output.string()) == "RON" && !isFolder(job.output);
}

OutputFiles toOneRon(std::span<const Level> levels, const ConversionJob& job) {
  std::string text = writeRonMap(levels);
  requireReadableSize(job.output.string(), text.size(), maxRonMapBytes);
  return {{job.output, std::move(text)}};
}

LevelSet loadWholeMap(File file, Diagnostics& diagnostics) {
  if (extensionOf(file.name) == "RON") return loadEitherMap(std::move(file), diagnostics);
  const MapFile map{std::move(file), diagnostics};
  if (map.hasUncountedLevel()) {
    FileReport{map.name(), diagnostics}.warn(codes::leftOut, {},
                                             "level {} is left out, since the header counts {}; to "
                                             "keep it, add 1 to the count at byte 4",
                                             map.count() + 1, map.count());
  }
  return loadMap(map);
}

OutputFiles toRon(const LevelSet& set, const ConversionJob& job, Diagnostics& diagnostics) {
  std::vector<Level> levels;
  for (const ParsedLevel& parsed : set) {
    Level& level = levels.emplace_back(parsed.use(diagnostics));
    level.author = job.author.value_or(std::string{originalAuthor});
    const FileReport report{parsed.file, diagnostics};
    if (const auto tiles = std::ranges::count_if(level.bricks.cells, isScoreTile); tiles > 0) {
      report.note(findings::scenery, {}, "{}{} from the score display, numbered 162 to 172 in RON",
                  parsed.messagePrefix, counted(tiles, "tile"));
    }
    if (level.multiplier != 1) {
      report.warn(codes::leftOut, {}, "{}RON cannot hold its starting multiplier, x{}",
                  parsed.messagePrefix, level.multiplier);
    }
  }
  if (writesOneRon(job)) return toOneRon(levels, job);
  OutputFiles outputs;
  for (const Level& level : levels) {
    outputs.push_back(
        {job.output / toPath(fmt::format("level_{:03}.ron", level.number)), writeRon(level)});
  }
  return outputs;
}

void reportLoss(const FileReport& report, const std::string& what, Position at = {}) {
  report.warn(codes::leftOut, at, "a MAP cannot hold {}", what);
}

/// As much of `title` as a record can hold, in Latin-1.
std::string recordNameOf(std::string_view title) {
  std::string latin1;
  while (!title.empty() && latin1.size() < maxMapNameLength) {
    const auto character = firstCharacterOf(title);
    latin1 += toLatin1(character).value_or("?");
    title.remove_prefix(character.size());
  }
  return latin1;
}

/// Index of the entry in `gravityPresets` that is nearest `wanted`.
std::size_t nearestGravity(const RonGravity& wanted, const FileReport& report) {
  const auto same = std::ranges::find(gravityPresets, wanted, &GravityPreset::ron);
  if (same != gravityPresets.end()) return same - gravityPresets.begin();
  const auto steady = std::span{gravityPresets}.first(4);
  const auto nearest = std::ranges::min_element(
      steady, {}, [&](const GravityPreset& each) { return std::abs(each.ron->x - wanted->x); });
  reportLoss(report, fmt::format("the gravity ({}, {}, {}); this becomes {}", wanted->x, wanted->y,
                                 wanted->z, nearest->label));
  return nearest - steady.begin();
}

/// Builds a level's MAP record, and reports what the record cannot hold.
MapRecord recordOf(const ParsedLevel& parsed, std::size_t number, Diagnostics& diagnostics) {
  const Level& level = parsed.use(diagnostics);
  const FileReport report{parsed.file, diagnostics};
  MapRecord record{recordNameOf(level.description ? titleOf(level) : parsed.name)};
  for (const Cell cell : everyCell) record.tiles[cell] = tileOf(level.bricks[cell]).value_or(0);
  const std::size_t preset = nearestGravity(level.gravity, report);
  if (level.gravity) {
    if (const Brick covered = level.bricks[gravityCell]; covered != Brick::Empty) {
      reportLoss(report,
                 fmt::format("the {} at {}, where it keeps the gravity", numberOf(covered),
                             placeOf(gravityCell)),
                 parsed.positions[gravityCell]);
    }
    record.tiles[gravityCell] = static_cast<std::uint8_t>(firstGravityIcon + preset);
  }

  const auto name = fromLatin1(record.name);
  const auto description = level.description.value_or(name);
  if (description != name && description != convertedDescription(name, gravityPresets.at(preset))) {
    reportLoss(report, fmt::format("the description, only a name of {} Latin-1 letters: {}",
                                   maxMapNameLength, ronString(name)));
  }
  if (level.author && level.author != originalAuthor) reportLoss(report, "the author");
  if (parsed.hasPresentation) reportLoss(report, "the presentation");
  if (level.number != number) {
    reportLoss(report, fmt::format("the number {}; this becomes level {}", level.number, number));
  }
  return record;
}

OutputFiles toMap(const LevelSet& set, const ConversionJob& job, Diagnostics& diagnostics) {
  std::vector<MapRecord> records;
  for (const ParsedLevel& parsed : set) {
    records.push_back(recordOf(parsed, records.size() + 1, diagnostics));
  }
  if (job.format == "MAP") return {{job.output, writeMap(records)}};
  std::vector<Level> levels;
  levels.reserve(records.size());
  for (std::uint32_t number = 0; const MapRecord& record : records)
    levels.push_back(levelOf(record, ++number));
  return toOneRon(levels, job);
}

/// The input's own files among `names`.
std::vector<std::string> inputsAmong(std::vector<std::string> names, const GameFiles& input) {
  std::erase_if(names, [&](auto& name) { return !input.named.empty() && name != input.named; });
  return names;
}

std::optional<OutputFiles> outputsOf(const ConversionJob& job, Diagnostics& diagnostics) {
  const FileStack& files = job.input.files;
  if (job.format == "MAP" || job.format == "RON") {
    const auto levels = inputsAmong(ronLevelFiles(job.input), job.input);
    auto maps = inputsAmong(mapFiles(job.input), job.input);
    const auto isInFormat = [&](const std::string& name) {
      return extensionOf(name) == job.format;
    };
    if (job.format == "MAP" || !std::ranges::all_of(maps, isInFormat))
      std::erase_if(maps, isInFormat);
    const bool wantsMap =
        job.format == "MAP" || upperCase(job.output.string()).ends_with(".MAP.RON");
    if (wantsMap && !levels.empty()) return toMap(loadRonFiles(files, levels), job, diagnostics);
    if (maps.size() > 1) {
      throw InputError{codes::usage, files.sourceOf(maps[0])->name(),
                       fmt::format("holds {} maps; name one, such as {}", maps.size(), maps[0])};
    }
    if (!maps.empty()) {
      const LevelSet set = loadWholeMap(*files.read(maps[0]), diagnostics);
      return job.format == "MAP" ? toMap(set, job, diagnostics) : toRon(set, job, diagnostics);
    }
  }
  if (const auto from = extensionOf(job.input.named); from == "MAP" || from == "RON") {
    throw InputError{
        codes::usage, job.input.named,
        from == "MAP" ? "converts to a folder of RON files; add --to ron, or name OUT as X.MAP.ron"
                      : "converts to MAP; choose by the output's extension or with --to"};
  }
  return std::nullopt;
}

/// Warns of RON files left by an earlier conversion, since every RON level in a folder is played.
void reportLeftovers(const OutputFiles& outputs, const std::filesystem::path& folder,
                     Diagnostics& diagnostics) {
  if (!isFolder(folder)) return;
  GameFiles gameFiles;
  gameFiles.files.push(std::make_shared<const Source>(openFolder(folder)));
  auto names = ronLevelFiles(gameFiles);
  std::erase_if(names, [&](const std::string& name) {
    return std::ranges::count(outputs, folder / toPath(name), &OutputFile::path) != 0;
  });
  if (names.empty()) return;
  FileReport{folder.string(), diagnostics}.warn(
      codes::fileExists, {},
      "also holds {} from before, which will be played in this campaign unless removed: {}",
      counted(names.size(), "level"), fmt::to_string(fmt::join(names, ", ")));
}

} // namespace

std::optional<OutputFiles> convert(const ConversionJob& job, Diagnostics& diagnostics) {
  Diagnostics found;
  auto outputs = outputsOf(job, found);
  for (const Diagnostic& finding : found.all()) {
    if (finding.severity == Severity::Error) throw InputError{finding};
  }
  reportLosses(found, job.exact, diagnostics);
  if (outputs && job.format == "RON") reportLeftovers(*outputs, job.output, diagnostics);
  return outputs;
}

} // namespace adjoin::retro::breakout
