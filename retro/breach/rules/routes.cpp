#include "retro/breach/rules/routes.hpp"

#include "retro/breach/rules/sight.hpp"

#include <algorithm>
#include <bitset>
#include <queue>
#include <tuple>

namespace adjoin::breach {
namespace {

int placeOf(Cell cell) { return cell.y * mapSide + cell.x; }
Cell cellAt(int place, int floor) { return {place % mapSide, place / mapSide, floor}; }

/// Nothing when he cannot enter the tile.
std::optional<int> stepCost(Tile tile, bool diagonal, bool floating) {
  const int cost = terrainRule(tile).cost;
  if (floating && (cost > 0 || isWater(tile))) return 1;
  if (cost == 0) return std::nullopt;
  return diagonal ? cost + cost / 2 : cost;
}

} // namespace

Routes::Routes(const Battle& battle, const Figure& walker, int maxCost)
    : start_{walker.cell}, ways_(cellsPerFloor) {
  std::bitset<cellsPerFloor> taken;
  for (const Figure& figure : battle.figures) {
    if (figure.here() && figure.cell.floor == start_.floor && seenBySquad(battle, figure.cell)) {
      taken.set(placeOf(figure.cell));
    }
  }

  using Lead = std::tuple<int, int, int>; // cost, diagonals and place
  std::priority_queue<Lead, std::vector<Lead>, std::greater<>> leads;
  ways_[placeOf(start_)].cost = 0;
  leads.emplace(0, 0, placeOf(start_));
  while (!leads.empty()) {
    const auto [cost, diagonals, place] = leads.top();
    leads.pop();
    const Cell cell = cellAt(place, start_.floor);
    if (cost > ways_[place].cost || (cell != start_ && battle.padAt(cell))) continue;
    for (const Cell next : cellsAround(cell)) {
      const bool diagonal = next.x != cell.x && next.y != cell.y;
      const auto step = stepCost(battle.terrain.at(next), diagonal, walker.floating);
      if (!step || taken[placeOf(next)] || cost + *step > maxCost) continue;
      const Way way{cost + *step, diagonals + static_cast<int>(diagonal), place};
      Way& known = ways_[placeOf(next)];
      if (std::tie(way.cost, way.diagonals) >= std::tie(known.cost, known.diagonals)) continue;
      known = way;
      leads.emplace(way.cost, way.diagonals, placeOf(next));
    }
  }
}

std::optional<int> Routes::costTo(Cell cell) const {
  if (!cell.onMap() || cell.floor != start_.floor) return std::nullopt;
  const int cost = ways_[placeOf(cell)].cost;
  return cost == INT_MAX ? std::nullopt : std::optional{cost};
}

std::vector<Cell> Routes::pathTo(Cell cell) const {
  std::vector<Cell> path;
  if (!costTo(cell)) return path;
  for (; cell != start_; cell = cellAt(ways_[placeOf(cell)].before, start_.floor)) {
    path.push_back(cell);
  }
  std::ranges::reverse(path);
  return path;
}

} // namespace adjoin::breach
