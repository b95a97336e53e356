#pragma once

#include "world/world.hpp"

/// Questions about the player. All throw CommandError when objects were left out.
namespace adjoin {

void requirePlayer(const World& world);
[[nodiscard]] const Body& playerBody(const World& world);

/// The eye `blend` of the way from the tick before to the latest, in the world's coordinates and
/// with its sector.
[[nodiscard]] Pose playerEye(const World& world, double blend = 1);

/// Whether the eye is under Outlaws' water.
[[nodiscard]] bool isSwimming(const World& world);

/// The figures for where the player is now, in air or in either game's water.
[[nodiscard]] const Phy& playerPhy(const World& world);

} // namespace adjoin
