// The search's means that do acts again: a lift's further stops, and the dials of a lock.

#include "world/solve/combinations.hpp"
#include "world/solve/search.hpp"

namespace adjoin::solver {

using namespace std::chrono_literals;

/// Every stop may have been reached, and yet a door never open with the player near or its lift
/// there. This explores as if each act that borders on the unknown were done again and again.
bool Search::exploreRepeats() {
  constexpr int maxRepeats = 8;
  const std::size_t sectors = places_.sectorsReached();
  const World& now = attempt_.world();
  const auto isUnknown = [&](const Wall& wall) {
    return wall.adjoin && places_.in(wall.adjoin.sector).empty();
  };
  const auto isAtFrontier = [&](const Effects::Reshaped& each) {
    return !places_.near(each.sector).empty() &&
           (places_.in(each.sector).empty() ||
            std::ranges::any_of(now.geometry.walls(each.sector), isUnknown));
  };
  for (const ActIndex index : acts_.indices()) {
    const Act& act = acts_[index];
    if (act.object || act.approaches.empty() || !isPossible(now, act)) continue;
    const Effects& effects = wiring_.effectsOf(act.address);
    if (std::ranges::none_of(effects.reshaped, isAtFrontier)) continue;
    World world = now;
    SimOutput out{.tracing = true};
    std::set<std::uint64_t> seen;
    for (int repeats = 0;
         repeats < maxRepeats && seen.insert(scriptKeyOf(world, effects.elevators)).second;
         ++repeats) {
      raiseEventOf(world, act, out);
      for (const Ticks end = world.now + world.tickRate().ticksAt(30s);
           world.now < end && isAnyBusy(world, effects.elevators);) {
        out.clear();
        world.tick(out);
        attempt_.countTick();
        for (const Arrival arrival : out.arrivals) {
          if (std::ranges::count(effects.elevators, arrival.elevator) != 0)
            places_.update(world, wiring_.sectorsOf(arrival.elevator));
        }
      }
    }
  }
  return places_.sectorsReached() > sectors;
}

bool Search::repeatAnAct() {
  routes_.measure(attempt_.world(), here_);
  for (const ActIndex index : acts_.indices()) {
    const Act& act = acts_[index];
    const auto isNear = [&](MoveIndex move) {
      return routes_.costTo(places_[move].from) < HUGE_VAL;
    };
    if (act.object || failed_.contains(index) || attempt_.playing.state.timesDone[index] > 30 ||
        !isPossible(attempt_.world(), act) || !couldBeNew(act) ||
        std::ranges::none_of(act.approaches, isNear)) {
      continue;
    }
    if (findCombination(attempt_.playing.state, acts_, {&index, 1}, wiring_, 1, [this] {
          poll();
        }).acts.empty())
      continue;
    const std::size_t before = progress_;
    if (pursue({index}) && before == progress_) failed_.insert(index);
    return true;
  }
  return false;
}

/// Switches that have each been turned through all their settings may be a combination lock, which
/// is best opened before leaving it.
bool Search::tryLockAtHand() {
  constexpr double reach = 40;
  if (goals_.empty()) return false;
  const ActIndex latest = goals_.back().act;
  if (attempt_.playing.state.timesDone[latest] < 3 || toRepeat_.contains(latest) ||
      !locksTried_.insert(latest).second)
    return false;
  waitForLatestAct();
  if (!tryCombinations(wiring_.effectsOf(acts_[latest].address).elevators, reach)) return false;
  toRepeat_.clear(); // turning a switch again would shut the lock
  return true;
}

bool Search::tryAllCombinations() {
  std::vector<ElevatorIndex> all;
  std::ranges::copy(attempt_.world().elevators.indices(), std::back_inserter(all));
  return tryCombinations(all, HUGE_VAL);
}

/// Looks for an order of the switches within `reach` that takes any of the elevators to a new stop.
bool Search::tryCombinations(std::span<const ElevatorIndex> elevators, double reach) {
  constexpr std::size_t maxActs = 12;
  constexpr std::size_t maxTries = 4000;
  const World& world = attempt_.world();
  routes_.measureUntil(world, here_, [&](PlaceIndex, double cost) { return cost > reach; });
  std::set<std::vector<ActIndex>> groups;
  for (const ElevatorIndex elevator : elevators) {
    const auto stops = world.elevators[elevator].stopValues.indices();
    const auto isReached = [&](StopIndex stop) {
      return attempt_.playing.state.stopsReached.contains({elevator, stop});
    };
    if (world.elevators[elevator].removed || std::ranges::all_of(stops, isReached)) continue;
    std::vector<ActIndex> group;
    for (const ActIndex index : acts_.indices()) {
      const Act& act = acts_[index];
      const auto isNear = [&](MoveIndex move) {
        return routes_.costTo(places_[move].from) < reach;
      };
      const auto isSameSwitch = [&](ActIndex other) { return acts_[other].address == act.address; };
      if (!act.object && std::ranges::any_of(act.approaches, isNear) &&
          std::ranges::none_of(group, isSameSwitch) &&
          std::ranges::count(wiring_.effectsOf(act.address).elevators, elevator) != 0 &&
          group.size() < maxActs) {
        group.push_back(index);
      }
    }
    if (group.size() > (reach < HUGE_VAL ? 1U : 0U)) groups.insert(group);
  }
  for (const auto& group : groups) {
    const auto order =
        findCombination(attempt_.playing.state, acts_, group, wiring_, maxTries, [this] {
          poll();
        }).acts;
    const std::size_t reached = attempt_.playing.state.stopsReached.size();
    if (order.empty()) continue;
    const History before{attempt_.playing, goals_, checkpoints_};
    const auto givenUp = routes_.givenUp;
    for (const ActIndex act : order) {
      if (!pursue({act, true})) break;
    }
    if (attempt_.playing.state.stopsReached.size() > reached) return true;
    resume(before);
    routes_.givenUp = givenUp;
  }
  return false;
}

} // namespace adjoin::solver
