#include "world/inf/runtime.hpp"
#include "world/player/walking.hpp"

namespace adjoin {

void updateTeleporters(Run& run) {
  constexpr double chuteReach = 0.5;
  World& world = run.world;
  // Entering any one wakes them all, and they stay awake while any holds an object.
  world.teleportersAwake = false;
  for (const TeleporterDef& def : run.program.teleporters) {
    if (!def.target) continue;
    world.bodies.forEachIn(def.sector, [&](ObjectIndex object) {
      Body& body = world.bodies[object];
      world.teleportersAwake = true;
      const double floor = world.geometry.sector(def.sector).floor.height;
      if (def.isChute && body.position.y >= floor + chuteReach) return;
      const glm::dvec3 position = def.isChute ? body.position : def.destination;
      const double yaw = def.isChute ? body.yaw : def.yaw;
      if (object == world.player.body) {
        turnPlayer(world, yaw - body.yaw);
        return placePlayer(run, def.target, position);
      }
      body.position = position;
      body.yaw = yaw;
      world.bodies.moveTo(object, def.target);
    });
  }
}

} // namespace adjoin
