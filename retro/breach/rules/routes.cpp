#include "retro/breach/rules/routes.hpp"

#include "retro/breach/rules/sight.hpp"

#include <algorithm>
#include <bitset>
#include <queue>
#include <tuple>

namespace adjoin::retro::breach {
namespace {

int indexOnFloor(Cell cell) { return cell.y * mapSide + cell.x; }
Cell cellAt(int index, int floor) { return {index % mapSide, index / mapSide, floor}; }

/// The cost in MP of a step, or nothing when it cannot be taken.
std::optional<int> stepCost(const Battle& battle, Cell from, Cell to, bool floating) {
  if (battle.terrain.separates(from, to)) return std::nullopt;
  const int cost = battle.costOf(to);
  if (floating && (cost > 0 || isWater(battle.terrain.at(to)))) return 1;
  if (cost == 0) return std::nullopt;
  return from.x != to.x && from.y != to.y ? cost + cost / 2 : cost;
}

} // namespace

Routes::Routes(const Battle& battle, const Figure& walker, int maxCost)
    : start_{walker.cell}, nodes_(cellsPerFloor) {
  std::bitset<cellsPerFloor> taken;
  for (const Figure& figure : battle.figures) {
    if (figure.isPresent() && figure.cell.floor == start_.floor &&
        seenBySquad(battle, figure.cell)) {
      taken.set(indexOnFloor(figure.cell));
    }
  }

  using QueueEntry = std::tuple<int, int, int>; // cost, diagonals and place
  std::priority_queue<QueueEntry, std::vector<QueueEntry>, std::greater<>> queue;
  nodes_[indexOnFloor(start_)].cost = 0;
  queue.emplace(0, 0, indexOnFloor(start_));
  while (!queue.empty()) {
    const auto [cost, diagonals, index] = queue.top();
    queue.pop();
    const Cell cell = cellAt(index, start_.floor);
    if (cost > nodes_[index].cost || (cell != start_ && battle.transporterTarget(cell))) continue;
    for (const Cell next : cellsAround(cell)) {
      const bool diagonal = next.x != cell.x && next.y != cell.y;
      const auto step = stepCost(battle, cell, next, walker.floating);
      if (!step || taken[indexOnFloor(next)] || cost + *step > maxCost) continue;
      const Node node{cost + *step, diagonals + static_cast<int>(diagonal), index};
      Node& known = nodes_[indexOnFloor(next)];
      if (std::tie(node.cost, node.diagonals) >= std::tie(known.cost, known.diagonals)) continue;
      known = node;
      queue.emplace(node.cost, node.diagonals, indexOnFloor(next));
    }
  }
}

std::optional<int> Routes::costTo(Cell cell) const {
  if (!cell.onMap() || cell.floor != start_.floor) return std::nullopt;
  const int cost = nodes_[indexOnFloor(cell)].cost;
  return cost == INT_MAX ? std::nullopt : std::optional{cost};
}

std::vector<Cell> Routes::pathTo(Cell cell) const {
  std::vector<Cell> path;
  if (!costTo(cell)) return path;
  for (; cell != start_; cell = cellAt(nodes_[indexOnFloor(cell)].previous, start_.floor)) {
    path.push_back(cell);
  }
  std::ranges::reverse(path);
  return path;
}

} // namespace adjoin::retro::breach
