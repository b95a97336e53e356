// What an author waits for in the viewer, beyond what `adjoin bench` measures.
//
//     bench_workbench PATH...

#include "session/reload/content.hpp"
#include "session/playback/session.hpp"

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
Session halfAnHour(const std::shared_ptr<const Stage>& stage) {
  Session session{stage};
  std::vector<std::string> targets;
  for (const auto& [address, listeners] : stage->program.listeners) {
    targets.push_back(stage->scenery->addresses.describe(address));
  }
  std::minstd_rand random;
  while (session.scheduler().time() < 30min) {
    for (int frame = 0; frame < 10; ++frame) session.advance(200ms, 1h);
    static_cast<void>(session.takeNews());
    if (targets.empty()) continue;
    session.give(
        commands::Event{EventBits::all(), targets[random() % targets.size()], Actor::Player});
  }
  return session;
}

void seek(benchmark::State& state, const std::shared_ptr<const Stage>& stage) {
  const double before = megabytesInUse();
  Session session = halfAnHour(stage);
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

void replay(benchmark::State& state, const std::shared_ptr<const Stage>& stage) {
  Session session = halfAnHour(stage);
  for ([[maybe_unused]] const auto round : state) {
    for (session.replaceStage(stage); session.progress();) session.advance({}, 10ms);
  }
}

} // namespace
} // namespace adjoin

int main(int argc, char** argv) try {
  benchmark::Initialize(&argc, argv);
  const auto stage = adjoin::openContent({{argv + 1, argv + argc}}, {}).stage;
  benchmark::RegisterBenchmark("seek in 30 minutes", adjoin::seek, stage)
      ->Iterations(200)
      ->Unit(benchmark::kMillisecond);
  benchmark::RegisterBenchmark("replay 30 minutes", adjoin::replay, stage)
      ->Iterations(2)
      ->Unit(benchmark::kMillisecond);
  benchmark::RunSpecifiedBenchmarks();
} catch (const std::exception& error) {
  adjoin::printLine(error.what());
  return 2;
}
