#pragma once

#include "world/inf/tick_context.hpp"
#include "world/player/collision.hpp"

/// The parts of the player's movement, as they call one another. All but the first need a body.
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
/// A turn that the world makes, not the player.
void turnPlayer(World& world, double degrees);

// stepping.cpp
/// Raises the events for leaving and entering, if the sector is another.
void changeSector(TickContext& context, SectorIndex sector);
/// Moves the body across the map, along what is in the way and up steps. Keeps `around` true.
void stepPlayer(TickContext& context, MapPoint travel, Surroundings& around);

// gait.cpp
/// Changes the velocity by what is held down and by gravity. Returns this tick's travel.
[[nodiscard]] glm::dvec3 acceleratePlayer(World& world, SectorIndex floorSector);

} // namespace adjoin
