#include "retro/breach/rules/sight.hpp"

#include <algorithm>

namespace adjoin::retro::breach {
namespace {

/// A line that passes exactly between two cells takes the one nearer to `from`.
bool isClearLine(const Terrain& terrain, Cell from, Cell to) {
  const int steps = distance(from, to);
  Cell last = from;
  for (int step = 1; step <= steps; ++step) {
    const auto share = [&](int whole) {
      const int size = (2 * std::abs(whole) * step + steps - 1) / (2 * steps);
      return whole < 0 ? -size : size;
    };
    const Cell cell = from.moved(share(to.x - from.x), share(to.y - from.y));
    if (terrain.separates(last, cell) || terrain.separates(cell, last)) return false;
    last = cell;
    if (step < steps && terrainRule(terrain.at(cell)).blocksSight) return false;
  }
  return true;
}

} // namespace

bool inSight(const Battle& battle, Cell a, Cell b) {
  if (a.floor != b.floor) return false;
  return battle.rules == Rules::Port || isClearLine(battle.terrain, a, b) ||
         isClearLine(battle.terrain, b, a);
}

bool seenBySquad(const Battle& battle, Cell cell) {
  return battle.rules == Rules::Port ||
         std::ranges::any_of(battle.squad(), [&](const Figure& commando) {
           return commando.isPresent() && inSight(battle, commando.cell, cell);
         });
}

bool blinded(const Battle& battle) {
  return battle.takesOrders() && battle.smokeAt(battle.selectedCell());
}

} // namespace adjoin::retro::breach
