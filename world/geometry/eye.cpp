#include "world/geometry/eye.hpp"

#include "world/geometry/shapes.hpp"

#include <algorithm>

namespace adjoin {
namespace {

/// An eye above an exterior adjoin's own ceiling is still under the sky of the sector around it.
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

/// A sector with a sky has no upper limit, and a sector with a pit has no lower limit.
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

} // namespace adjoin
