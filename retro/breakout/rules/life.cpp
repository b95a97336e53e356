#include "retro/breakout/rules/rules.hpp"
#include "retro/common/geometry.hpp"

#include <algorithm>

namespace adjoin::retro::breakout {
namespace {

int neighboursOf(const Bricks& bricks, Cell cell) {
  int count = bricks[cell] == Brick::Empty ? 0 : -1;
  for (int y = -1; y <= 1; ++y) {
    for (int x = -1; x <= 1; ++x) count += bricks[cell + Cell{x, y}] == Brick::Empty ? 0 : 1;
  }
  return count;
}

/// The original creates bricks anywhere, and so can trap the paddle, or a ball in steel.
bool wouldTrap(const State& state, Cell cell, Brick newborn) {
  const auto covers = [&](const Ball& ball) { return CellSpan{ball.body}.contains(cell); };
  return CellSpan{state.paddle.body}.contains(cell) ||
         (!yieldsToBall(newborn) && std::ranges::any_of(state.balls, covers));
}

} // namespace

void stepLife(State& state) {
  const Bricks before = state.bricks;
  const Brick parent = before[{2 + state.generation++ % 3, 0}];
  const Brick newborn = parent == Brick::Empty ? Brick::Plain : parent;
  for (const Cell cell : pointsIn({{1, 1}, Cell{gridSide - 2}})) {
    const int neighbours = neighboursOf(before, cell);
    if (neighbours < 2 || neighbours > 3) {
      state.bricks[cell] = Brick::Empty;
    } else if (neighbours == 3 && before[cell] == Brick::Empty &&
               !wouldTrap(state, cell, newborn)) {
      state.bricks[cell] = newborn;
      state.flashes.push_back({Flash::Kind::Born, state.now, centreOf(cell), newborn});
    }
  }
  recountBricks(state);
}

} // namespace adjoin::retro::breakout
