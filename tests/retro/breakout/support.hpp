#pragma once

#include "retro/breakout/rules/game.hpp"
#include "retro/breakout/rules/rules.hpp"

namespace adjoin::retro::breakout {

/// Weightless, with the ball in the open, and one brick far from it so that the level goes on.
[[nodiscard]] inline Level quietLevel() {
  Level level{.gravity = glm::dvec3{0}};
  level.bricks[{19, 0}] = Brick::Plain;
  level.bricks[{5, 12}] = Brick::BallStart;
  level.bricks[{15, 17}] = Brick::PaddleStart;
  return level;
}

[[nodiscard]] inline std::shared_ptr<const LevelSequence>
sequenceOf(const std::vector<Level>& levels) {
  LevelSet set;
  for (const Level& level : levels) set.push_back({.file = "a.ron", .level = level});
  auto sequence = std::make_shared<LevelSequence>();
  appendLevels(*sequence, std::move(set));
  return sequence;
}

/// A game whose state a test may rearrange.
struct GameFixture : State {
  explicit GameFixture(const std::vector<Level>& levels = {quietLevel()}, int first = 0)
      : State{startAt(sequenceOf(levels), LevelIndex{first})} {}

  void run(std::int64_t ticks) {
    for (; ticks > 0; --ticks) advance(*this, output);
  }
  void put(Cell cell, Brick brick) {
    bricks[cell] = brick;
    recountBricks(*this);
  }
  Ball& ball() { return balls.at(0); }

  static constexpr Cell target{10, 8};
  /// Puts a brick at `target`, and runs the tick in which the ball hits it at this velocity.
  void hit(Brick brick, Side side = Side::Bottom, Vector velocity = {1, -3}) {
    put(target, brick);
    Body& body = ball().body;
    const int axis = side == Side::Left || side == Side::Right ? 0 : 1;
    const double way = side == Side::Left || side == Side::Top ? -1 : 1;
    body.corner = centreOf(target) - body.size / 2.0;
    body.corner[axis] += way * ((cellSize[axis] + body.size[axis]) / 2 + 1);
    ball().velocity = velocity;
    run(1);
  }

  GameOutput output;
};

} // namespace adjoin::retro::breakout
