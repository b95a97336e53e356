// When to turn to trial and error, and over which stretch of a route.

#include "world/player/player.hpp"
#include "world/solve/travel.hpp"

namespace adjoin::solver {

/// It ends a few places after the first where the player can stay.
Course Traveller::courseAlong(std::span<const MoveIndex> route) {
  constexpr std::size_t maxGoals = 6;
  const World& world = attempt_.world();
  probe_.copy(world);
  Course course{{places_[places_[route.front()].from].footing}};
  // A ledge between two platforms is no goal, since it may be far from their switches.
  constexpr std::size_t longestLedge = 20;
  std::size_t pastPlatforms = 0;
  for (std::size_t i = 0; i < route.size() && i < pastPlatforms + longestLedge; ++i) {
    if (wiring_.isEndlessPlatform(places_[places_[route[i]].to].footing.floor))
      pastPlatforms = i + 1;
  }
  for (const MoveIndex index : route) {
    const Move& move = places_[index];
    const Footing& end = places_[move.to].footing;
    const bool isInTheWay = move.failures != 0 || !routes_.unmet(world, move).empty();
    if (course.goals.size() == maxGoals || (isInTheWay && course.goals.size() > 2)) break;
    course.places.push_back(end);
    const Footing& start = course.places.front();
    const bool isBeyond = end.sector != start.sector || glm::distance(end.feet, start.feet) > 12;
    if (course.places.size() <= pastPlatforms + 1) continue;
    if ((isBeyond && !wiring_.carries(world, end.floor) && probe_.stand(end)) ||
        (index == route.back() && !wiring_.isEndlessPlatform(end.floor)))
      course.goals.push_back(course.places.size() - 1);
  }
  return course;
}

/// Sets going each platform of the course that has been switched off, and goes back to `start`.
/// Where it stopped is chance, whereas one that runs comes round to every position.
void Traveller::startPlatforms(const Course& course, PlaceIndex start) {
  const World& world = attempt_.world();
  for (const Footing& place : course.places) {
    if (!wiring_.isEndlessPlatform(place.floor) || wiring_.carries(world, place.floor)) continue;
    const Attempt::Mark before = attempt_.mark();
    for (const ActIndex act : actsThatOpen({&place.floor, 1})) {
      if (perform(act) && returnTo(start, act) && wiring_.carries(world, place.floor)) break;
      attempt_.restore(before);
    }
  }
}

/// Returns how many of the route's moves it got past.
std::size_t Traveller::cross(std::span<const MoveIndex> route) {
  constexpr std::uint64_t workForFailures = 1'000'000;
  constexpr int maxFailures = 3;
  const World& world = attempt_.world();
  const Move move = places_[route.front()];
  const std::pair way{places_[move.from].footing.sector, places_[move.to].footing.sector};
  // Another route is the cheaper answer to the first few failures.
  const bool isPersistent =
      ++timesBlocked_[way] > 3 || move.failures != 0 || routes_.needsTrials(move);
  if (resort == Resort::None || !isPersistent || move.kind == Move::Kind::Ride ||
      gotosIn(attempt_.playing) != 0 || world.player.death)
    return 0;
  std::vector<SectorIndex> barriers;
  for (const auto& [sector, shape] : routes_.unmet(world, move)) barriers.push_back(sector);

  const auto tryNow = [&]() -> std::size_t {
    const auto isMoving = [&](SectorIndex sector) {
      return wiring_.carries(world, sector) || isAnyBusy(world, wiring_.causesOf(sector));
    };
    const bool isShutForGood = move.kind != Move::Kind::Jump && !barriers.empty() &&
                               std::ranges::none_of(barriers, isMoving);
    if (isShutForGood || failedTrialWork_ > workForFailures || failedCrossings_[way] >= maxFailures)
      return 0;
    const Course course = courseAlong(route);
    if (course.goals.empty()) return 0;
    const std::uint64_t before = attempt_.work();
    const bool isCrossed =
        crossByTrial(attempt_, course, routes_.needsTrials(move) ? 300'000 : 50'000);
    workLimit_ += attempt_.work() - before;
    if (!isCrossed) {
      failedTrialWork_ += attempt_.work() - before;
      ++failedCrossings_[way];
      return 0;
    }
    const Footing here = footingOf(world);
    return std::ranges::min(course.goals, {}, [&](std::size_t goal) {
      const Footing& there = course.places[goal];
      return std::pair{there.sector != here.sector, glm::distance(there.feet, here.feet)};
    });
  };
  if (underWay_.size() > 1) return tryNow();

  const Attempt::Mark start = attempt_.mark();
  if (routes_.needsTrials(move)) startPlatforms(courseAlong(route), move.from);
  if (const std::size_t crossed = tryNow(); crossed != 0) return crossed;
  attempt_.restore(start);
  if (routes_.needsTrials(move)) return 0;

  // A platform or a gate may first have to be set going.
  std::vector<ActIndex> acts = actsThatOpen(barriers);
  acts.resize(std::min<std::size_t>(acts.size(), 2));
  for (const ActIndex act : acts) {
    if (perform(act) && returnTo(move.from, act)) {
      if (const std::size_t crossed = tryNow(); crossed != 0) return crossed;
    }
    attempt_.restore(start);
  }
  return 0;
}

/// Goes back to where the player was before doing an act, unless that is close by.
bool Traveller::returnTo(PlaceIndex place, ActIndex act) {
  if (glm::distance(footingOf(attempt_.world()).feet, places_[place].footing.feet) < 30)
    return true;
  underWay_.push_back(act);
  const bool isBack = travel({}, place);
  underWay_.pop_back();
  return isBack;
}

} // namespace adjoin::solver
