#include "retro/lemmings/drawing/terrain_painter.hpp"

#include <algorithm>

namespace adjoin::retro::lemmings {
namespace {

constexpr Colour night = rgb(0x0A0812);
constexpr Colour light = rgb(0xFFF4DC);

Colour steelAt(const Grid& grid, Point cell) {
  constexpr std::array tones{rgb(0x262E3C), rgb(0x4A566A), rgb(0x68768C),
                             rgb(0x7A889E), rgb(0xA8B6C8), rgb(0xE0EAF4)};
  constexpr int plate = 16;
  const auto isEdge = [&](Point step) { return grid.at(cell + step) != Cell::Steel; };
  const Point within = cell % plate;
  const auto isRivet = [](Point p) { return p.x % 9 == 3 && p.y % 9 == 3; };
  if (isEdge({0, -1})) return tones[5];
  if (isEdge({0, 1}) || isEdge({1, 0})) return tones[0];
  if (isEdge({-1, 0}) || within.x == 0 || within.y == 0) return tones[4];
  if (within.x == plate - 1 || within.y == plate - 1 || isRivet(within - 1)) return tones[1];
  if (isRivet(within)) return tones[5];
  return tones[(within.x + within.y + 3) / 4 % 3 == 0 ? 3 : 2];
}

/// `depth` is how many solid cells lie between this one and the open air above.
Colour rockAt(const Grid& grid, Point cell, int depth, const ThemeArt& art) {
  const auto isOpen = [&](Point step) {
    return grid.contains(cell + step) && !isSolid(grid.at(cell + step));
  };
  const int cover = 2 + hashNoise(cell.x / 2, 0) / 110;
  if (depth < cover && !isOpen({0, 1})) return art.cover.at(depth == cover - 1 ? 2 : depth > 0);
  int shade = rockShadeAt(art.pattern, cell);
  if (depth == cover || isOpen({0, 1})) {
    shade -= 2;
  } else if (isOpen({-1, 0})) {
    shade += 2;
  } else if (isOpen({1, 0}) || isOpen({0, 2})) {
    shade -= 1;
  } else if (isOpen({-2, 0})) {
    shade += 1;
  } else if (shade == 0 && art.decorationKind == DecorationKind::Embers && depth > 8) {
    const int glow = wave(cell.x + 2 * cell.y, 83, 110) + wave(cell.x - cell.y, 47, 90);
    return mix(art.rock[0], art.blossom, std::max(glow, 0));
  }
  return mix(art.rock.at(std::clamp(shade, 0, 6)), night, cell.y / 4);
}

/// Whether a cell is on one of the moving arrows that show which way one-way rock can be cut.
bool isOnArrow(Point cell, Cell kind, std::int64_t time) {
  const int along = wrapped((kind == Cell::OneWayRight ? cell.x : -cell.x) - time / 6, 10);
  const int across = std::abs(cell.y % 11 - 5);
  return across <= 3 && (along == 4 - across || along == 5 - across);
}

} // namespace

TerrainPainter::TerrainPainter(const Level& level)
    : art_{&artOf(level.theme)}, surface_{level.grid.size()} {
  constexpr int buried = 20; // under a ceiling or water, nothing grows
  const Grid& grid = level.grid;
  std::vector<int> depths(grid.size().x, buried);
  for (int y = 0; y < grid.size().y; ++y) {
    for (int x = 0; x < grid.size().x; ++x) {
      const Cell cell = grid.at({x, y});
      int& depth = depths[x];
      if (isSoft(cell)) {
        surface_.row(y)[x] = rockAt(grid, {x, y}, depth, *art_);
        if (depth == 0) decorations_.push_back({{x, y}, false});
        if (grid.at({x, y + 1}) == Cell::Empty) decorations_.push_back({{x, y}, true});
        ++depth;
      } else {
        if (cell == Cell::Steel) surface_.row(y)[x] = steelAt(grid, {x, y});
        depth = cell == Cell::Empty || cell == Cell::Exit || cell == Cell::Trap ? 0 : buried;
      }
    }
  }
}

Colour TerrainPainter::colourOf(const Simulation& sim, Point cell, TerrainCell ground) const {
  if (ground.isStep) return cell.x % 2 == 0 ? stepColour : mix(stepColour, night, 45);
  const Colour rock = surface_.row(cell.y)[cell.x];
  if (rock[3] == 0 || ground.cell == Cell::Steel) return rock;
  if (ground.cell == Cell::Empty) return mix(rock, night, 200);

  const auto wasCut = [&](Point step) {
    return sim.terrain.at(cell + step) == Cell::Empty && surface_.at(cell + step)[3] != 0;
  };
  if (wasCut({0, -1}) || wasCut({-1, 0})) return mix(rock, light, 80);
  if (wasCut({0, 1}) || wasCut({1, 0})) return mix(rock, light, 35);
  if (ground.cell != Cell::Earth && isOnArrow(cell, ground.cell, sim.now.count())) {
    return mix(rock, rgb(0xFFE066), 200);
  }
  return rock;
}

void TerrainPainter::drawDecoration(const Decoration& decoration, std::int64_t time, Point origin,
                                    Canvas& canvas) const {
  const int roll = hashNoise(decoration.root.x, decoration.root.y, 5);
  const Point root = origin + decoration.root;
  const DecorationKind kind = art_->decorationKind;
  if (decoration.hangs) {
    if (roll > 36 || kind == DecorationKind::Embers) return;
    const Colour colour = kind == DecorationKind::Icicles ? art_->rock[5] : art_->cover[2];
    canvas.fill({root + Point{0, 1}, {1, 1 + roll % 6}}, colour);
  } else if (kind == DecorationKind::Grass && roll < 70) {
    const int height = roll < 8 ? 4 : 1 + roll % 2;
    const Point tip =
        root + Point{height > 2 ? wave(time + root.x - origin.x, 90, 0.7) : 0, -height};
    canvas.line(root - Point{0, 1}, tip, art_->cover[1]);
    if (roll < 8) canvas.fill({tip - Point{0, 1}, {2, 2}}, art_->blossom);
  } else if (kind == DecorationKind::Mushrooms && roll < 9) {
    const int height = 2 + roll % 3;
    canvas.fill({root - Point{0, height}, {1, height}}, art_->rock[6]);
    canvas.fill({root - Point{2, height + 1}, {5, 1}}, mix(art_->blossom, night, 50));
    canvas.fill({root - Point{1, height + 2}, {3, 1}}, art_->blossom);
  } else if (kind == DecorationKind::Embers && roll < 8) {
    const int age = wrapped(time / 5 + hashNoise(decoration.root.x, 1), 30);
    canvas.plot(root + Point{wave(age, 14, 1.5), -1 - age},
                mix(art_->blossom, transparent, age * 8));
  }
}

void TerrainPainter::draw(const Simulation& sim, const Viewport& viewport, Canvas& canvas) const {
  paintCells(sim, viewport, canvas,
             [&](Point cell, TerrainCell ground) { return colourOf(sim, cell, ground); });
  const Box cells = viewport.cells(surface_.size());
  for (const Decoration& decoration : decorations_) {
    if (!cells.contains(decoration.root) || !isSolid(sim.terrain.at(decoration.root))) continue;
    drawDecoration(decoration, sim.now.count(), viewport.origin, canvas);
  }
}

} // namespace adjoin::retro::lemmings
