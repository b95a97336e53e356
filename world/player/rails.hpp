#pragma once

#include "world/world.hpp"

/// Outlaws' rails: a line of sectors along which the player coasts with no friction or control.
namespace adjoin {

/// Whether a wall is a side of the track, which steers a rider and keeps the rider in.
[[nodiscard]] bool guidesRail(const Geometry& geometry, WallRef ref);

/// Gets on or off, if the player is on a rail line. That `use` does this is a guess.
void toggleRail(World& world);

/// Sets a rider's velocity across the map for this tick. Returns false when the player is not
/// riding, or has just left the line.
[[nodiscard]] bool rideRail(World& world);

} // namespace adjoin
