#include "retro/lemmings/files/convert.hpp"

#include "formats/core/diagnostics.hpp"
#include "formats/core/path.hpp"
#include "formats/core/real_path.hpp"
#include "retro/lemmings/files/dhtml.hpp"
#include "retro/lemmings/files/level_files.hpp"
#include "retro/lemmings/files/painting.hpp"
#include "retro/lemmings/files/spectrum.hpp"
#include "retro/lemmings/files/tape.hpp"
#include "retro/lemmings/files/terrain_file.hpp"
#include "retro/lemmings/files/user_text.hpp"

#include <algorithm>

namespace adjoin::retro::lemmings {
namespace {

namespace fs = std::filesystem;

/// Paints a Spectrum level's home into the grid, as far as it is clear of terrain.
Level withExitCells(Level level) {
  constexpr Point size{6, 16};
  if (level.home)
    fillEmpty(level.grid, {*level.home + doorstepOffset - Point{size.x / 2, size.y}, size},
              Cell::Exit);
  return level;
}

/// Pads the grid at the top, so that lemmings still fall out at the same bottom edge.
Level withDhtmlRows(Level level) {
  const Point shift{0, dhtmlRows - level.grid.size().y};
  level.grid = crop(level.grid, {-shift, level.grid.size() + shift});
  for (Point& entrance : level.entrances) entrance += shift;
  return level;
}

/// Reads the file at `path` if there is one. Only `--force` allows replacing such a file.
std::optional<File> existing(const fs::path& path) {
  return isFile(path) ? std::optional{readFile(path)} : std::nullopt;
}

/// Copies from the replaced codebase what a painting cannot hold: the pictures, the entrances'
/// order, the first view and the traps' details.
void keepUnpainted(const Level& old, Level& level, const FileReport& report) {
  if (old.grid == level.grid) {
    level.pictures = old.pictures;
  } else if (old.pictures.size() > 1) {
    report.warn(codes::leftOut, {}, "its {} of the old terrain are left out",
                counted(old.pictures.size(), "picture"));
  }
  if (std::ranges::is_permutation(old.entrances, level.entrances)) {
    level.entrances = old.entrances;
    level.viewCentre = old.viewCentre;
  }
  for (Trap& trap : level.traps) {
    const auto same = std::ranges::find(old.traps, trap.cell, &Trap::cell);
    if (same != old.traps.end()) trap = *same;
  }
}

/// A numbered codebase gives its number to the field picture too, since the unnumbered name belongs
/// to another level.
OutputFile codebaseAt(const fs::path& path, const Level& level, const fs::path& output) {
  const std::string stem = output.stem().string();
  const std::string own = path.stem().string();
  const std::string field = own.starts_with("cb_" + stem) ? own.substr(own.find('_') + 1) : stem;
  return {path, writeCodebase(level, field + "_field.gif")};
}

OutputFiles toDhtml(const Level& level, const fs::path& output, Diagnostics& diagnostics) {
  const auto codebase = terrainPathFor(output, Format::Dhtml, diagnostics);
  return {{output, writeLevelFile(level, codebase.filename().string())},
          codebaseAt(codebase, level, output)};
}

/// A painting has no settings, so those that the author has edited in `kept` stay, byte for byte.
OutputFiles repaint(const File& painting, const File& kept, Diagnostics& diagnostics) {
  Level level = withDhtmlRows(readPainting(painting, diagnostics));
  const fs::path output = toPath(kept.name);
  const LevelFile settings = readLevelFile(kept, diagnostics);
  if (const auto old = existing(output.parent_path() / "codebase" / toPath(settings.codebase))) {
    keepUnpainted(readCodebase(*old, diagnostics), level, {old->name, diagnostics});
  }
  const auto codebase = terrainPathFor(output, Format::Dhtml, diagnostics, settings.codebase);
  const std::string name = codebase.filename().string();
  return {{output,
           name == settings.codebase ? kept.bytes : withCodebase(kept, settings.include.at, name)},
          codebaseAt(codebase, level, output)};
}

/// The corner of the 512x128 window that is kept: at the bottom, around the entrance and the exit.
Point cropCornerOf(Point size, Point trapdoor, Point home, const FileReport& report) {
  const int middle = (trapdoor.x + home.x - bitmapSize.x) / 2;
  const Point corner{std::clamp(middle, 0, std::max(size.x - bitmapSize.x, 0)),
                     std::max(std::min(size.y - bitmapSize.y, trapdoor.y - lemmingSide), 0)};
  if (std::abs(trapdoor.x - home.x) >= bitmapSize.x || home.y > corner.y + bitmapSize.y) {
    report.fail(codes::overLimit, {},
                fmt::format("the entrance and the exit do not fit in a Spectrum level of {}x{}",
                            bitmapSize.x, bitmapSize.y));
  }
  return corner;
}

/// Positions of the Spectrum hazards that cover as much of the grid's water as possible.
std::vector<Point> waterHazardsOf(Grid grid) {
  std::vector<Point> corners;
  while (corners.size() < maxHazards) {
    const auto found = std::ranges::find(grid.all(), Cell::Water);
    if (found == grid.all().end()) break;
    const auto offset = found - grid.all().begin();
    const Point corner{offset % grid.size().x, offset / grid.size().x};
    for (const Point cell : pointsIn({corner, waterSize})) grid.set(cell, Cell::Empty);
    corners.push_back(corner);
  }
  return corners;
}

void reportChangedCells(const Grid& before, const Grid& after, Point corner,
                        const FileReport& report) {
  std::size_t cropped = 0;
  std::map<std::pair<Cell, Cell>, std::size_t> changes;
  for (const Point cell : pointsIn({{0, 0}, before.size()})) {
    const Cell was = before.at(cell);
    const Cell now = after.at(cell - corner);
    if (was == now || now == Cell::Exit) continue;
    ++(after.contains(cell - corner) ? changes[{was, now}] : cropped);
  }
  if (cropped != 0) {
    report.warn(codes::leftOut, {}, "only the {}x{} cells from ({}, {}) fit; {} left out",
                bitmapSize.x, bitmapSize.y, corner.x, corner.y, counted(cropped, "filled cell"));
  }
  for (const auto& [change, count] : changes) {
    report.warn(codes::leftOut, {}, "a Spectrum level cannot hold {}: changed to {}",
                counted(count, fmt::format("{} cell", cellName(change.first))),
                cellName(change.second));
  }
}

Settings spectrumSettings(Settings settings, const FileReport& report) {
  const int minutes = std::min((settings.seconds + 59) / 60, maxMinutes);
  if (settings.seconds != minutes * 60) {
    report.warn(codes::leftOut, {}, "the time limit of {} s becomes {}", settings.seconds,
                counted(minutes, "minute"));
  }
  settings.seconds = minutes * 60;

  std::string name;
  for (const char c : upperCase(settings.title)) {
    const bool isShown = spectrumCharacters.find(c) != std::string_view::npos;
    if (isShown && name.size() < maxSpectrumNameLength) name += c;
  }
  if (name.size() != settings.title.size()) {
    report.warn(codes::leftOut, {},
                "the title becomes '{}': a Spectrum shows {} capitals, digits and a few marks",
                name, maxSpectrumNameLength);
  }
  settings.title = name;
  return settings;
}

OutputFiles lemFiles(const SpectrumLevel& level, const fs::path& output, Diagnostics& diagnostics) {
  LemFile lem = level.lem;
  if (lem.water.size() > maxHazards) {
    FileReport{output.string(), diagnostics}.warn(codes::leftOut, {},
                                                  "a .lem holds {} hazards; {} more left out",
                                                  maxHazards, lem.water.size() - maxHazards);
    lem.water.resize(maxHazards);
  }
  const auto bitmap = terrainPathFor(output, Format::Spectrum, diagnostics);
  lem.bitmap = bitmap.filename().string();
  lem.terrain = TerrainBit::One;
  if (lem.bitmap.find_first_of(";\r\n") != std::string::npos) {
    throw InputError{codes::badName, output.string(),
                     "a .lem cannot name a bitmap with a semicolon or a line break"};
  }
  return {{output, writeLemFile(lem)}, {bitmap, writeBitmap(level.terrain)}};
}

/// `kept` is a `.lem` file whose settings stay.
SpectrumLevel toSpectrum(const Level& level, const std::optional<File>& kept,
                         const FileReport& report, Diagnostics& diagnostics) {
  const auto exits = regionsOf(level.grid, Cell::Exit);
  if (exits.empty()) report.fail(codes::unwinnable, {}, "a Spectrum level needs an exit");
  if (level.entrances.size() > 1) {
    report.warn(codes::leftOut, {}, "a Spectrum level has one entrance; {} more left out",
                level.entrances.size() - 1);
  }
  LemFile lem;
  lem.file = report.file();
  if (kept) {
    lem = readLemFile(*kept, diagnostics);
  } else {
    lem.settings = spectrumSettings(level.settings, report);
  }
  if (const auto name = parseLevelName(report.file())) {
    const auto* rating = std::ranges::find(ratingNames, name->rating);
    lem.number = std::clamp<int>(name->number, 0, UINT8_MAX);
    if (rating != ratingNames.end())
      lem.rating = 1 + static_cast<int>(rating - ratingNames.begin());
  }
  const Point trapdoor = level.entrances.front() + footOffset;
  const Point home = groundBelow(level.grid, exits.front());
  const Point corner = cropCornerOf(level.grid.size(), trapdoor, home, report);
  const Grid window = crop(level.grid, {corner, bitmapSize});
  lem.trapdoor = trapdoor - corner;
  lem.home = homeOn(home - corner);
  lem.water = waterHazardsOf(window);

  if (!lem.water.empty()) {
    report.note(codes::leftOut, {},
                "a Spectrum's water drowns nobody; leave the level's bottom open under it");
  }

  const File pixels{"", writePixels(window, RowOrder::TopFirst)};
  SpectrumLevel spectrum{lem, readPixels(ByteReader{pixels}, RowOrder::TopFirst, TerrainBit::One)};
  reportChangedCells(level.grid, withExitCells(levelOf(spectrum)).grid, corner, report);
  return spectrum;
}

/// Converts each level that can be read, and names each damaged block.
void forEachTapeLevel(const File& tape, Diagnostics& diagnostics, const auto& use) {
  const FileReport report{tape.name, diagnostics};
  bool hasLevel = false;
  const auto blocks = readTape(tape);
  warnOfOtherDamage(blocks, report);
  for (const TapeBlock& block : blocks) {
    if (block.levelName.empty()) continue;
    std::optional<SpectrumLevel> level;
    try {
      level = readTapeLevel(block, report);
    } catch (const InputError& error) {
      report.warn(error.diagnostic().code, {}, "{}", error.diagnostic().message);
      continue;
    }
    use(block.levelName, *level);
    hasLevel = true;
  }
  if (!hasLevel) throw noLevelError(tape);
}

OutputFiles toTape(std::span<const SpectrumLevel> levels, const ConversionJob& job,
                   Diagnostics& diagnostics) {
  const File empty{job.output.string(), ""};
  const File tape = job.append ? existing(job.output).value_or(empty) : empty;
  return {{job.output, appendToTape(tape, levels, {tape.name, diagnostics})}};
}

OutputFiles fromTape(const File& tape, const ConversionJob& job, Format to,
                     Diagnostics& diagnostics) {
  if (to == Format::Tape) {
    std::vector<SpectrumLevel> levels;
    forEachTapeLevel(tape, diagnostics, [&](const std::string&, const SpectrumLevel& level) {
      levels.push_back(level);
    });
    return toTape(levels, job, diagnostics);
  }
  if (to != Format::Spectrum || formatOf(extensionOf(job.output.string()))) {
    throw InputError{codes::usage, tape.name,
                     "converts to a folder of .lem files; name the folder, and add --to lem"};
  }
  OutputFiles outputs;
  forEachTapeLevel(tape, diagnostics, [&](const std::string& name, const SpectrumLevel& level) {
    std::ranges::move(lemFiles(level, job.output / toPath(name + ".lem"), diagnostics),
                      std::back_inserter(outputs));
  });
  FileReport{tape.name, diagnostics}.note(codes::tape, {}, "{}", tapeGuess);
  return outputs;
}

SpectrumLevel spectrumLevelOf(const ConversionJob& job, Format from, Format to,
                              Diagnostics& diagnostics) {
  const auto& [files, name] = job.input;
  if (from == Format::Spectrum)
    return withTerrain(readLemFile(files.read(name).value(), diagnostics), files);
  const FileReport report{files.find(name)->path, diagnostics};
  const bool keepsSettings = from == Format::Painting && to == Format::Spectrum;
  SpectrumLevel level =
      toSpectrum(readLevel(name, files, diagnostics),
                 keepsSettings ? existing(job.output) : std::nullopt, report, diagnostics);
  if (from == Format::Dhtml) {
    report.note(codes::leftOut, {}, "pictures, theme, music and level codes are left out");
  }
  return level;
}

OutputFiles outputsOf(const ConversionJob& job, Format from, Format to, Diagnostics& diagnostics) {
  const auto& [files, name] = job.input;
  if (from == Format::Tape) return fromTape(files.read(name).value(), job, to, diagnostics);
  if (to == Format::Tape)
    return toTape(std::array{spectrumLevelOf(job, from, to, diagnostics)}, job, diagnostics);
  if (to == Format::Spectrum)
    return lemFiles(spectrumLevelOf(job, from, to, diagnostics), job.output, diagnostics);
  if (from == Format::Painting && to == Format::Dhtml) {
    if (const auto kept = existing(job.output))
      return repaint(files.read(name).value(), *kept, diagnostics);
  }

  const Level level = withDhtmlRows(withExitCells(readLevel(name, files, diagnostics)));
  const FileReport report{files.find(name)->path, diagnostics};
  if (level.colours) {
    report.warn(
        codes::leftOut, {},
        "the colours (attribute {}), number and rating are left out, and the DHTML rules apply",
        level.colours->raw);
  }
  if (to == Format::Dhtml) return toDhtml(level, job.output, diagnostics);
  report.note(codes::leftOut, {}, "a painting holds the terrain and entrances, and no settings");
  return {{job.output, encodePng(paintingOf(level, report))}};
}

} // namespace

std::optional<OutputFiles> convert(const ConversionJob& job, Diagnostics& diagnostics) {
  const auto from = formatOf(extensionOf(job.input.named));
  const auto to = formatOf(job.format);
  if (!from || !to || (from == Format::Painting && to == from)) return std::nullopt;
  Diagnostics findings;
  OutputFiles outputs = outputsOf(job, *from, *to, findings);
  reportLosses(findings, job.exact, diagnostics);
  return outputs;
}

} // namespace adjoin::retro::lemmings
