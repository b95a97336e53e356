#include "world/player/physics.hpp"

namespace adjoin {
namespace {

Phy darkForcesPhy(double topSpeed) {
  return {.acceleration = {192, 0, 256},
          .deceleration = {0, 0, 0}, // the game applies friction each tick instead
          .topSpeed = topSpeed,
          .jumpSpeed = 43.5,
          .stepHeight = 3.5,
          .stepSpeed = 25, // Outlaws' figure; Dark Forces stands up as from a crouch
          .yawRate = 75,
          .pitchRate = 75,
          .offGroundAbility = 1.0 / 256};
}

} // namespace

PlayerPhysics loadPhysics(Game game, const FileStack& files, Diagnostics& diagnostics) {
  if (game == Game::DarkForces)
    return {playerDimensionsOf(game), darkForcesPhy(32), darkForcesPhy(25)};
  const auto read = [&](const File& file) { return readPhy(file, diagnostics); };
  const Phy air = files.load("AIR.PHY", diagnostics, read).value_or(Phy{});
  // WATER.PHY's figures are not known, so using the air's in their place is a guess.
  return {playerDimensionsOf(game), air, files.load("WATER.PHY", diagnostics, read).value_or(air)};
}

} // namespace adjoin
