#include "world/geometry/shapes.hpp"

#include "formats/core/portable_math.hpp"

#include <glm/trigonometric.hpp>

#include <algorithm>

namespace adjoin {
namespace {

bool spans(const Segment& wall, double north) {
  return (wall.left.y > north) != (wall.right.y > north);
}

double eastingAt(const Segment& wall, double north) {
  const MapPoint along = wall.right - wall.left;
  return wall.left.x + (north - wall.left.y) * along.x / along.y;
}

} // namespace

MapPoint turned(MapPoint point, double degrees) {
  const auto [sin, cos] = portable::sinCos(glm::radians(degrees));
  return {point.x * cos - point.y * sin, point.x * sin + point.y * cos};
}

Plane slopedPlane(const Geometry& geometry, const Flat& flat) {
  constexpr double maxGradient = 1000;
  const Segment hinge = segmentOf(geometry, flat.hinge);
  const double rise =
      std::clamp(portable::tan(glm::radians(flat.slope)), -maxGradient, maxGradient);
  return {flat.height, hinge.left, rightOf(hinge.direction()) * rise};
}

bool encloses(const Geometry& geometry, SectorIndex sector, MapPoint point) {
  if (!geometry.bounds(sector).contains(point)) return false;
  bool inside = false;
  const Bounds eastwards{point, {HUGE_VAL, point.y}};
  forEachWallNear(geometry, sector, eastwards, [&](WallIndex, const Segment& segment) {
    if (spans(segment, point.y) && point.x < eastingAt(segment, point.y)) inside = !inside;
  });
  return inside;
}

bool holds(const Geometry& geometry, SectorIndex sector, const glm::dvec3& point) {
  const MapPoint place = onMap(point);
  return encloses(geometry, sector, place) && point.y >= floorAt(geometry, sector, place) &&
         point.y <= ceilingAt(geometry, sector, place);
}

MapPoint pointInside(const Geometry& geometry, SectorIndex sector) {
  MapPoint best = geometry.bounds(sector).centre();
  double maxRoom = 0;
  for (const auto& [a, b, c, d] : trapezoidsOf(geometry, sector)) {
    const double room = std::min(b.y - a.y, (c.x - b.x + d.x - a.x) / 2);
    if (room > maxRoom) {
      maxRoom = room;
      best = (a + b + c + d) / 4.0;
    }
  }
  return best;
}

SignPlace signPlace(const Geometry& geometry, WallRef ref) {
  const Wall& wall = geometry.wall(ref);
  const Sector& own = geometry.sector(ref.sector);
  SignPlace place{WallPart::Middle, 0, own.floor.height};
  if (wall.adjoin) {
    const SectorIndex below = (wall.lowerAdjoin ? wall.lowerAdjoin : wall.adjoin).sector;
    const auto [left, right] = segmentOf(geometry, ref);
    const auto stepsUpAt = [&](MapPoint end) {
      return floorAt(geometry, below, end) > floorAt(geometry, ref.sector, end);
    };
    place.host = stepsUpAt(left) || stepsUpAt(right) ? WallPart::Bottom : WallPart::Top;
    if (place.host == WallPart::Top) {
      place.bottom = geometry.sector(below).ceiling.height;
      if (wall.lowerAdjoin) place.host = WallPart::Middle; // the band between the openings
    }
  }
  const glm::dvec2 offset = wall.mapping(WallPart::Sign).offset;
  place.along = offset.x - wall.mapping(place.host).offset.x;
  place.bottom -= offset.y;
  return place;
}

std::vector<Trapezoid> trapezoidsOf(const Geometry& geometry, SectorIndex sector) {
  const auto vertices = geometry.vertices(sector);
  std::vector<double> northings;
  for (const MapPoint vertex : vertices) northings.push_back(vertex.y);
  std::ranges::sort(northings);
  northings.erase(std::ranges::unique(northings).begin(), northings.end());

  // A piece grows northwards for as long as the same two walls bound it.
  struct OpenPiece {
    const Wall* east = nullptr;
    std::size_t band = 0;
    std::size_t piece = 0;
  };
  const auto walls = geometry.walls(sector);
  std::vector<OpenPiece> byWestWall(walls.size());
  // Only walls that cross need more than three pieces each, and a tangle would need millions.
  const std::size_t maxPieces = 16 * walls.size();
  std::vector<Trapezoid> pieces;
  std::vector<std::pair<double, const Wall*>> crossings;
  for (std::size_t band = 1; band < northings.size() && pieces.size() < maxPieces; ++band) {
    const double south = northings[band - 1];
    const double north = northings[band];
    const double middle = (south + north) / 2;
    crossings.clear();
    for (const Wall& wall : walls) {
      const Segment segment = segmentOf(wall, vertices);
      if (spans(segment, middle)) crossings.emplace_back(eastingAt(segment, middle), &wall);
    }
    std::ranges::sort(crossings);

    const auto corner = [&](const Wall* wall, double northing) {
      return MapPoint{eastingAt(segmentOf(*wall, vertices), northing), northing};
    };
    for (std::size_t i = 1; i < crossings.size(); i += 2) {
      const Wall* west = crossings[i - 1].second;
      const Wall* east = crossings[i].second;
      OpenPiece& open = byWestWall[west - walls.data()];
      if (open.east != east || open.band + 1 != band) {
        open = {.east = east, .piece = pieces.size()};
        pieces.push_back({corner(west, south), {}, {}, corner(east, south)});
      }
      open.band = band;
      pieces[open.piece][1] = corner(west, north);
      pieces[open.piece][2] = corner(east, north);
    }
  }
  return pieces;
}

} // namespace adjoin
