#include "world/geometry/map_line.hpp"

namespace adjoin {

std::optional<WallHit> nextWall(const Geometry& geometry, SectorIndex sector, const Segment& line,
                                const WallHit& last) {
  constexpr double tolerance = 1e-9;
  constexpr double margin = 0.01; // more than the tolerance comes to on any wall
  const Bounds area{glm::min(line.left, line.right) - margin,
                    glm::max(line.left, line.right) + margin};
  const MapPoint heading = line.right - line.left;
  WallHit first{.fraction = 1};
  forEachWallNear(geometry, sector, area, [&](WallIndex index, const Segment& wall) {
    const auto [left, right] = wall;
    const double outwards = cross(right - left, heading);
    if (outwards <= 0 || WallRef{sector, index} == last.wall) return;
    const double along = cross(heading, left - line.left);
    if (along < -tolerance * outwards || along > (1 + tolerance) * outwards) return;
    const double fraction = cross(right - left, left - line.left) / outwards;
    if (fraction >= last.fraction - tolerance && fraction < first.fraction) {
      first = {{sector, index}, line.left + heading * fraction, fraction};
    }
  });
  return first.wall ? std::optional{first} : std::nullopt;
}

} // namespace adjoin
