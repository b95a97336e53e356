#pragma once

#include "world/geometry/shapes.hpp"

#include <algorithm>
#include <optional>

/// 2D lines and distances on the map. Callers test heights themselves.
namespace adjoin {

[[nodiscard]] inline MapPoint headingOf(double yaw) { return turned({0, 1}, -yaw); }

/// The point of `wall` closest to `point`, if that is less than `reach` away.
[[nodiscard]] inline std::optional<MapPoint> contactWith(const Segment& wall, MapPoint point,
                                                         double reach) {
  const Bounds box{glm::min(wall.left, wall.right) - reach,
                   glm::max(wall.left, wall.right) + reach};
  if (!box.contains(point) || wall.left == wall.right) return std::nullopt;
  const MapPoint span = wall.right - wall.left;
  const double along = glm::dot(point - wall.left, span) / glm::dot(span, span);
  const MapPoint closest = wall.left + span * std::clamp(along, 0.0, 1.0);
  return glm::distance(closest, point) < reach ? std::optional{closest} : std::nullopt;
}

inline void addOnce(std::vector<SectorIndex>& sectors, SectorIndex sector) {
  if (std::ranges::find(sectors, sector) == sectors.end()) sectors.push_back(sector);
}

struct WallHit {
  WallRef wall;
  MapPoint point{0};
  double fraction = 0; // of the whole line
};

/// The first wall after `last` by which `line` leaves the sector.
[[nodiscard]] std::optional<WallHit> nextWall(const Geometry& geometry, SectorIndex sector,
                                              const Segment& line, const WallHit& last);

/// Follows `line` from wall to wall. `pass` is given each WallHit and returns the sector to go on
/// in. Returns the sector where the line ends, or "none" if `pass` did.
template <typename Pass>
SectorIndex followWalls(const Geometry& geometry, SectorIndex sector, const Segment& line,
                        Pass pass) {
  constexpr int maxWalls = 64; // sectors can adjoin themselves
  WallHit last;
  for (int walls = 0; sector && walls < maxWalls; ++walls) {
    const auto hit = nextWall(geometry, sector, line, last);
    if (!hit) return sector;
    sector = pass(last = *hit);
  }
  return {};
}

} // namespace adjoin
