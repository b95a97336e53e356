#pragma once

#include "world/geometry/geometry.hpp"

#include <glm/geometric.hpp>

#include <algorithm>

/// Geometric queries on a level's current state.
namespace adjoin {

[[nodiscard]] inline MapPoint onMap(const glm::dvec3& point) { return {point.x, point.z}; }
[[nodiscard]] inline glm::dvec3 atHeight(MapPoint point, double y) { return {point.x, y, point.y}; }

/// Positive when `b` points to the left of `a`.
[[nodiscard]] inline double cross(MapPoint a, MapPoint b) { return a.x * b.y - a.y * b.x; }
[[nodiscard]] inline MapPoint rightOf(MapPoint direction) { return {direction.y, -direction.x}; }
/// Anticlockwise, seen from above.
[[nodiscard]] MapPoint turned(MapPoint point, double degrees);

/// A wall on the map. Its sector lies to the right of the way from `left` to `right`.
struct Segment {
  MapPoint left;
  MapPoint right;

  [[nodiscard]] double length() const { return glm::distance(left, right); }
  /// A unit vector, or zero for a wall of no length.
  [[nodiscard]] MapPoint direction() const {
    return left == right ? MapPoint{0} : (right - left) / length();
  }
  [[nodiscard]] double distanceTo(MapPoint point) const {
    const double along = std::clamp(glm::dot(point - left, direction()), 0.0, length());
    return glm::distance(point, left + direction() * along);
  }
};

[[nodiscard]] inline Segment segmentOf(const Wall& wall, std::span<const MapPoint> vertices) {
  return {vertices[wall.left.slot()], vertices[wall.right.slot()]};
}
[[nodiscard]] inline Segment segmentOf(const Geometry& geometry, WallRef wall) {
  return segmentOf(geometry.wall(wall), geometry.vertices(wall.sector));
}

/// Gives `visit` the index and Segment of each wall that touches `area`, in order, and perhaps of
/// others.
void forEachWallNear(const Geometry& geometry, SectorIndex sector, const Bounds& area,
                     const auto& visit) {
  const auto walls = geometry.walls(sector);
  const auto vertices = geometry.vertices(sector);
  const auto groups = geometry.level().info[sector].wallGroups.of(geometry.level().wallGroups);
  const bool isGrouped = !groups.empty() && !geometry.hasMorphed(sector);
  const std::size_t size = isGrouped ? wallsPerGroup : walls.size();
  for (std::size_t first = 0; first < walls.size(); first += size) {
    if (isGrouped && !groups[first / wallsPerGroup].overlaps(area)) continue;
    for (std::size_t wall = first; wall < std::min(first + size, walls.size()); ++wall)
      visit(WallIndex{wall}, segmentOf(walls[wall], vertices));
  }
}

/// A floor or ceiling. The gradient is zero unless it slopes.
struct Plane {
  double height = 0;
  MapPoint origin{0};
  MapPoint gradient{0};

  [[nodiscard]] double at(MapPoint point) const {
    return height + glm::dot(point - origin, gradient);
  }
  /// The cosine of the slope in the direction of a unit vector.
  [[nodiscard]] double cosineAlong(MapPoint direction) const {
    return 1 / glm::length(glm::dvec2{1, glm::dot(direction, gradient)});
  }
};

[[nodiscard]] Plane slopedPlane(const Geometry& geometry, const Flat& flat);
[[nodiscard]] inline Plane planeOf(const Geometry& geometry, const Flat& flat) {
  return flat.hinge ? slopedPlane(geometry, flat) : Plane{flat.height};
}
[[nodiscard]] inline double heightAt(const Geometry& geometry, const Flat& flat, MapPoint point) {
  return flat.hinge ? slopedPlane(geometry, flat).at(point) : flat.height + 0.0; // never -0
}
[[nodiscard]] inline double floorAt(const Geometry& geometry, SectorIndex sector, MapPoint point) {
  return heightAt(geometry, geometry.sector(sector).floor, point);
}
[[nodiscard]] inline double ceilingAt(const Geometry& geometry, SectorIndex sector,
                                      MapPoint point) {
  return heightAt(geometry, geometry.sector(sector).ceiling, point);
}

/// By the even-odd rule, which copes with holes, reversed loops and walls in any order.
[[nodiscard]] bool encloses(const Geometry& geometry, SectorIndex sector, MapPoint point);

/// Whether the point is in the sector, floor and ceiling included.
[[nodiscard]] bool holds(const Geometry& geometry, SectorIndex sector, const glm::dvec3& point);

/// Of the sectors that hold `point`, the one with the smallest bounding box, or "none".
[[nodiscard]] SectorIndex sectorAt(const Geometry& geometry, const glm::dvec3& point);
/// `sectorAt` for many points, in far less time than one at a time.
[[nodiscard]] std::vector<SectorIndex> sectorsAt(const Geometry& geometry,
                                                 std::span<const glm::dvec3> points);

/// A place well inside the sector, even one that is concave or has holes.
[[nodiscard]] MapPoint pointInside(const Geometry& geometry, SectorIndex sector);

/// Where a wall's sign hangs: its host part, and its lower left corner along the wall and in
/// height.
struct SignPlace {
  WallPart host = WallPart::Middle;
  double along = 0;
  double bottom = 0;
};
[[nodiscard]] SignPlace signPlace(const Geometry& geometry, WallRef ref);

/// A piece of a sector between two east-west lines, with its corners going clockwise.
using Trapezoid = std::array<MapPoint, 4>;
/// Pieces that together cover the sector, by the even-odd rule.
[[nodiscard]] std::vector<Trapezoid> trapezoidsOf(const Geometry& geometry, SectorIndex sector);

} // namespace adjoin
