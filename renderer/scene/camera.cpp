#include "renderer/scene/camera.hpp"

#include <glm/trigonometric.hpp>

#include <algorithm>

namespace adjoin {
namespace {

/// Above an exterior adjoin's own ceiling, one is still inside the sky of the sector around it.
bool isUnderSky(const Geometry& geometry, SectorIndex index, const glm::dvec3& eye) {
  const SectorFlags& flags = geometry.dialect().sector;
  const Sector& sector = geometry.sector(index);
  if (!sector.has(flags.sky) || !sector.has(flags.skyAdjoin)) return false;
  if (!encloses(geometry, index, onMap(eye)) || eye.y < floorAt(geometry, index, onMap(eye))) {
    return false;
  }
  return std::ranges::any_of(geometry.walls(index), [&](const Wall& wall) {
    return wall.adjoin && eye.y <= geometry.sector(wall.adjoin.sector).ceiling.height;
  });
}

/// A sky does not stop the player, and nor does a pit.
bool stillHolds(const Geometry& geometry, SectorIndex index, const glm::dvec3& eye) {
  const SectorFlags& flags = geometry.dialect().sector;
  const Sector& sector = geometry.sector(index);
  return encloses(geometry, index, onMap(eye)) &&
         (sector.has(flags.sky) || eye.y <= ceilingAt(geometry, index, onMap(eye))) &&
         (sector.has(flags.pit) || eye.y >= floorAt(geometry, index, onMap(eye)));
}

} // namespace

SectorIndex locateEye(const Geometry& geometry, const Pose& pose) {
  const glm::dvec3 eye = pose.eye + eyeNudge;
  if (pose.sector && stillHolds(geometry, pose.sector, eye)) return pose.sector;
  if (const SectorIndex found = sectorAt(geometry, eye)) return found;
  for (const SectorIndex sector : geometry.level().sectors.indices()) {
    if (geometry.bounds(sector).contains(onMap(eye)) && isUnderSky(geometry, sector, eye))
      return sector;
  }
  return {};
}

Projection::Projection(const Camera& camera)
    : eye_{camera.pose.eye + eyeNudge}, heading_{turned({0, 1}, -camera.pose.yaw)},
      halfSize_{camera.size.width / 2.0, camera.size.height / 2.0},
      focalLength_{halfSize_.x / std::tan(glm::radians(camera.fieldOfView / 2))},
      forward_{camera.pose.forward()}, right_{atHeight(rightOf(heading_), 0) / focalLength_},
      up_{glm::cross(forward_, right_)} {}

bool Projection::maySee(const glm::dvec3& centre, double radius) const {
  const ScreenFunction offset = along(centre - eye_);
  const ScreenPoint aside = glm::abs(ScreenPoint{offset.a, offset.b}) * focalLength_;
  const ScreenPoint spread = halfSize_ / focalLength_;
  const ScreenPoint beyond = aside - spread * offset.c - radius * (1.0 + spread);
  return offset.c > -radius && beyond.x < 0 && beyond.y < 0;
}

} // namespace adjoin
