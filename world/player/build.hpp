#pragma once

#include "formats/level/dialect.hpp"

namespace adjoin {

/// The player's size in each game.
struct PlayerBuild {
  double radius;
  double height;
  double eyeHeight;
};

[[nodiscard]] constexpr PlayerBuild playerBuildOf(Game game) {
  return game == Game::Outlaws ? PlayerBuild{1.5, 6, 5.5} : PlayerBuild{1.8, 5.8, 5.8};
}

} // namespace adjoin
