#pragma once

#include "retro/breakout/files/brick.hpp"

#include <span>
#include <string_view>

namespace adjoin::retro::breakout {

struct BrickInfo {
  Brick brick;
  int points; // for each hit that changes the brick
  std::string_view name;
  std::string_view meaning;
};

/// Every kind of brick for which `isBrick` holds, in the order of the legend.
[[nodiscard]] std::span<const BrickInfo> everyBrick();
/// `isBrick(brick)` must hold.
[[nodiscard]] const BrickInfo& infoOf(Brick brick);

} // namespace adjoin::retro::breakout
