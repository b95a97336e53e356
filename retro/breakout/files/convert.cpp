#include "retro/breakout/files/convert.hpp"

#include "formats/core/diagnostics.hpp"
#include "formats/core/path.hpp"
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

OutputFiles toRon(File file, const ConversionJob& job, Diagnostics& diagnostics) {
  const MapFile map{std::move(file), diagnostics};
  if (map.hasUncountedLevel()) {
    FileReport{map.name(), diagnostics}.warn(codes::leftOut, {},
                                             "level {} is left out, since the header counts {}; to "
                                             "keep it, add 1 to the count at byte 4",
                                             map.count() + 1, map.count());
  }
  OutputFiles outputs;
  for (const ParsedLevel& parsed : loadMap(map)) {
    Level level = parsed.use(diagnostics);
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
  return {{job.output, writeMap(records)}};
}

/// The input's own files with this extension.
std::vector<std::string> inputsOf(const GameFiles& gameFiles, std::string_view extension) {
  if (gameFiles.named.empty()) return levelFiles(gameFiles, extension);
  return extensionOf(gameFiles.named) == extension ? std::vector{gameFiles.named}
                                                   : std::vector<std::string>{};
}

std::optional<OutputFiles> outputsOf(const ConversionJob& job, Diagnostics& diagnostics) {
  const FileStack& files = job.input.files;
  if (job.format == "MAP") {
    const auto names = inputsOf(job.input, "RON");
    if (!names.empty()) return toMap(loadRonFiles(files, names), job, diagnostics);
  } else if (job.format == "RON") {
    const auto names = inputsOf(job.input, "MAP");
    if (names.size() > 1) {
      throw InputError{codes::usage, files.sourceOf(names[0])->name(),
                       fmt::format("holds {} maps; name one, such as {}", names.size(), names[0])};
    }
    if (!names.empty()) return toRon(*files.read(names[0]), job, diagnostics);
  }
  if (const auto from = extensionOf(job.input.named); from == "MAP" || from == "RON") {
    throw InputError{codes::usage, job.input.named,
                     from == "MAP"
                         ? "converts to a folder of RON files; add --to ron"
                         : "converts to MAP; choose by the output's extension or with --to"};
  }
  return std::nullopt;
}

/// Warns of RON files left by an earlier conversion, since every RON level in a folder is played.
void reportLeftovers(const OutputFiles& outputs, const std::filesystem::path& folder,
                     Diagnostics& diagnostics) {
  if (std::error_code ignored; !std::filesystem::is_directory(folder, ignored)) return;
  GameFiles gameFiles;
  gameFiles.files.push(std::make_shared<const Source>(openFolder(folder)));
  auto names = levelFiles(gameFiles, "RON");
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
