#include "session/lsp/hinge.hpp"

#include "world/geometry/shapes.hpp"

#include <algorithm>
#include <set>

namespace adjoin::lsp {
namespace {

struct DoorWalls {
  std::vector<Segment> moving;
  std::vector<Segment> fixed; // of the door's sector, and of those that the moving walls face
  std::vector<Segment> solid; // those of `fixed` with nothing behind them
};

DoorWalls doorWallsOf(const Level& level, SectorIndex door) {
  const auto moves = [&](WallRef ref) {
    return ref.sector == door &&
           level.wallsOf(door)[ref.wall.slot()].has(level.dialect->wall.morphs);
  };
  std::set<SectorIndex> sectors{door};
  for (const Wall& wall : level.wallsOf(door)) {
    if (wall.adjoin && wall.has(level.dialect->wall.morphs)) sectors.insert(wall.adjoin.sector);
  }
  DoorWalls walls;
  for (const SectorIndex sector : sectors) {
    for (const WallIndex index : indicesBelow<WallIndex>(level.wallsOf(sector).size())) {
      const Wall& wall = level.wallsOf(sector)[index.slot()];
      if (moves(wall.adjoin)) continue;
      const Segment segment = segmentOf(wall, level.verticesOf(sector));
      (moves({sector, index}) ? walls.moving : walls.fixed).push_back(segment);
      if (!wall.adjoin && !moves({sector, index})) walls.solid.push_back(segment);
    }
  }
  return walls;
}

/// Whether `other` has an end on each side of `line`. Touching does not count.
bool straddles(const Segment& other, const Segment& line) {
  constexpr double tolerance = 1e-6;
  const MapPoint along = line.right - line.left;
  return cross(along, other.left - line.left) * cross(along, other.right - line.left) < -tolerance;
}

std::size_t crossingsOf(const DoorWalls& walls, const Hinge& hinge) {
  constexpr int steps = 6;
  std::size_t count = 0;
  for (int step = 1; step <= steps; ++step) {
    const auto swung = [&](MapPoint point) {
      return hinge.centre + turned(point - hinge.centre, hinge.degrees * step / steps);
    };
    for (const Segment& wall : walls.moving) {
      const Segment moved{swung(wall.left), swung(wall.right)};
      count += std::ranges::count_if(walls.fixed, [&](const Segment& fixed) {
        return straddles(moved, fixed) && straddles(fixed, moved);
      });
    }
  }
  return count;
}

double distanceToNearest(MapPoint point, const std::vector<Segment>& walls) {
  double nearest = HUGE_VAL;
  for (const Segment& wall : walls) {
    const double along =
        std::clamp(glm::dot(point - wall.left, wall.direction()), 0.0, wall.length());
    nearest = std::min(nearest, glm::distance(point, wall.left + wall.direction() * along));
  }
  return nearest;
}

} // namespace

std::optional<Hinge> hingeOf(const Level& level, SectorIndex sector) {
  constexpr std::size_t maxWalls = 16; // anything with more is no door, and slow to try
  const auto flagged = std::ranges::count_if(level.wallsOf(sector), [&](const Wall& wall) {
    return wall.has(level.dialect->wall.morphs);
  });
  if (flagged == 0 || std::cmp_greater(flagged, maxWalls)) return std::nullopt;

  // A room has the flag too, on the mirrors of its door's walls.
  const auto facesSmallerSector = [&](const Wall& wall) {
    return wall.has(level.dialect->wall.morphs) && wall.adjoin &&
           level.info[wall.adjoin.sector].bounds.area() < level.info[sector].bounds.area();
  };
  if (std::ranges::any_of(level.wallsOf(sector), facesSmallerSector)) return std::nullopt;

  const DoorWalls walls = doorWallsOf(level, sector);
  std::optional<Hinge> best;
  std::pair<std::size_t, double> bestCost;
  for (const Segment& wall : walls.moving) {
    for (const double degrees : {90.0, -90.0}) {
      const Hinge hinge{wall.left, degrees};
      const std::pair cost{crossingsOf(walls, hinge), distanceToNearest(wall.left, walls.solid)};
      if (best && cost >= bestCost) continue;
      best = hinge;
      bestCost = cost;
    }
  }
  return best;
}

} // namespace adjoin::lsp
