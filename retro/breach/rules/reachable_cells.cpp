#include "retro/breach/rules/reachable_cells.hpp"

#include "retro/breach/rules/sight.hpp"

#include <algorithm>

namespace adjoin::retro::breach {

ReachableCells::ReachableCells(const Battle& battle, TravelMode mode) : battle_{&battle} {
  const auto has = [&](Kind kind) {
    return mode == TravelMode::Equipment && std::ranges::count(battle.items, kind, &Item::kind) > 0;
  };
  const bool blasts = has(Kind::Grenade) || (has(Kind::Rocket) && has(Kind::Launcher));
  const bool floats = has(Kind::GravShoes);
  std::vector<Cell> frontier{battle.entry};
  cells_.set(battle.entry.slot());

  const auto stepOn = [&](Cell cell) {
    const Tile tile = battle.terrain.at(cell);
    const TerrainRule& rule = terrainRule(tile);
    const bool yields =
        isClosedDoor(tile) || (blasts && rule.blastable) || (floats && isWater(tile));
    if (!(rule.passable() || yields) || cells_[cell.slot()]) return;
    cells_.set(cell.slot());
    frontier.push_back(cell);
  };
  const auto arriveAt = [&](std::optional<Cell> cell) {
    if (cell && terrainRule(battle.terrain.at(*cell)).passable()) stepOn(*cell);
  };
  while (!frontier.empty()) {
    const Cell cell = frontier.back();
    frontier.pop_back();
    std::ranges::for_each(cellsAround(cell), stepOn);
    arriveAt(battle.terrain.liftEnd(cell));
    arriveAt(battle.transporterTarget(cell));
  }
}

bool ReachableCells::canTakeFrom(Cell cell) const {
  return std::ranges::any_of(cellsAround(cell), [&](Cell near) { return canStandOn(near); });
}

bool ReachableCells::canAimAt(Cell cell) const {
  if (canTakeFrom(cell)) return true;
  for (int dy = -aimRows; dy <= aimRows; ++dy) {
    for (int dx = -aimColumns; dx <= aimColumns; ++dx) {
      const Cell shooter = cell.moved(dx, dy);
      if (canStandOn(shooter) && inSight(*battle_, shooter, cell)) return true;
    }
  }
  return false;
}

} // namespace adjoin::retro::breach
