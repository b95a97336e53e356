#include "retro/lemmings/files/painting.hpp"

#include "formats/core/ranges.hpp"
#include "formats/image/decode.hpp"
#include "retro/lemmings/files/dhtml.hpp"
#include "retro/lemmings/files/user_text.hpp"

#include <algorithm>

namespace adjoin::retro::lemmings {
namespace {

/// In the order of Cell.
constexpr std::array<Rgb, cellTypes> cellColours{{{0x00, 0x00, 0x00},
                                                  {0x80, 0x40, 0x00},
                                                  {0xFF, 0x80, 0x00},
                                                  {0xFF, 0x80, 0xC0},
                                                  {0x80, 0x80, 0x80},
                                                  {0x00, 0x00, 0xFF},
                                                  {0xFF, 0x00, 0x00},
                                                  {0xFF, 0x00, 0xFF},
                                                  {0x00, 0xFF, 0x00},
                                                  {0x00, 0xFF, 0xFF}}};
constexpr Rgb entranceColour{0xFF, 0xFF, 0x00};
constexpr Rgb blankCanvas{0xFF, 0xFF, 0xFF};
/// Offset from an entrance's position to the middle of its painted mark.
constexpr Point markOffset{lemmingSide / 2};

bool isNear(RgbaImage::Pixel pixel, Rgb colour) {
  constexpr int tolerance = 16;
  return std::abs(pixel[0] - colour.r) <= tolerance && std::abs(pixel[1] - colour.g) <= tolerance &&
         std::abs(pixel[2] - colour.b) <= tolerance;
}

bool isOpaque(RgbaImage::Pixel pixel) { return pixel[3] >= 128; }

std::optional<Cell> cellOf(RgbaImage::Pixel pixel) {
  if (!isOpaque(pixel) || isNear(pixel, blankCanvas)) return Cell::Empty;
  const auto* found =
      std::ranges::find_if(cellColours, [&](Rgb colour) { return isNear(pixel, colour); });
  if (found == cellColours.end()) return std::nullopt;
  return static_cast<Cell>(found - cellColours.begin());
}

/// Fills in `grid`. Returns a second grid, in which earth stands for the entrance marks.
Grid readCells(const RgbaImage& image, Grid& grid, const FileReport& report) {
  Grid marks{grid.size()};
  std::size_t unknownCount = 0;
  std::string firstUnknown;
  for (int i = 0; i < std::ssize(image.pixels); ++i) {
    const Point here{i % image.width, i / image.width};
    const auto pixel = image.pixels[i];
    if (const auto cell = cellOf(pixel)) {
      grid.set(here, *cell);
    } else if (isNear(pixel, entranceColour)) {
      marks.set(here, Cell::Earth);
    } else {
      grid.set(here, Cell::Earth);
      if (unknownCount++ != 0) continue;
      firstUnknown = fmt::format("#{:02X}{:02X}{:02X} at ({}, {})", pixel[0], pixel[1], pixel[2],
                                 here.x, here.y);
    }
  }
  if (unknownCount != 0) {
    report.warn(codes::oddColour, {}, "{} of no cell's colour taken as earth; the first is {}",
                counted(unknownCount, "pixel"), firstUnknown);
  }
  return marks;
}

/// Makes traps only in each region's middle column, so that a wide trap still catches one walker at
/// a time.
std::vector<Trap> trapsOf(const Grid& grid) {
  std::vector<Trap> traps;
  for (const Box region : regionsOf(grid, Cell::Trap)) {
    for (const Point cell : pointsIn({{region.centre().x, region.corner.y}, {1, region.size.y}})) {
      if (grid.at(cell) == Cell::Trap) traps.push_back({cell, "trap"});
    }
    if (traps.size() > limits::listLength) break;
  }
  return traps;
}

} // namespace

Level readPainting(const File& file, Diagnostics& diagnostics) {
  const FileReport report{file.name, diagnostics};
  const RgbaImage image = decodePicture(file);
  if (image.height != dhtmlRows || image.width < limits::minWidth ||
      image.width > limits::maxWidth) {
    report.fail(codes::badBitmap, {},
                fmt::format("is {}x{}; a level must be {} high, and {} to {} wide", image.width,
                            image.height, dhtmlRows, limits::minWidth, limits::maxWidth));
  }
  constexpr int defaultStock = 10;
  Level level{.settings = {asUtf8(stemOf(file.name))}, .grid = Grid{{image.width, image.height}}};
  level.settings.stock.counts.fill(defaultStock);
  for (const Box mark : regionsOf(readCells(image, level.grid, report), Cell::Earth)) {
    level.entrances.push_back(mark.centre() - markOffset);
  }
  level.traps = trapsOf(level.grid);
  if (level.entrances.empty()) {
    report.fail(codes::badEntrance, {}, "has no entrance; paint a yellow (#FFFF00) dot in the air");
  }
  if (std::max(level.entrances.size(), level.traps.size()) > limits::listLength) {
    report.fail(codes::overLimit, {},
                fmt::format("has more than {} entrances or trap cells", limits::listLength));
  }
  const Origin whole{file.name, {}};
  level.origins = {whole, whole, whole, whole};
  return level;
}

RgbImage paintingOf(const Level& level, const FileReport& report) {
  const auto colourOf = [](Cell cell) { return cellColours.at(static_cast<std::size_t>(cell)); };
  RgbImage image{level.grid.size().x, level.grid.size().y, transformed(level.grid.all(), colourOf)};
  for (const Point entrance : level.entrances) {
    const Point mark = entrance + markOffset;
    if (!level.grid.contains(mark)) {
      report.warn(codes::leftOut, {}, "an entrance outside the grid is left out");
      continue;
    }
    if (level.grid.at(mark) != Cell::Empty) {
      report.warn(codes::leftOut, {}, "an entrance's mark hides the cell at ({}, {})", mark.x,
                  mark.y);
    }
    image.pixels[static_cast<std::size_t>(mark.y) * image.width + mark.x] = entranceColour;
  }
  if (!std::ranges::is_sorted(level.entrances, {}, [](Point entrance) { return entrance.x; })) {
    report.warn(codes::leftOut, {},
                "the order of the entrances is left out; a painting's go from left to right");
  }
  return image;
}

} // namespace adjoin::retro::lemmings
