#include "world/inf/runtime.hpp"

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
      if (!def.isChute) {
        body.position = def.destination;
        body.yaw = def.yaw;
      } else if (body.position.y >= world.geometry.sector(def.sector).floor.height + chuteReach) {
        return;
      }
      world.bodies.moveTo(object, def.target);
    });
  }
}

} // namespace adjoin
