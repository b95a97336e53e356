#include "retro/breach/drawing/floor_map.hpp"

#include "retro/breach/drawing/field.hpp"

namespace adjoin::retro::breach {
namespace {

/// In the order of `floorMapLegend`.
enum class Mark : std::uint8_t { Commando, Enemy, Objective, Entry, Exit, Square, Lift, Pad };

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

Canvas floorMapOf(const Battle& battle, const TileSet& tiles, int floor, int scale) {
  Canvas floorMap{Point{mapSide * scale}, rgb(0)};
  const auto boxOf = [&](Cell cell) { return Box{Point{cell.x, cell.y} * scale, Point{scale}}; };
  const auto mark = [&](Cell cell, Mark what) {
    if (cell.floor != floor) return;
    floorMap.fill(boxOf(cell), floorMapLegend.at(static_cast<std::size_t>(what)).colour);
    floorMap.outline(boxOf(cell), rgb(0, 150));
  };

  for (const Point place : pointsIn({{0, 0}, Point{mapSide}})) {
    const Cell cell{place.x, place.y, floor};
    const Tile tile = battle.terrain.at(cell);
    floorMap.fill(boxOf(cell),
                  isWall(tile) || isSlant(tile) ? rgb(0xA8B0C0) : tiles.averageColour(tile));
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
