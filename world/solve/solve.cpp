#include "world/solve/solve.hpp"

#include "world/inf/tick_context.hpp"
#include "world/player/player.hpp"
#include "world/solve/remarks.hpp"

namespace adjoin {
namespace {

/// Whether the elevator changes only how the level looks. A flickering light does not count, since
/// it shares its random numbers with generators, and nor does a sign that scrolls out of reach.
bool isDecoration(const Level& level, const ElevatorDef& def) {
  const auto hasEffect = [](const Stop& stop) {
    return !stop.sends.empty() || !stop.adjoins.empty() || stop.wait.kind == Wait::Kind::Complete;
  };
  const auto scrollsSign = [&](SectorIndex sector) {
    return std::ranges::any_of(level.wallsOf(sector), [&](const Wall& wall) {
      return wall.has(level.dialect->wall.scrolls.back());
    });
  };
  if (def.speed < 0 || std::ranges::any_of(def.stops, hasEffect)) return false;
  if (def.drive == Drive::ScrollWalls) return std::ranges::none_of(drivenSectors(def), scrollsSign);
  return isVisual(def.drive) && (!scrollsFlat(def.drive) || def.carries.none());
}

/// Most of a tick goes on lights and textures, which make no difference to a way through.
World withoutDecoration(World world) {
  SimOutput none;
  TickContext context{world, none};
  interruptAll(context);
  for (const ElevatorIndex index : world.elevators.indices()) {
    if (isDecoration(world.geometry.level(), world.loadedLevel->program.elevators[index]))
      world.elevators[index].removed = true;
  }
  return world;
}

} // namespace

Solution solve(const World& start, const std::function<bool(const SolveProgress&)>& keepGoing,
               SolveRound round) {
  requirePlayer(start);
  solver::Search search{withoutDecoration(start), round, keepGoing};
  if (!search.wiring().hasEnding()) return {.result = SolveResult::NoEnding};
  Solution solution;
  try {
    if (search.run()) search.shorten();
  } catch (const solver::SearchStopped&) {
    solution.wasStopped = true;
  }
  const auto& best = search.best();
  if (!best) {
    solution.blockers = blockersOf(search);
    return solution;
  }
  solution.result = gotosIn(*best) == 0 ? SolveResult::Finished : SolveResult::Planned;
  solution.steps = stepsOf(*best, search.acts(), search.wiring());
  solution.commands = best->commands;
  solution.end = best->state.world.now;
  return solution;
}

} // namespace adjoin
