#include "retro/breach/drawing/tiles.hpp"

#include "retro/breach/drawing/builtin_art.hpp"
#include "retro/breach/rules/tables.hpp"

#include <algorithm>

namespace adjoin::retro::breach {
namespace {

constexpr int facings = 8;
/// Sheet positions are in units of 8 pixels, so a picture is three units wide.
constexpr int sheetUnit = 8;

constexpr auto tilePositions = std::to_array<Point>({
    {3, 3},   {6, 3},   {12, 3},  {12, 0},  {15, 0},  {12, 21}, {6, 15},  {3, 15},
    {0, 15},  {39, 15}, {39, 9},  {39, 12}, {36, 9},  {33, 18}, {36, 15}, {30, 18},
    {15, 12}, {18, 12}, {21, 12}, {24, 12}, {27, 12}, {30, 12}, {24, 15}, {27, 15},
    {30, 15}, {33, 15}, {33, 0},  {36, 0},  {39, 0},  {15, 6},  {24, 6},  {30, 6},
    {9, 15},  {12, 15}, {30, 21}, {24, 21}, {0, 12},  {3, 12},  {6, 12},  {9, 12},
    {9, 3},   {33, 9},  {36, 6},  {33, 3},  {27, 3},  {21, 3},  {18, 6},  {12, 6},
    {9, 9},   {3, 9},   {6, 6},   {18, 3},  {24, 3},  {24, 0},  {21, 0},
});

constexpr auto itemPositions = std::to_array<Point>({
    {15, 0}, {18, 0}, {21, 0}, {0, 3}, {3, 3},  {6, 3},  {9, 3}, {12, 3}, {15, 3}, {18, 3}, {21, 3},
    {0, 6},  {3, 6},  {6, 6},  {9, 6}, {12, 6}, {21, 6}, {0, 9}, {3, 9},  {6, 9},  {9, 9},  {12, 9},
});

constexpr Point blankPosition{6, 0};
constexpr Point smokePosition{0, 15};
/// Each figure's row, from Kind::Commando on. The commando and marauder are on the `guys` sheet.
constexpr std::array figureRows{0, 6, 0, 6, 12, 42, 24, 30, 36, 18};

Point positionOf(Tile tile) {
  constexpr std::array wallRows{30, 27, 24, 33};
  const int number = numberOf(tile);
  if (isWall(tile)) return {3 * (number % 16), wallRows.at((number - 128) / 16)};
  return isBlank(tile) ? blankPosition : tilePositions.at(number);
}

/// The picture at `position`, or `builtin()` when the sheet has none there.
Canvas pictureFrom(const Canvas& sheet, Point position, auto builtin) {
  const Box part{position * sheetUnit, Point{cellSide}};
  if (!sheet.bounds().contains(part.end() - 1)) return builtin();
  Canvas picture{part.size};
  picture.draw(sheet, part, {0, 0});
  const auto isClear = [](Colour pixel) { return pixel[3] == 0; };
  return std::ranges::all_of(picture.image().pixels, isClear) ? builtin() : picture;
}

/// Draws a slanting wall on the floor, as a band that meets those of the neighbouring cells.
void drawSlant(Canvas& picture, Tile tile) {
  const bool isHeavy = !terrainRule(tile).blastable;
  const Colour face = isHeavy ? rgb(0x8C96AA) : rgb(0xC8B48C);
  const Colour edge = rgb(0x14161E);
  const Cell corner = cornerOf(tile);
  if (isSolidSlant(tile)) {
    const Point reach = Point{corner.x, -corner.y} * (cellSide / 4);
    picture.fill(picture.bounds().inset(1), face);
    picture.line(picture.bounds().centre() - reach, picture.bounds().centre() + reach, edge);
    return picture.outline(picture.bounds().inset(1), edge);
  }
  const int halfWidth = isHeavy ? 7 : 5;
  for (const Point p : pointsIn(picture.bounds())) {
    const Point fromCentre = 2 * p - (cellSide - 1);
    const int across = (fromCentre.x * corner.x + fromCentre.y * corner.y - cellSide) / 2;
    if (std::abs(across) > halfWidth) continue;
    picture.fill({p, {1, 1}}, std::abs(across) == halfWidth ? edge : face);
  }
}

} // namespace

TileSet::TileSet(const Art& art) : unknown_{builtinUnknown()}, pad_{builtinPad()} {
  const Canvas background{art.background};
  for (int number = 0; number < 256; ++number) {
    const auto tile = static_cast<Tile>(number);
    Canvas& picture = tiles_.emplace_back(Point{cellSide}, rgb(0));
    const Tile ground = isSlant(tile) ? Tile::Floor : tile;
    picture.draw(pictureFrom(background, positionOf(ground), [&] { return builtinTile(ground); }),
                 {0, 0});
    if (isSlant(tile)) drawSlant(picture, tile);
    averageColours_.push_back(picture.resized({1, 1}).at({0, 0}));
  }

  const Canvas objects{art.objects};
  for (std::size_t item = 0; item < itemPositions.size(); ++item) {
    items_.push_back(pictureFrom(objects, itemPositions.at(item),
                                 [&] { return builtinItem(static_cast<Kind>(item)); }));
  }
  smoke_ = pictureFrom(objects, smokePosition, builtinSmoke);

  const Canvas guys{art.guys};
  const Canvas monsters{art.monsters};
  for (int row = 0; row < std::ssize(figureRows); ++row) {
    const auto kind = static_cast<Kind>(numberOf(Kind::Commando) + row);
    for (int facing = 0; facing < facings; ++facing) {
      figures_.push_back(
          pictureFrom(kind == Kind::Commando || kind == Kind::Marauder ? guys : monsters,
                      {3 * facing, figureRows.at(row)},
                      [&] { return builtinFigure(kind, static_cast<Facing>(facing)); }));
    }
  }
}

const Canvas& TileSet::sprite(Kind kind, Facing facing) const {
  if (isItem(kind)) return items_[numberOf(kind)];
  if (!isFigure(kind)) return unknown_;
  const int row = numberOf(kind) - numberOf(Kind::Commando);
  return figures_[row * facings + static_cast<int>(facing)];
}

} // namespace adjoin::retro::breach
