#pragma once

#include "retro/breakout/files/brick.hpp"

#include <span>
#include <string_view>

namespace adjoin::breakout {

struct BrickFacts {
  Brick brick;
  int points; // for each hit that changes it
  std::string_view name;
  std::string_view meaning;
};

/// Every kind that is in the way, in the order of the legend.
[[nodiscard]] std::span<const BrickFacts> everyBrick();
/// `isBrick(brick)` must hold.
[[nodiscard]] const BrickFacts& factsOf(Brick brick);

} // namespace adjoin::breakout
