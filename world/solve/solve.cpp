#include "world/solve/solve.hpp"

#include "world/player/player.hpp"
#include "world/solve/remarks.hpp"

namespace adjoin {

Solution solve(const World& start, const std::function<bool(const SolveProgress&)>& keepGoing) {
  requirePlayer(start);
  solver::Search search{start, keepGoing};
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
  const bool isOnFoot =
      std::ranges::count(best->deeds, solver::Deed::Kind::Goto, &solver::Deed::kind) == 0;
  solution.result = isOnFoot ? SolveResult::Finished : SolveResult::Planned;
  solution.steps = stepsOf(*best, search.acts(), search.wiring());
  solution.commands = best->commands;
  solution.end = best->state.world.now;
  return solution;
}

} // namespace adjoin
