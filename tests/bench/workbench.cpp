// What an author waits for in the viewer, beyond what `adjoin bench` measures.
//
//     bench_workbench PATH...

#include "formats/core/path.hpp"
#include "session/playback/level_playback.hpp"
#include "session/reload/content.hpp"
#include "viewer/modes/level_analysis.hpp"
#include "viewer/options.hpp"

#include <benchmark/benchmark.h>

#include <malloc.h>

#include <random>

namespace adjoin {
namespace {

using namespace std::chrono_literals;

double megabytesInUse() {
  const auto heap = mallinfo2();
  return static_cast<double>(heap.uordblks + heap.hblkhd) / (1 << 20);
}

/// Half an hour in which a random listener is set off every two seconds.
LevelPlayback halfAnHour(const std::shared_ptr<const LoadedLevel>& loadedLevel) {
  LevelPlayback session{loadedLevel};
  std::vector<std::string> targets;
  for (const auto& [address, listeners] : loadedLevel->program.listeners) {
    targets.push_back(loadedLevel->levelAssets->addresses.describe(address));
  }
  std::minstd_rand random;
  while (session.scheduler().time() < 30min) {
    for (int frame = 0; frame < 10; ++frame) session.advance(200ms, 1h);
    static_cast<void>(session.takeOutput());
    if (targets.empty()) continue;
    session.execute(
        commands::Event{EventBits::all(), targets[random() % targets.size()], Actor::Player});
  }
  return session;
}

void seek(benchmark::State& state, const std::shared_ptr<const LoadedLevel>& loadedLevel) {
  const double before = megabytesInUse();
  LevelPlayback session = halfAnHour(loadedLevel);
  state.counters["history_mb"] = megabytesInUse() - before;

  std::minstd_rand random;
  std::chrono::duration<double, std::milli> worst{};
  for ([[maybe_unused]] const auto round : state) {
    const auto start = std::chrono::steady_clock::now();
    session.seek({static_cast<std::int64_t>(random()) % session.scheduler().horizon().count}, 1h);
    worst = std::max<decltype(worst)>(worst, std::chrono::steady_clock::now() - start);
  }
  state.counters["worst_ms"] = worst.count();
}

void replay(benchmark::State& state, const std::shared_ptr<const LoadedLevel>& loadedLevel) {
  LevelPlayback session = halfAnHour(loadedLevel);
  for ([[maybe_unused]] const auto round : state) {
    for (session.replaceLevel(loadedLevel); session.progress();) session.advance({}, 10ms);
  }
}

void analyse(benchmark::State& state, const std::shared_ptr<const LoadedLevel>& loadedLevel) {
  for ([[maybe_unused]] const auto round : state)
    benchmark::DoNotOptimize(LevelAnalysis{loadedLevel}.goals.keys.size());
}

/// Each round answers every keystroke of some queries, of which the first letters match most.
void search(benchmark::State& state, const std::shared_ptr<const LoadedLevel>& loadedLevel) {
  const LevelAnalysis analysis{loadedLevel};
  std::chrono::duration<double, std::milli> worst{};
  for ([[maybe_unused]] const auto round : state) {
    for (const std::string_view query : {"elevator door", "stop: 1 hold", "@1234", "not there"}) {
      for (std::size_t typed = 0; typed <= query.size(); ++typed) {
        const auto start = std::chrono::steady_clock::now();
        benchmark::DoNotOptimize(analysis.search.find(query.substr(0, typed), 50).size());
        worst = std::max<decltype(worst)>(worst, std::chrono::steady_clock::now() - start);
      }
    }
  }
  state.counters["worst_ms"] = worst.count();
}

} // namespace
} // namespace adjoin

int main(int argc, char** argv) try {
  benchmark::Initialize(&argc, argv);
  const auto loadedLevel =
      adjoin::openContent({adjoin::toPaths(std::vector<std::string>(argv + 1, argv + argc))}, {})
          .loadedLevel;
  benchmark::RegisterBenchmark("seek in 30 minutes", adjoin::seek, loadedLevel)
      ->Iterations(200)
      ->Unit(benchmark::kMillisecond);
  benchmark::RegisterBenchmark("replay 30 minutes", adjoin::replay, loadedLevel)
      ->Iterations(2)
      ->Unit(benchmark::kMillisecond);
  benchmark::RegisterBenchmark("analyse", adjoin::analyse, loadedLevel)
      ->Iterations(5)
      ->Unit(benchmark::kMillisecond);
  benchmark::RegisterBenchmark("search", adjoin::search, loadedLevel)
      ->Iterations(5)
      ->Unit(benchmark::kMillisecond);
  benchmark::RunSpecifiedBenchmarks();
} catch (const std::exception& error) {
  adjoin::printLine(error.what());
  return 2;
}
