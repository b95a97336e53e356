#include "retro/breach/files/art.hpp"

#include "formats/core/text.hpp"
#include "retro/breach/files/pictures.hpp"
#include "retro/common/geometry.hpp"

#include <algorithm>

namespace adjoin::retro::breach {
namespace {

constexpr int cellSide = 24; // positions and sizes on a sheet are counted in these cells

struct Sheet {
  std::string_view file;
  RgbaImage Art::*image;
  Point size;
  bool opaque = false;
};

/// The sheets, in their order in `gfx`.
constexpr std::array<Sheet, 4> sheets{{{"background", &Art::background, {16, 12}, true},
                                       {"objects", &Art::objects, {8, 6}},
                                       {"Monsters", &Art::monsters, {8, 18}},
                                       {"GoodAndBadGuys", &Art::guys, {8, 4}}}};
constexpr const Sheet& background = sheets[0];
constexpr const Sheet& objects = sheets[1];
constexpr const Sheet& monsters = sheets[2];
constexpr const Sheet& guys = sheets[3];

/// Whole rows of a sheet, and their position in the source picture.
struct RowRange {
  const Sheet* sheet;
  int row = 0;
  Point from;
  int rows = 1;
};

constexpr std::array<RowRange, 13> arrayRows{{
    {&background, 0, {0, 0}, 12},
    {&objects, 0, {0, 12}, 4},
    {&guys, 0, {0, 16}},      // commando
    {&guys, 2, {0, 17}},      // marauder
    {&monsters, 0, {0, 18}},  // beast
    {&monsters, 2, {8, 12}},  // alien
    {&monsters, 4, {8, 13}},  // terradon
    {&monsters, 14, {8, 15}}, // gun
    {&monsters, 8, {8, 16}},  // wadgel
    {&monsters, 10, {8, 17}}, // tank
    {&monsters, 12, {8, 18}}, // robot
    {&monsters, 6, {8, 20}},  // biped
    {&monsters, 16, {8, 21}}, // rocket
}};

/// Leaves `to` as it is when the picture has nothing at `from`. In `array`, each run of
/// `paletteSize` colours has a colour 0 of its own.
void copyCell(const Picture& picture, int paletteSize, Point from, const Sheet& sheet, Point to,
              RgbaImage& image) {
  const auto colourAt = [&](Point p) {
    return picture.at(from.x * cellSide + p.x, from.y * cellSide + p.y);
  };
  const auto isSet = [&](Point p) { return colourAt(p) % paletteSize != 0; };
  const auto places = pointsIn({{0, 0}, Point{cellSide}});
  if (std::ranges::none_of(places, isSet)) return;
  for (const Point p : places) {
    const auto [red, green, blue] = picture.palette[colourAt(p)];
    const Point target = to * cellSide + p;
    image.pixels[static_cast<std::size_t>(target.y) * image.width + target.x] =
        sheet.opaque || isSet(p) ? RgbaImage::Pixel{red, green, blue, 255} : RgbaImage::Pixel{};
  }
}

void copyRows(const Picture& picture, int paletteSize, const RowRange& range, Art& art) {
  const Sheet& sheet = *range.sheet;
  RgbaImage& image = art.*sheet.image;
  image.width = sheet.size.x * cellSide;
  image.height = sheet.size.y * cellSide;
  image.pixels.resize(static_cast<std::size_t>(image.width) * image.height);
  for (const Point cell : pointsIn({{0, 0}, {sheet.size.x, range.rows}})) {
    copyCell(picture, paletteSize, range.from + cell, sheet, cell + Point{0, range.row}, image);
  }
}

void copySheet(const Picture& picture, const Sheet& sheet, Art& art) {
  copyRows(picture, 256, {&sheet, 0, {}, sheet.size.y}, art);
}

} // namespace

bool isArtName(std::string_view name) {
  const auto matches = [&](std::string_view file) { return sameIgnoringCase(name, file); };
  return matches("gfx") || matches("array") || std::ranges::any_of(sheets, matches, &Sheet::file);
}

Art loadArt(const FileStack& files, Diagnostics& diagnostics) {
  Art art;
  if (const auto array = files.load("array", diagnostics, readArray)) {
    for (const RowRange& range : arrayRows) copyRows(*array, 16, range, art);
  }
  if (const auto gfx = files.load("gfx", diagnostics, readGfx)) {
    for (std::size_t i = 0; i < sheets.size(); ++i) copySheet((*gfx)[i], sheets[i], art);
  }
  for (const Sheet& sheet : sheets) {
    if (const auto ilbm = files.load(sheet.file, diagnostics, readIlbm)) {
      copySheet(*ilbm, sheet, art);
    }
  }
  return art;
}

} // namespace adjoin::retro::breach
