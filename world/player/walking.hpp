#pragma once

#include "world/inf/tick_context.hpp"
#include "world/player/collision.hpp"

/// The steps of the player's movement. All from `updatePlayer` on need the player to have a body.
namespace adjoin {

[[nodiscard]] inline double tickSeconds(const World& world) {
  return 1 / world.loadedLevel->dialect().motionTicksPerSecond;
}

// walking.cpp
/// Stands the player on the level that script start-up has left, and raises no event.
void startPlayer(World& world);
void updatePlayer(TickContext& context);
/// Puts the feet somewhere else at once, or as near as is inside the level.
void placePlayer(TickContext& context, SectorIndex sector, const glm::dvec3& feet);
void facePlayer(World& world, double yaw);
/// Turns the player with a floor or teleporter, and adds to `turnedByWorld`.
void turnPlayer(World& world, double degrees);

// stepping.cpp
/// Moves the player to `sector` and raises the leave and enter events, unless already there.
void changeSector(TickContext& context, SectorIndex sector);
/// Moves the body across the map, sliding along obstacles and climbing steps. Updates `around`.
void stepPlayer(TickContext& context, MapPoint travel, Surroundings& around);

// movement.cpp
/// Applies the held input and gravity to the velocity. Returns this tick's displacement.
[[nodiscard]] glm::dvec3 acceleratePlayer(World& world, SectorIndex floorSector);

} // namespace adjoin
