#include "world/solve/jumps.hpp"

#include "world/player/aiming.hpp"

namespace adjoin::solver {
namespace {

constexpr double longestJump = 60;

/// How far above the feet a floor can be, with the step up at the top of the jump.
double highestJump(const World& world) {
  return world.geometry.dialect().game == Game::Outlaws ? 6.5 : 10;
}

/// The middle of the sector, and points just inside each of its openings.
std::vector<MapPoint> landingPoints(const Geometry& geometry, SectorIndex sector) {
  constexpr double spacing = 12;
  std::vector points{pointInside(geometry, sector)};
  for (const Wall& wall : geometry.walls(sector)) {
    if (!wall.adjoin) continue;
    const Segment segment = segmentOf(wall, geometry.vertices(sector));
    const int count = static_cast<int>(std::min(segment.length() / spacing, 16.0)) + 1;
    for (int i = 0; i < count; ++i) {
      const MapPoint onWall = glm::mix(segment.left, segment.right, (i + 0.5) / count);
      points.push_back(onWall + rightOf(segment.direction()));
    }
  }
  return points;
}

/// Nothing if a wall or too low an opening stops a jump to `target` in `sector`.
std::optional<double> lowestCeilingOnWay(const World& world, const Footing& from,
                                         SectorIndex sector, const glm::dvec3& target) {
  const Geometry& geometry = world.geometry;
  const PassageFlags& passage = geometry.dialect().passage;
  const double room = world.levelAssets().physics.dimensions.crouchedRoom();
  const double chest = std::max(target.y, from.feet.y) + 2.5;
  double lowest = gapIn(geometry, from.sector, from.feet).ceiling;
  if (lowest < target.y + room) return std::nullopt;
  const auto pass = [&](const WallHit& hit) {
    const Wall& wall = geometry.wall(hit.wall);
    for (const WallRef mirror : {wall.lowerAdjoin, wall.adjoin}) {
      if (!mirror || wall.flags.at(passage.word).has(passage.blocksWalking)) continue;
      const Gap gap = gapIn(geometry, mirror.sector, atHeight(hit.point, chest));
      if (gap.floor < from.feet.y + highestJump(world) &&
          gap.ceiling >= std::max(gap.floor, target.y) + room) {
        lowest = std::min(lowest, gap.ceiling);
        return mirror.sector;
      }
    }
    return SectorIndex{};
  };
  const SectorIndex reached =
      followWalls(geometry, from.sector, {from.point(), onMap(target)}, pass);
  if (!reached || (reached != sector && encloses(geometry, sector, onMap(target))))
    return std::nullopt;
  return lowest;
}

} // namespace

void JumpFinder::markReachable(const World& world, PlaceIndex from) {
  reachable_.resize(places_.size());
  std::vector waiting{from};
  reachable_[from] = 1;
  while (!waiting.empty()) {
    const Place& place = places_[waiting.back()];
    waiting.pop_back();
    for (const Neighbour& neighbour : place.out) {
      if (reachable_[neighbour.place] != 0 || !isPassable(world, places_[neighbour.move])) continue;
      reachable_[neighbour.place] = 1;
      waiting.push_back(neighbour.place);
    }
  }
}

std::vector<JumpFinder::Candidate> JumpFinder::candidatesInto(const World& world,
                                                              std::span<const MapPoint> points,
                                                              double floor) const {
  const Bounds bounds = Bounds::around(points);
  const double reach = glm::length(bounds.high - bounds.low) / 2 + longestJump;
  const double highest = highestJump(world);
  std::vector<Candidate> candidates;
  for (const PlaceIndex from : places_.around(bounds.centre(), reach)) {
    const Footing& footing = places_[from].footing;
    const double rise = floor - footing.feet.y;
    if (!isReachable(from) || rise > highest || rise < -80) continue;
    MapPoint target{0};
    double nearest = HUGE_VAL;
    for (const MapPoint point : points) {
      const MapPoint apart = point - footing.point();
      if (const double squared = glm::dot(apart, apart); squared < nearest) {
        nearest = squared;
        target = point;
      }
    }
    const double distance = std::sqrt(nearest);
    // A source with no room for a run-up is a poor one, unless the target is close.
    if (distance < longestJump - 3 * std::max(rise, 0.0) && distance > 1)
      candidates.push_back({distance, from, target});
  }
  std::ranges::stable_sort(candidates, {}, &Candidate::distance);
  return candidates;
}

/// Walls can part a sector, so a thorough search asks about the point and not only its sector.
bool JumpFinder::isReached(const World& world, SectorIndex sector, const glm::dvec3& point,
                           bool isThorough) const {
  return std::ranges::any_of(places_.in(sector), [&](PlaceIndex place) {
    const Footing& footing = places_[place].footing;
    const auto noWall = [](const WallHit&) { return SectorIndex{}; };
    return isReachable(place) && std::abs(footing.feet.y - point.y) < 2 &&
           (!isThorough ||
            followWalls(world.geometry, sector, {footing.point(), onMap(point)}, noWall));
  });
}

bool JumpFinder::jumpInto(const World& world, SectorIndex sector, double floor, std::size_t tries) {
  const bool isThorough = tries > quickTries;
  if (!isThorough && isReached(world, sector, {0, floor, 0}, false)) return false;
  std::vector<MapPoint> points = landingPoints(world.geometry, sector);
  std::erase_if(points, [&](MapPoint point) {
    return isThorough && isReached(world, sector, atHeight(point, floor), true);
  });
  if (points.empty()) return false;
  const double height = world.levelAssets().physics.dimensions.height;
  std::size_t looks = tries * 40;
  for (const auto& [distance, from, target] : candidatesInto(world, points, floor)) {
    if (tries == 0 || --looks == 0) break;
    const Footing footing = places_[from].footing;
    if (!probe_.stand(footing)) continue;
    const auto ceiling = lowestCeilingOnWay(world, footing, sector, atHeight(target, floor));
    if (!ceiling) continue;
    --tries;
    if (!tried_.insert(mixed(mixed(mixed(1, from.value()), sector.value()), floor)).second)
      continue;
    for (const Pace pace : {Pace::Walk, Pace::Run, Pace::Creep}) {
      if (pace == Pace::Creep && distance > 20) break;
      Jump jump{.target = target, .pace = pace, .crouches = *ceiling < floor + height + 0.5};
      const auto landing = probe_.jump(footing, jump);
      if (!landing || isReached(world, landing->sector, landing->feet, isThorough)) continue;
      places_.addJump(world, from, jump, *landing);
      markReachable(world, from);
      return true;
    }
  }
  return false;
}

bool JumpFinder::search(const World& world, PlaceIndex start, const Bounds& area, std::size_t tries,
                        ShutMoves shutMoves) {
  probe_.copy(world);
  // A search of one area follows each arrival of an elevator, so it adds to what the last one
  // marked.
  if (start != start_ || shutMoves != shutMoves_ || !std::isfinite(area.low.x)) {
    start_ = start;
    shutMoves_ = shutMoves;
    reachable_.clear();
    markReachable(world, start);
  } else {
    for (std::size_t next = movesSeen_; next < places_.moveCount(); ++next) {
      const Move& move = places_[MoveIndex{next}];
      if (isReachable(move.from) && !isReachable(move.to) && isPassable(world, move))
        markReachable(world, move.to);
    }
  }
  movesSeen_ = places_.moveCount();
  const Geometry& geometry = world.geometry;
  const Bounds wider{area.low - longestJump, area.high + longestJump};
  const double room = world.levelAssets().physics.dimensions.crouchedRoom();
  bool found = false;
  for (const SectorIndex sector : geometry.level().sectors.indices()) {
    if (!wider.overlaps(geometry.level().info[sector].bounds) || geometry.walls(sector).empty())
      continue;
    const MapPoint centre = geometry.bounds(sector).centre();
    const Gap upper = gapIn(geometry, sector, atHeight(centre, HUGE_VAL));
    const Gap lower = gapIn(geometry, sector, atHeight(centre, -HUGE_VAL));
    if (upper.room() >= room && (!isOpenPit(geometry, sector) || upper.floor != lower.floor))
      found |= jumpInto(world, sector, upper.floor, tries);
    if (lower.floor != upper.floor && lower.room() >= room && !isOpenPit(geometry, sector))
      found |= jumpInto(world, sector, lower.floor, tries);
  }
  return found;
}

} // namespace adjoin::solver
