#include "world/player/player.hpp"

#include "world/geometry/ray.hpp"

namespace adjoin {

void requirePlayer(const World& world) {
  if (!world.player.body) throw CommandError{"there is no player, as objects were left out"};
}

const Body& playerBody(const World& world) {
  requirePlayer(world);
  return world.bodies[world.player.body];
}

Pose playerEye(const World& world, double blend) {
  const Body& body = playerBody(world);
  const PlayerMotion& motion = world.player.motion;
  const double back = 1 - blend;
  Pose pose{motion.eye + (motion.previousEye - motion.eye) * back,
            body.yaw - motion.lastTurn * back, world.player.pitch, body.sector};
  // The latest tick may have crossed into a sector that this eye has yet to reach.
  Ray ray{world.geometry, body.sector, motion.eye, pose.eye};
  while (ray.next() && ray.sector()) pose.sector = ray.sector();
  return pose;
}

bool isSwimming(const World& world) {
  const Geometry& geometry = world.geometry;
  return geometry.sector(playerBody(world).sector).has(geometry.dialect().sector.underWater);
}

const Phy& playerPhy(const World& world) {
  const bool wades = world.geometry.sector(playerBody(world).sector).secondAltitude > 0;
  return wades || isSwimming(world) ? world.levelAssets().physics.water
                                    : world.levelAssets().physics.air;
}

} // namespace adjoin
