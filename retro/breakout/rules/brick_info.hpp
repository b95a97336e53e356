#pragma once

#include "retro/breakout/files/brick.hpp"

#include <algorithm>
#include <array>
#include <string_view>

namespace adjoin::retro::breakout {

struct BrickInfo {
  Brick brick;
  int points; // for each hit that changes the brick
  std::string_view name;
  std::string_view meaning;
};

/// Every kind of brick for which `isBrick` holds, in the order of the legend.
inline constexpr auto everyBrick = [] {
  using enum Brick;
  return std::to_array<BrickInfo>({
      {Plain, 25, "Plain", "Breaks at one hit, whatever its colour."},
      {TwoHits, 50, "Two hits", "Becomes a plain brick."},
      {ThreeHits, 50, "Three hits", "Loses one stud at each hit."},
      {FourHits, 50, "Four hits", "Loses one stud at each hit."},
      {FiveHits, 50, "Five hits", "Loses one stud at each hit."},
      {ZeroGravity, 125, "No gravity", "Switches gravity off."},
      {LightGravity, 75, "Light pull", "Sets light gravity."},
      {NormalGravity, 125, "Normal pull", "Sets normal gravity."},
      {HeavyGravity, 150, "Heavy pull", "Sets heavy gravity."},
      {QueerGravity, 250, "Queer pull", "Gravity points a new way each second."},
      {TimesOne, 25, "Score x1", "Points count once again."},
      {TimesTwo, 25, "Score x2", "Points count double on this level."},
      {TimesThree, 25, "Score x3", "Points count three times on this level."},
      {TimesFour, 25, "Score x4", "Points count four times on this level."},
      {Shrink, 300, "Shrink", "The paddle dwindles for a moment."},
      {Skull, 200, "Skull", "Frees a skull, which wraps round the edges and kills the paddle."},
      {Widen, 225, "Wide paddle", "The paddle grows wider."},
      {SmallBall, 25, "Small ball", "The ball becomes small and lively."},
      {MediumBall, 25, "Medium ball", "The ball becomes larger and duller."},
      {BigBall, 25, "Big ball", "The ball becomes big and heavy."},
      {Rotor, 75, "Rotor", "Frees a rotor, which bounces about and kills the paddle."},
      {OneBall, 100, "One ball", "Leaves only the ball that hit it."},
      {TwoBalls, 100, "Two balls", "Makes it two balls."},
      {ThreeBalls, 100, "Three balls", "Makes it three balls."},
      {Bomb, 100, "Bomb", "Throws three fragments, which kill the paddle."},
      {ExtraLife, 0, "Extra life", "One more life."},
      {Killer, 90, "Killer", "Kills the paddle that touches it. The ball breaks it."},
      {PushDown, 125, "Push down", "Hurls the ball downwards."},
      {PushLeft, 125, "Push left", "Hurls the ball to the left."},
      {PushRight, 125, "Push right", "Hurls the ball to the right."},
      {PushUp, 125, "Push up", "Hurls the ball upwards."},
      {PushUpRight, 125, "Up and right", "Hurls the ball up and to the right."},
      {PushUpLeft, 125, "Up and left", "Hurls the ball up and to the left."},
      {Teleport, 150, "Teleport", "The ball jumps to any teleport, which vanishes."},
      {NextLevel, 300, "Next level", "Goes on to the next level at once."},
      {Slow, 30, "Slow", "Halves the ball's speed, and the paddle's until it restarts."},
      {Scatter, 40, "Scatter", "Sends the ball off in any direction."},
      {Mystery, 0, "Mystery", "Pays up to 499, and becomes another brick."},
      {PreviousLevel, 0, "Level back", "Goes back a level. It need not be cleared."},
      {Magnet, 0, "Magnet", "Attracts the ball. Breaking it wakes an idle magnet."},
      {IdleMagnet, 0, "Idle magnet", "Waits for its turn to attract the ball."},
      {PaddleOnly, 250, "Paddle only", "Only the paddle breaks it."},
      {Solid, 0, "Steel", "Never breaks."},
      {SolidKiller, 0, "Live steel", "Never breaks, and kills the paddle that touches it."},
      {SolidDown, 0, "Steel down", "Speeds up a ball that hits it from below."},
      {SolidLeft, 0, "Steel left", "Pushes left, unless it is hit on the right."},
      {SolidRight, 0, "Steel right", "Pushes right, unless it is hit on the left."},
      {SolidUp, 0, "Steel up", "Pushes up a ball that lands on it."},
      {SolidUpLeft, 0, "Steel up left", "Pushes up and left, from its top or its left."},
      {SolidUpRight, 0, "Steel up right", "Pushes up and right, from its top or its right."},
  });
}();

/// `isBrick(brick)` must hold.
[[nodiscard]] inline const BrickInfo& infoOf(Brick brick) {
  return *std::ranges::find(everyBrick, brick, &BrickInfo::brick);
}

} // namespace adjoin::retro::breakout
