#include "world/solve/combinations.hpp"

#include <map>

namespace adjoin::solver {

std::uint64_t scriptKeyOf(const World& world, std::span<const ElevatorIndex> elevators) {
  std::uint64_t key = 1;
  for (const ElevatorIndex index : elevators) {
    const Elevator& elevator = world.elevators[index];
    key = mixed(mixed(key, elevator.target.value()), elevator.cursor.value());
    key = mixed(key, (elevator.enabled ? 1 : 0) + (elevator.removed ? 2 : 0));
  }
  for (const Trigger& trigger : world.triggers) key = mixed(key, trigger.enabled ? 1 : 0);
  return key;
}

void raiseEventOf(World& world, const Act& act, SimOutput& out) {
  TickContext context{world, out};
  const bool isShot = act.kind == Act::Kind::Shoot ||
                      (act.kind == Act::Kind::Explode && context.dialect.game == Game::Outlaws);
  const Actor actor = isShot                           ? Actor::Projectile
                      : act.kind == Act::Kind::Explode ? Actor::Nobody
                                                       : Actor::Player;
  const EventBits lowest{act.events.raw & (~act.events.raw + 1)};
  raise(context, lowest, act.address, actor,
        act.item && world.carries(*act.item) ? act.item : std::nullopt);
}

Combination findCombination(const Playing::State& start, const Acts& all,
                            std::span<const ActIndex> acts, const Wiring& wiring,
                            std::size_t maxTries, const std::function<void()>& poll) {
  constexpr std::size_t maxWaiting = 300; // each holds a copy of the world
  constexpr std::uint64_t maxTicks = 500'000;
  std::vector<ElevatorIndex> elevators;
  for (const ActIndex act : acts)
    std::ranges::copy(wiring.effectsOf(all[act].address).elevators, std::back_inserter(elevators));
  std::ranges::sort(elevators);
  elevators.erase(std::ranges::unique(elevators).begin(), elevators.end());
  // What runs by itself would never let a try end.
  std::vector<ElevatorIndex> resting = elevators;
  std::erase_if(resting, [&](ElevatorIndex index) { return isBusy(start.world, index); });

  // A lock counts its right settings in an elevator that the switches step. So the states in which
  // such elevators are furthest on come first, and among equals the earliest.
  std::vector<ElevatorIndex> counters = resting;
  std::erase_if(counters, [&](ElevatorIndex index) {
    const Address address = start.world.loadedLevel->program.elevators[index].listening.address;
    return std::ranges::any_of(acts, [&](ActIndex act) { return all[act].address == address; });
  });
  const auto countOf = [&](const World& world) {
    int count = 0;
    for (const ElevatorIndex index : counters)
      count += std::max(world.elevators[index].lastReached.value(), 0);
    return count;
  };

  Combination found;
  const Ticks patience = start.world.tickRate().ticksAt(std::chrono::seconds{20});
  std::set seen{scriptKeyOf(start.world, resting)};
  std::multimap<int, std::pair<World, std::vector<ActIndex>>, std::greater<>> waiting;
  waiting.emplace(0, std::pair{start.world, std::vector<ActIndex>{}});
  SimOutput out{.tracing = true};
  for (std::size_t tries = 0; !waiting.empty() && tries < maxTries && found.ticks < maxTicks;) {
    const auto before = std::move(waiting.extract(waiting.begin()).mapped());
    for (const ActIndex act : acts) {
      if (!isPossible(before.first, all[act])) continue;
      poll();
      ++tries;
      auto [world, order] = before;
      order.push_back(act);
      raiseEventOf(world, all[act], out);
      bool isNew = false;
      for (const Ticks end = world.now + patience;
           !isNew && world.now < end && isAnyBusy(world, resting); ++found.ticks) {
        out.clear();
        world.tick(out);
        isNew = world.complete || std::ranges::any_of(out.arrivals, [&](Arrival each) {
                  return std::ranges::binary_search(resting, each.elevator) &&
                         !start.stopsReached.contains({each.elevator, each.stop});
                });
      }
      if (isNew) return {order, found.ticks};
      if (!seen.insert(scriptKeyOf(world, resting)).second) continue;
      const int count = countOf(world);
      waiting.emplace(count, std::pair{std::move(world), std::move(order)});
      if (waiting.size() > maxWaiting) waiting.erase(std::prev(waiting.end()));
    }
  }
  return found;
}

} // namespace adjoin::solver
