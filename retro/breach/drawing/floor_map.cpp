#include "retro/breach/drawing/floor_map.hpp"

#include "retro/breach/drawing/field.hpp"

namespace adjoin::retro::breach {
namespace {

enum class Mark : std::uint8_t { Commando, Enemy, Objective, Entry, Exit, Square, Lift, Pad };

constexpr auto legend = std::to_array<LegendEntry>({
    {"Commando", rgb(0xFFFFFF)},
    {"Enemy", rgb(0xFF4030)},
    {"Hostage or data pack", rgb(0xFF9830)},
    {"Entry square", rgb(0x4898FF)},
    {"Exit square", rgb(0x50F078)},
    {"Occupation square", rgb(0xFFF040)},
    {"Lift", rgb(0x50F0F0)},
    {"Transporter", rgb(0xE060FF)},
});

std::optional<Mark> markOf(const Battle& battle, Cell cell) {
  if (battle.transporterTarget(cell)) return Mark::Pad;
  switch (battle.terrain.at(cell)) {
  case Tile::Entry: return Mark::Entry;
  case Tile::Exit: return Mark::Exit;
  case Tile::Occupation: return Mark::Square;
  case Tile::LiftDown:
  case Tile::LiftUp: return Mark::Lift;
  default: return std::nullopt;
  }
}

} // namespace

std::span<const LegendEntry> floorMapLegend() { return legend; }

Canvas floorMapOf(const Battle& battle, const TileSet& tiles, int floor, int scale) {
  Canvas floorMap{Point{mapSide * scale}, rgb(0)};
  const auto boxOf = [&](Cell cell) { return Box{Point{cell.x, cell.y} * scale, Point{scale}}; };
  const auto mark = [&](Cell cell, Mark what) {
    if (cell.floor != floor) return;
    floorMap.fill(boxOf(cell), legend.at(static_cast<std::size_t>(what)).colour);
    floorMap.outline(boxOf(cell), rgb(0, 150));
  };

  for (int place = 0; place < cellsPerFloor; ++place) {
    const Cell cell{place % mapSide, place / mapSide, floor};
    const Tile tile = battle.terrain.at(cell);
    floorMap.fill(boxOf(cell), isWall(tile) ? rgb(0xA8B0C0) : tiles.averageColour(tile));
    if (const auto what = markOf(battle, cell)) mark(cell, *what);
  }
  for (const Item& item : battle.items) {
    if (item.onGround() && isObjective(item.kind)) mark(item.cell, Mark::Objective);
  }
  const bool detecting = battle.selected && battle.carried(battle.selected, Kind::Detector);
  for (const Figure& enemy : battle.enemies()) {
    const bool spotted = battle.rules == Rules::Full && isRevealed(battle, enemy.cell);
    if (enemy.isPresent() && (detecting || spotted)) mark(enemy.cell, Mark::Enemy);
  }
  for (const Figure& commando : battle.squad()) {
    if (commando.isPresent()) mark(commando.cell, Mark::Commando);
  }
  return floorMap;
}

Canvas overviewOf(const Battle& battle, const TileSet& tiles) {
  const Box used = usedPart(battle.terrain, battle.entry.floor);
  Canvas picture{used.size};
  const Viewport whole{picture.bounds(), used.corner, battle.entry.floor};
  Battle revealed = battle;
  revealed.rules = Rules::Port;
  revealed.smoke.clear();
  drawGround(picture, whole, revealed, tiles);
  drawFigures(picture, whole, revealed, tiles, {});
  return picture;
}

} // namespace adjoin::retro::breach
