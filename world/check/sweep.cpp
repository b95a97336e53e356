#include "world/check/sweep.hpp"

#include "formats/core/ranges.hpp"
#include "world/inf/drives.hpp"

#include <algorithm>
#include <map>
#include <set>

namespace adjoin {
namespace {

/// The least by which one of two walls must shift to stop crossing the other. 0 if they are apart.
double crossingDepth(const Segment& a, const Segment& b) {
  double depth = HUGE_VAL;
  for (const auto& [line, other] : {std::pair{a, b}, std::pair{b, a}}) {
    const double left = cross(line.right - line.left, other.left - line.left);
    const double right = cross(line.right - line.left, other.right - line.left);
    if (left * right >= 0) return 0;
    depth = std::min(depth, std::min(std::abs(left), std::abs(right)) / line.length());
  }
  return depth;
}

/// Whether a ray from `point` to the east meets the wall.
bool liesEastOf(const Segment& wall, MapPoint point) {
  const bool rises = wall.right.y > point.y;
  return (wall.left.y > point.y) != rises &&
         (cross(wall.right - wall.left, point - wall.left) > 0) == rises;
}

/// The values at which to look: each stop, and steps between them unless the elevator jumps.
std::vector<double> sampledValues(const ElevatorDef& def, std::span<const double> stops) {
  constexpr int steps = 12;
  constexpr double fullTurn = 360;
  std::vector<double> values{stops.begin(), stops.end()};
  if (def.speed == 0) return values;
  const double low = stops.empty() ? 0 : std::ranges::min(stops);
  double travel = stops.empty() ? fullTurn : std::ranges::max(stops) - low;
  if (def.drive == Drive::Spin) travel = std::min(travel, fullTurn);
  for (int step = 1; step < steps; ++step) values.push_back(low + travel * step / steps);
  return values;
}

void keepWorse(SweepFault& worst, const SweepFault& other) {
  constexpr double noise = 1e-6; // so that a stop, which comes first, wins a tie
  if (other.amount > worst.amount + noise) worst = other;
}

} // namespace

void Sweeper::pose(const ElevatorDef& def, double value) {
  posed_.resetOnto(started_);
  drive(posed_, infDialectOf(started_.dialect().game), def, def.slaves, value, value);
}

std::vector<Sweeper::SweptSector> Sweeper::sweptSectors(const ElevatorDef& def,
                                                        SweepResult& result) {
  const WallBits morphs = started_.dialect().wall.morphs;
  std::set<SectorIndex> sectors;
  for (const SectorIndex sector : drivenSectors(def)) {
    sectors.insert(sector);
    for (const Wall& wall : started_.walls(sector)) {
      if (wall.has(morphs)) sectors.insert({wall.adjoin.sector, wall.lowerAdjoin.sector});
    }
  }
  sectors.erase(SectorIndex{});

  // Two poses show which vertices move, whatever other elevators have done to them at load.
  pose(def, 0);
  std::map<SectorIndex, std::vector<MapPoint>> atRest;
  for (const SectorIndex sector : sectors)
    atRest[sector].assign(posed_.vertices(sector).begin(), posed_.vertices(sector).end());
  pose(def, 90);
  std::vector<SweptSector> all;
  for (const SectorIndex sector : sectors) {
    SweptSector swept{sector};
    for (const WallIndex wall : indicesBelow<WallIndex>(started_.walls(sector).size())) {
      const WallRef ref{sector, wall};
      const Segment before = segmentOf(started_.wall(ref), atRest[sector]);
      const Segment after = segmentOf(posed_, ref);
      if (before.left != after.left || before.right != after.right) {
        swept.moving.push_back(ref);
        result.moved.include(
            Bounds::around(std::array{segmentOf(drawn_, ref).left, segmentOf(drawn_, ref).right}));
      } else if (!started_.wall(ref).has(morphs)) {
        swept.still.push_back(ref);
      }
    }
    budget_ -= std::ssize(started_.walls(sector));
    if (swept.moving.empty()) continue;
    if (swept.moving.size() == started_.walls(sector).size()) result.movedWhole.push_back(sector);
    all.push_back(std::move(swept));
  }
  return all;
}

SweepFault Sweeper::stretchIn(const SweptSector& swept) const {
  SweepFault worst;
  for (const WallRef wall : swept.moving) {
    keepWorse(worst, {std::abs(segmentOf(posed_, wall).length() - segmentOf(drawn_, wall).length()),
                      wall});
  }
  return worst;
}

SweepFault Sweeper::overlapIn(const SweptSector& swept, const Geometry& geometry) const {
  SweepFault worst;
  const auto still = transformed(swept.still, [&](auto wall) { return segmentOf(geometry, wall); });
  for (const WallRef ref : swept.moving) {
    const Segment moving = segmentOf(geometry, ref);
    bool isInside = still.empty();
    for (std::size_t i = 0; i < still.size(); ++i) {
      isInside ^= liesEastOf(still[i], moving.left);
      keepWorse(worst, {crossingDepth(moving, still[i]), swept.still[i]});
    }
    if (isInside) continue;
    const auto distance = [&](const Segment& wall) { return wall.distanceTo(moving.left); };
    const auto nearestWall = std::ranges::min_element(still, {}, distance);
    keepWorse(worst, {distance(*nearestWall), swept.still[nearestWall - still.begin()]});
  }
  return worst;
}

SweepResult Sweeper::sweep(const ElevatorDef& def, const std::vector<double>& stops) {
  SweepResult result;
  if (budget_ < 0) return result;
  const auto sectors = sweptSectors(def, result);
  // What overlaps as drawn is no fault of the script. A moving outline round a pillar does too.
  std::vector<double> drawnOverlaps;
  std::int64_t pairs = 0;
  for (const SweptSector& swept : sectors)
    pairs += std::ssize(swept.moving) * (std::ssize(swept.still) + 1) + std::ssize(swept.still);
  if (sectors.empty() || pairs > budget_) return result;
  drawnOverlaps.reserve(sectors.size());
  for (const SweptSector& swept : sectors) drawnOverlaps.push_back(overlapIn(swept, drawn_).amount);

  constexpr double touching = 0.1;
  for (const double value : sampledValues(def, stops)) {
    budget_ -= pairs + std::ssize(def.slaves);
    if (budget_ < 0) return result;
    pose(def, value);
    for (std::size_t i = 0; i < sectors.size(); ++i) {
      const SweepFault stretch = stretchIn(sectors[i]);
      if (def.drive == Drive::Spin)
        keepWorse(result.stretch, {stretch.amount, stretch.wall, value});
      if (drawnOverlaps[i] > touching) continue;
      const SweepFault overlap = overlapIn(sectors[i], posed_);
      keepWorse(result.overlap, {overlap.amount, overlap.wall, value});
    }
  }
  result.isComplete = true;
  return result;
}

} // namespace adjoin
