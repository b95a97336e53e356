// Steps a second over whole games with no input, for each level in the paths named.
#include "formats/core/path.hpp"
#include "retro/lemmings/rules/game.hpp"
#include "session/games/loaded_campaign.hpp"
#include "session/project/project.hpp"
#include "tests/support/games.hpp"

#include <benchmark/benchmark.h>

namespace adjoin::retro::lemmings {
namespace {

void playOut(benchmark::State& state, const std::shared_ptr<const GameLogic>& start) {
  std::int64_t steps = 0;
  GameOutput output;
  for ([[maybe_unused]] const auto round : state) {
    const auto game = start->clone();
    const Simulation& sim = simulationOf(*game);
    for (; !sim.endedAt; output.clear()) game->tick(output);
    steps += sim.stepsTaken;
  }
  state.counters["steps"] = {static_cast<double>(steps), benchmark::Counter::kAvgIterations};
  state.counters["steps_per_s"] = {static_cast<double>(steps), benchmark::Counter::kIsRate};
}

} // namespace
} // namespace adjoin::retro::lemmings

int main(int argc, char** argv) try {
  using namespace adjoin;
  using namespace adjoin::retro;
  benchmark::Initialize(&argc, argv);
  Diagnostics ignored;
  const auto paths = toPaths(std::vector<std::string>(argv + 1, argv + argc));
  test::registerGames();
  const auto campaign = Project{paths, ignored}.choose("", ignored).campaign;
  if (!campaign || campaign->type->name != "lemmings")
    throw std::runtime_error{"name some Lemmings levels"};
  for (const LevelIndex level : campaign->levels().indices()) {
    const std::shared_ptr<const GameLogic> start = campaign->contents->start(level, ignored);
    benchmark::RegisterBenchmark(campaign->levels()[level].name.c_str(), lemmings::playOut, start)
        ->Unit(benchmark::kMillisecond);
  }
  benchmark::RunSpecifiedBenchmarks();
} catch (const std::exception& error) {
  fmt::print(stderr, "{}\n", error.what());
  return 2;
}
