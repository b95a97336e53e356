#pragma once

#include "formats/archive/file_stack.hpp"
#include "formats/level/dialect.hpp"
#include "formats/outlaws/phy.hpp"

namespace adjoin {

/// The player's size in each game.
struct PlayerDimensions {
  double radius;
  double height; // as an object, which in Dark Forces ends at the eye
  double eyeHeight;
  double crouchedEyeHeight;
  double headroom; // needed above the eye

  /// The lowest gap that the player fits in.
  [[nodiscard]] constexpr double crouchedRoom() const { return crouchedEyeHeight + headroom; }
};

[[nodiscard]] constexpr PlayerDimensions playerDimensionsOf(Game game) {
  return game == Game::Outlaws ? PlayerDimensions{1.5, 6, 5.5, 1.5, 0.5}
                               : PlayerDimensions{1.8, 5.8, 5.8, 2, 1};
}

/// The player's movement constants. Those of Dark Forces are expressed as Outlaws' PHY values.
struct PlayerPhysics {
  PlayerDimensions dimensions{};
  Phy air;
  Phy water;
};

/// Outlaws' AIR.PHY and WATER.PHY are read when they are there.
[[nodiscard]] PlayerPhysics loadPhysics(Game game, const FileStack& files,
                                        Diagnostics& diagnostics);

} // namespace adjoin
