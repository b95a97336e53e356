#include "world/player/player.hpp"
#include "world/solve/combinations.hpp"
#include "world/solve/travel.hpp"

namespace adjoin::solver {
namespace {

using namespace std::chrono_literals;

constexpr std::size_t maxNesting = 4;

std::uint64_t shapesOf(const World& world, std::span<const SectorIndex> sectors) {
  std::uint64_t hash = 0;
  for (const SectorIndex sector : sectors)
    hash = mixed(hash + static_cast<std::uint64_t>(shapeOf(world, sector)), 1);
  return hash;
}

/// All the sectors that move with the barriers, or none if the barriers do not move together.
std::vector<SectorIndex> machineOf(const Wiring& wiring, std::span<const SectorIndex> barriers) {
  std::vector machine{barriers.front()};
  for (const ElevatorIndex driver : wiring.driversOf(barriers.front()))
    std::ranges::copy(wiring.sectorsOf(driver), std::back_inserter(machine));
  const auto isPart = [&](SectorIndex each) { return std::ranges::count(machine, each) != 0; };
  if (!std::ranges::all_of(barriers, isPart)) machine.clear();
  return machine;
}

/// A player tries a switch before a line to cross, and both before a weapon.
double reluctanceFor(Act::Kind kind) {
  if (kind == Act::Kind::Use) return 0;
  return kind == Act::Kind::Walk ? 10 : 60;
}

} // namespace

bool Traveller::waitAndMake(const Move& move, std::span<const SectorIndex> barriers) {
  const World& world = attempt_.world();
  std::vector<ElevatorIndex> causes;
  for (const SectorIndex sector : barriers)
    std::ranges::copy(wiring_.causesOf(sector), std::back_inserter(causes));
  const TickRate rate = world.tickRate();
  const Ticks interval = rate.ticksAt(move.kind == Move::Kind::Jump   ? 250ms
                                      : move.kind == Move::Kind::Ride ? 17ms
                                                                      : 100ms);
  const Ticks end = world.now + rate.ticksAt(120s);
  const std::uint64_t workBefore = attempt_.work() - static_cast<std::uint64_t>(world.now.count);
  if (move.kind == Move::Kind::Ride && move.needsCrouch) attempt_.hold({.crouch = true});
  Ticks lastChange = world.now;
  std::optional<std::uint64_t> seen;
  std::set<std::uint64_t> everSeen;
  while (world.now < end && world.now - lastChange < rate.ticksAt(40s) && !world.player.death) {
    if (const std::uint64_t shapes = shapesOf(world, barriers);
        std::exchange(seen, shapes) != shapes) {
      if (everSeen.insert(shapes).second) lastChange = world.now;
      if (mover_.make(move)) return true;
      // Ticks that were gone back over count the failed tries.
      if (attempt_.work() - static_cast<std::uint64_t>(world.now.count) - workBefore > 6000)
        return false;
    }
    const auto& timers = world.objects.timers;
    const bool isDying = std::ranges::any_of(timers, [](const ObjectTimer& timer) {
      return timer.kind == ObjectTimer::Kind::FinishDying;
    });
    if (!isAnyBusy(world, causes) && !isDying) return false;
    for (Ticks waited; waited < interval; waited = waited + Ticks{1}) attempt_.tick();
  }
  return false;
}

std::vector<ActIndex> Traveller::actsThatOpen(std::span<const SectorIndex> barriers) {
  const World& world = attempt_.world();
  const glm::dvec3 here = playerBody(world).position;
  std::map<ActIndex, double> costs;
  for (const SectorIndex sector : barriers) {
    if (wiring_.isLocked(world, sector)) continue;
    for (const auto& [index, hops] : acts_.reshaping(sector)) {
      const Act& act = acts_[index];
      if (std::ranges::count(underWay_, index) != 0 || !isPossible(world, act)) continue;
      double distance = act.isDoneFromAfar() && act.approaches.empty() ? 150 : HUGE_VAL;
      for (const MoveIndex move : act.approaches)
        distance = std::min(distance, glm::distance(here, places_[places_[move].to].footing.feet));
      const auto opener = openedBy_.find(sector);
      const double cost = distance + 15 * hops + reluctanceFor(act.kind) -
                          (opener != openedBy_.end() && opener->second == index ? 8 : 0);
      // An act that changes several of the barriers is likelier to be the one.
      if (cost < HUGE_VAL)
        costs[index] = costs.contains(index) ? std::min(cost, costs[index]) - 60 : cost;
    }
  }
  const auto indices = std::views::keys(costs);
  std::vector<ActIndex> found{indices.begin(), indices.end()};
  std::ranges::stable_sort(found, {}, [&](ActIndex index) { return costs[index]; });
  found.resize(std::min<std::size_t>(found.size(), underWay_.size() == 1 ? 6 : 3));
  return found;
}

/// Runs for the nearest part of a lift that has been set off from beside it.
bool Traveller::catchLift(const Footing& lift) {
  const Attempt::Mark start = attempt_.mark();
  std::vector<PlaceIndex> goals = places_.in(lift.floor);
  std::erase_if(goals, [&](PlaceIndex place) {
    return std::abs(places_[place].footing.feet.y - lift.feet.y) > 0.5;
  });
  const PlaceIndex goal =
      goals.empty() ? PlaceIndex{} : routes_.measure(attempt_.world(), locate(), goals);
  if (!goal) return false;
  std::vector<MoveIndex> route = routes_.routeTo(goal);
  const auto onto = std::ranges::find(
      route, lift.floor, [&](MoveIndex move) { return places_[places_[move].to].footing.floor; });
  route.erase(onto, route.end());
  if (!followRoute(route) && mover_.climbOnto(places_[goal].footing)) return true;
  attempt_.restore(start);
  return false;
}

bool Traveller::actAndMake(ActIndex act, const Move& move, std::span<const SectorIndex> barriers) {
  constexpr int maxRepeats = 8; // for a lift with several stops
  // A lift may have to be called round several other floors, while its door stays as it is.
  const auto stateNow = [&] {
    const bool isSwitch = acts_[act].kind == Act::Kind::Use && acts_[act].address.wall;
    return shapesOf(attempt_.world(), barriers) ^
           (isSwitch
                ? scriptKeyOf(attempt_.world(), wiring_.effectsOf(acts_[act].address).elevators)
                : 0);
  };
  std::vector seen{stateNow()};
  for (int repeats = 0; repeats < maxRepeats && !isOutOfWork(); ++repeats) {
    if (!perform(act)) return false;
    const Footing here = footingOf(attempt_.world());
    const Footing from = places_[move.from].footing;
    const bool isOnLift =
        here.floor == from.floor && !wiring_.driversOf(here.floor).empty() &&
        (move.kind == Move::Kind::Ride || glm::distance(here.point(), from.point()) < 8);
    if (!isOnLift && glm::distance(here.feet, from.feet) > 0.5) {
      underWay_.push_back(act);
      const std::vector sought = std::exchange(routes_.sought, {});
      const bool isBack =
          (move.kind == Move::Kind::Ride && catchLift(from)) || travel({}, move.from);
      routes_.sought = sought;
      underWay_.pop_back();
      if (!isBack) return false;
    }
    if (isOnLift && move.kind == Move::Kind::Ride && !move.isAtEdge &&
        glm::distance(from.point(), places_[move.to].footing.point()) < 8) {
      // By the switch the player may be in the way of the lift's door.
      const Waypoint middle{from.point()};
      std::ignore = follow(attempt_, {&middle, 1}, Pace::Run, AtEnd::Stop);
    }
    if (waitAndMake(move, barriers)) {
      for (const SectorIndex sector : barriers) openedBy_[sector] = act;
      return true;
    }
    // Such a lift may stop at a floor both on its way up and on its way down.
    const std::uint64_t shapes = stateNow();
    const int mostTimes = move.kind == Move::Kind::Ride ? 2 : 1;
    if (attempt_.world().player.death || shapes == seen.back() ||
        std::ranges::count(seen, shapes) >= mostTimes)
      break;
    seen.push_back(shapes);
  }
  return false;
}

bool Traveller::overcome(const Move& move) {
  if (!move.condition) return mover_.make(move);
  if (isOutOfWork()) return false;
  std::vector<SectorIndex> barriers;
  const Condition unmet = routes_.unmet(attempt_.world(), move);
  for (const auto& [sector, shape] : unmet.empty() ? places_[move.condition] : unmet)
    barriers.push_back(sector);
  if (mover_.make(move)) return true;
  if (!halt(attempt_)) return false;
  const Attempt::Mark start = attempt_.mark();
  if (waitAndMake(move, barriers)) return true;
  // A door that is just closing has to be opened again.
  std::optional<Attempt::Mark> rested;
  if (!attempt_.world().player.death &&
      shapesOf(attempt_.world(), barriers) != shapesOf(start.state.world, barriers) &&
      glm::distance(footingOf(attempt_.world()).point(), footingOf(start.state.world).point()) < 1)
    rested = attempt_.mark();
  attempt_.restore(start);
  if (underWay_.size() >= maxNesting || (unmet.empty() && !rested)) return false;

  // What proves hopeless on the way to these acts may be so only for their sake.
  const auto givenUp = routes_.givenUp;
  const std::vector sought = routes_.sought;
  routes_.giveUpOn(attempt_.world(), move);
  // The way to a switch must not depend on the machine that the switch is wanted for.
  if (!unmet.empty())
    std::ranges::copy(machineOf(wiring_, barriers), std::back_inserter(routes_.sought));
  const auto tryActs = [&](bool isCumulative) {
    const Attempt::Mark before = attempt_.mark();
    for (const ActIndex act : actsThatOpen(barriers)) {
      if (actAndMake(act, move, barriers)) return true;
      if (!isCumulative || attempt_.world().player.death) attempt_.restore(before);
    }
    attempt_.restore(before);
    return false;
  };
  bool isMade = tryActs(false);
  if (!isMade && rested) {
    attempt_.restore(*rested);
    isMade = tryActs(false);
  }
  if (!isMade && underWay_.size() == 1 && actsThatOpen(barriers).size() > 1) isMade = tryActs(true);
  routes_.givenUp = givenUp;
  routes_.sought = sought;
  if (isMade) return true;
  attempt_.restore(start);
  // A lift that nothing brings level may still be low enough to jump onto.
  const Footing& end = places_[move.to].footing;
  if (move.kind == Move::Kind::Walk && barriers == std::vector{end.floor} &&
      places_[move.from].footing.floor != end.floor && mover_.climbOnto(end))
    return true;
  attempt_.restore(start);
  return false;
}

} // namespace adjoin::solver
