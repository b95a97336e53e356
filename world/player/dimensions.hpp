#pragma once

#include "formats/level/dialect.hpp"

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

} // namespace adjoin
