#pragma once

#include "world/world.hpp"

/// Questions about the player. All throw CommandError when objects were left out.
namespace adjoin {

void requirePlayer(const World& world);
[[nodiscard]] const Body& playerBody(const World& world);

/// The eye in world coordinates, with its sector. `blend` interpolates from the previous tick (0)
/// to the latest (1).
[[nodiscard]] Pose playerEye(const World& world, double blend = 1);

/// Whether the eye is under Outlaws' water.
[[nodiscard]] bool isSwimming(const World& world);

/// The movement constants for where the player is now: in air, or in either game's water.
[[nodiscard]] const Phy& playerPhy(const World& world);

} // namespace adjoin
