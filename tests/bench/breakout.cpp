// How fast breakout runs, reads and draws.
//
//     bench_breakout PATH

#include "formats/core/path.hpp"
#include "retro/breakout/files/ron_file.hpp"
#include "retro/breakout/rules/game.hpp"
#include "retro/breakout/view/view.hpp"
#include "session/games/loaded_campaign.hpp"
#include "session/project/project.hpp"
#include "tests/support/games.hpp"

#include <benchmark/benchmark.h>

namespace adjoin::retro::breakout {
namespace {

std::unique_ptr<GameLogic> playingItself(const LoadedCampaign& campaign, LevelIndex level) {
  Diagnostics ignored;
  GameOutput out;
  Tokens seed{"1"};
  auto game = campaign.contents->start(level, ignored);
  game->execute(std::ranges::find(verbs, "autoplay") - verbs.begin(), seed, out);
  return game;
}

/// Up to a minute from each level, with the automatic paddle's own time counted too.
void play(benchmark::State& state, const LoadedCampaign* campaign) {
  constexpr Ticks minute = tickRate.ticksAt(std::chrono::minutes{1});
  GameOutput out;
  GameTime played{};
  for ([[maybe_unused]] const auto round : state) {
    for (const LevelIndex level : campaign->levels().indices()) {
      const auto game = playingItself(*campaign, level);
      const State& now = static_cast<const BreakoutLogic&>(*game).state();
      while (now.now < minute && now.ending == Ending::NotYet) {
        game->tick(out);
        out.clear();
      }
      played += tickRate.timeOf(now.now);
    }
  }
  state.counters["game_seconds"] = {inSeconds(played), benchmark::Counter::kIsRate};
}

void draw(benchmark::State& state, const LoadedCampaign* campaign) {
  Diagnostics ignored;
  const auto game = playingItself(*campaign, campaign->contents->first);
  const auto view = viewType.make(campaign->gameFiles, ignored);
  Canvas canvas{view->minSize()};
  for ([[maybe_unused]] const auto round : state) view->draw(*game, {}, canvas);
}

void parse(benchmark::State& state) {
  const File file{"level.ron", writeRon({})};
  Diagnostics ignored;
  for ([[maybe_unused]] const auto round : state) benchmark::DoNotOptimize(readRon(file, ignored));
}

} // namespace
} // namespace adjoin::retro::breakout

int main(int argc, char** argv) try {
  using namespace adjoin;
  using namespace adjoin::retro;
  benchmark::Initialize(&argc, argv);
  Diagnostics diagnostics;
  const auto paths = toPaths(std::vector<std::string>(argv + 1, argv + argc));
  test::registerGames();
  const auto campaign = Project{paths, diagnostics}.choose("", diagnostics).campaign;
  if (!campaign || campaign->type != &breakout::gameType)
    throw std::runtime_error{"name a MAP or RON levels"};
  benchmark::RegisterBenchmark("play", breakout::play, campaign.get())
      ->Unit(benchmark::kMillisecond);
  benchmark::RegisterBenchmark("draw", breakout::draw, campaign.get())
      ->Unit(benchmark::kMicrosecond);
  benchmark::RegisterBenchmark("read_ron", breakout::parse)->Unit(benchmark::kMicrosecond);
  benchmark::RunSpecifiedBenchmarks();
} catch (const std::exception& error) {
  std::fprintf(stderr, "%s\n", error.what());
  return 2;
}
