#include "world/player/rails.hpp"

#include "world/geometry/map_line.hpp"
#include "world/player/player.hpp"
#include "world/player/walking.hpp"

namespace adjoin {
namespace {

bool isRailLine(const Geometry& geometry, SectorIndex sector) {
  return sector && geometry.sector(sector).has(geometry.dialect().sector.railLine);
}

/// The direction of the sector's first guiding wall, whichever way round is nearer to `heading`.
MapPoint trackDirection(const Geometry& geometry, SectorIndex sector, MapPoint heading) {
  for (const WallIndex index : indicesBelow<WallIndex>(geometry.walls(sector).size())) {
    const MapPoint direction = segmentOf(geometry, {sector, index}).direction();
    if (guidesRail(geometry, {sector, index}) && direction != MapPoint{0})
      return glm::dot(direction, heading) < 0 ? -direction : direction;
  }
  return heading;
}

} // namespace

bool guidesRail(const Geometry& geometry, WallRef ref) {
  const Wall& wall = geometry.wall(ref);
  return isRailLine(geometry, ref.sector) && !wall.has(geometry.dialect().wall.notRail) &&
         !isRailLine(geometry, wall.adjoin.sector) &&
         !isRailLine(geometry, wall.lowerAdjoin.sector);
}

void toggleRail(World& world) {
  const Body& body = playerBody(world);
  if (!isRailLine(world.geometry, body.sector)) return;
  std::optional<MapPoint>& heading = world.player.motion.railHeading;
  heading = heading
                ? std::nullopt
                : std::optional{trackDirection(world.geometry, body.sector, headingOf(body.yaw))};
  world.player.wake();
}

bool rideRail(World& world) {
  constexpr double stallSpeed = 4;
  constexpr double chainSpeed = 20;
  const Geometry& geometry = world.geometry;
  const SectorIndex own = playerBody(world).sector;
  PlayerMotion& motion = world.player.motion;
  if (!isRailLine(geometry, own)) motion.railHeading.reset();
  if (!motion.railHeading) return false;

  // The game lets the walls deflect the rider. Keeping the speed round a bend is an approximation.
  double speed = glm::dot(onMap(motion.velocity), *motion.railHeading);
  const MapPoint heading = trackDirection(geometry, own, *motion.railHeading);
  if (motion.onGround) {
    const Sector& sector = geometry.sector(own);
    const SectorFlags& flags = geometry.dialect().sector;
    const Plane floor = planeOf(geometry, sector.floor);
    const double rise = glm::dot(floor.gradient, heading);
    const double cosine = floor.cosineAlong(heading);
    if (sector.has(flags.railChain) && rise > 0 && speed < stallSpeed * cosine)
      speed = chainSpeed * cosine;
    if (!sector.has(flags.noSliding))
      speed += geometry.level().info[own].gravity * rise * tickSeconds(world);
  }
  motion.railHeading = heading;
  motion.velocity = atHeight(heading * speed, motion.velocity.y);
  return true;
}

} // namespace adjoin
