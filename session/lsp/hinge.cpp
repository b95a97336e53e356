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

/// How far `moved` cuts through `fixed`: behind its face, or past its nearer end if that is less.
double depthOfCut(const Segment& moved, const Segment& fixed) {
  const auto sidesOf = [](const Segment& wall, const Segment& line) {
    return std::minmax({cross(line.direction(), wall.left - line.left),
                        cross(line.direction(), wall.right - line.left)});
  };
  const auto [front, behind] = sidesOf(moved, fixed);
  const auto [oneEnd, otherEnd] = sidesOf(fixed, moved);
  return front <= 0 ? std::max(std::min({behind, -oneEnd, otherEnd}), 0.0) : 0;
}

/// The deepest that a moving wall cuts through a fixed wall during the swing.
double overlapOf(const DoorWalls& walls, const Hinge& hinge) {
  constexpr int steps = 12;
  double deepest = 0;
  for (int step = 1; step <= steps; ++step) {
    const auto swung = [&](MapPoint point) {
      return hinge.centre + turned(point - hinge.centre, hinge.degrees * step / steps);
    };
    for (const Segment& wall : walls.moving) {
      const Segment moved{swung(wall.left), swung(wall.right)};
      for (const Segment& fixed : walls.fixed)
        deepest = std::max(deepest, depthOfCut(moved, fixed));
    }
  }
  return deepest;
}

double distanceToNearest(MapPoint point, const std::vector<Segment>& walls) {
  double nearest = HUGE_VAL;
  for (const Segment& wall : walls) nearest = std::min(nearest, wall.distanceTo(point));
  return nearest;
}

/// Whether the sector's flagged walls make a small closed shape that can turn by itself.
bool isFreeStanding(const Level& level, SectorIndex sector) {
  constexpr std::size_t maxWalls = 16;
  const WallBits morphs = level.dialect->wall.morphs;
  std::set<VertexIndex> lefts;
  std::set<VertexIndex> rights;
  std::set<SectorIndex> faced;
  for (const Wall& wall : level.wallsOf(sector)) {
    if (!wall.has(morphs)) continue;
    lefts.insert(wall.left);
    rights.insert(wall.right);
    faced.insert(wall.adjoin.sector);
    if (!wall.adjoin) continue;
    // A room has the flag too, on the mirrors of its door's walls.
    if (level.info[wall.adjoin.sector].bounds.area() < level.info[sector].bounds.area())
      return false;
    const Wall& mirror = level.wallsOf(wall.adjoin.sector)[wall.adjoin.wall.slot()];
    if (level.dialect->game == Game::DarkForces && !mirror.has(morphs)) return false;
  }
  return faced.size() == 1 && lefts.size() <= maxWalls && lefts == rights;
}

} // namespace

std::optional<Hinge> hingeOf(const Level& level, SectorIndex sector) {
  constexpr double maxOverlap = 1; // a thick door clips its frame a little
  if (!isFreeStanding(level, sector)) return std::nullopt;
  const DoorWalls walls = doorWallsOf(level, sector);
  std::optional<Hinge> best;
  std::pair<double, double> bestCost;
  for (const Segment& wall : walls.moving) {
    for (const double degrees : {90.0, -90.0}) {
      const Hinge hinge{wall.left, degrees};
      const std::pair cost{distanceToNearest(wall.left, walls.solid), overlapOf(walls, hinge)};
      if (cost.second > maxOverlap || (best && cost >= bestCost)) continue;
      best = hinge;
      bestCost = cost;
    }
  }
  return best;
}

} // namespace adjoin::lsp
