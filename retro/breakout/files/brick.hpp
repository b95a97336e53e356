#pragma once

#include <cstdint>

namespace adjoin::retro::breakout {

/// What a cell holds, by its number in a RON file.
enum class Brick : std::uint8_t {
  Empty,
  BallStart,
  PaddleStart,

  TwoHits = 10,
  ThreeHits,
  FourHits,
  FiveHits,

  Plain = 20,
  ZeroGravity,
  LightGravity,
  NormalGravity,
  HeavyGravity,
  QueerGravity,
  TimesOne,
  TimesTwo,
  TimesThree,
  TimesFour,
  Shrink,
  Skull,
  Widen,
  SmallBall,
  MediumBall,
  BigBall,
  Rotor,
  OneBall,
  TwoBalls,
  ThreeBalls,
  Bomb,
  ExtraLife,
  Killer,
  PushDown,
  PushLeft,
  PushRight,
  PushUp,
  PushUpRight,
  PushUpLeft,
  Teleport,
  NextLevel,
  Slow,
  Scatter,
  Mystery,
  PreviousLevel,
  Magnet,
  IdleMagnet,
  PaddleOnly,

  Solid = 90,
  SolidKiller,
  SolidDown,
  SolidLeft,
  SolidRight,
  SolidUp,
  SolidUpLeft,
  SolidUpRight,

  // The original drew its score with tiles, and some were saved with the levels.
  FirstScoreTile = 162,
  LastScoreTile = 172,
};

[[nodiscard]] constexpr int numberOf(Brick brick) { return static_cast<int>(brick); }

[[nodiscard]] constexpr bool isBetween(Brick brick, Brick first, Brick last) {
  return brick >= first && brick <= last;
}
[[nodiscard]] constexpr bool isSolid(Brick brick) {
  return isBetween(brick, Brick::Solid, Brick::SolidUpRight);
}
/// Whether the ball or the paddle can break the brick.
[[nodiscard]] constexpr bool isBreakable(Brick brick) {
  return isBetween(brick, Brick::TwoHits, Brick::FiveHits) ||
         isBetween(brick, Brick::Plain, Brick::PaddleOnly);
}
/// Whether the cell is an obstacle, unlike a start marker or a score tile.
[[nodiscard]] constexpr bool isBrick(Brick brick) { return isBreakable(brick) || isSolid(brick); }
[[nodiscard]] constexpr bool isScoreTile(Brick brick) {
  return isBetween(brick, Brick::FirstScoreTile, Brick::LastScoreTile);
}
[[nodiscard]] constexpr bool isKnown(Brick brick) {
  return brick <= Brick::PaddleStart || isBrick(brick) || isScoreTile(brick);
}
[[nodiscard]] constexpr bool mustBeCleared(Brick brick) {
  return isBreakable(brick) && brick != Brick::PreviousLevel;
}

} // namespace adjoin::retro::breakout
