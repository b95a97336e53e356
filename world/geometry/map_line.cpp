#include "world/geometry/map_line.hpp"

namespace adjoin {

std::optional<WallHit> nextWall(const Geometry& geometry, SectorIndex sector, const Segment& line,
                                const WallHit& last) {
  constexpr double tolerance = 1e-9;
  const auto walls = geometry.walls(sector);
  const auto vertices = geometry.vertices(sector);
  const MapPoint heading = line.right - line.left;
  WallHit first{.fraction = 1};
  for (const WallIndex index : indicesBelow<WallIndex>(walls.size())) {
    const auto [left, right] = segmentOf(walls[index.slot()], vertices);
    const double outwards = cross(right - left, heading);
    if (outwards <= 0 || WallRef{sector, index} == last.wall) continue;
    const double along = cross(heading, left - line.left);
    if (along < -tolerance * outwards || along > (1 + tolerance) * outwards) continue;
    const double fraction = cross(right - left, left - line.left) / outwards;
    if (fraction >= last.fraction - tolerance && fraction < first.fraction) {
      first = {{sector, index}, line.left + heading * fraction, fraction};
    }
  }
  return first.wall ? std::optional{first} : std::nullopt;
}

} // namespace adjoin
