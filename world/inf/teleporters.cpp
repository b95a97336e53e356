#include "world/inf/tick_context.hpp"
#include "world/player/walking.hpp"

namespace adjoin {

void updateTeleporters(TickContext& context) {
  constexpr double chuteReach = 0.5;
  World& world = context.world;
  // Entering any one wakes them all, and they stay awake while any holds an object.
  world.teleportersAwake = false;
  for (const TeleporterDef& def : context.program.teleporters) {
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
        return placePlayer(context, def.target, position);
      }
      body.position = position;
      body.yaw = yaw;
      world.bodies.moveTo(object, def.target);
    });
  }
}

} // namespace adjoin
