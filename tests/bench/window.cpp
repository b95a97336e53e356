// The processor time of a frame in the real window, with each panel open. It needs a display.
//
//     xvfb-run -s "-screen 0 1280x720x24" bench_window PATH...

#include "viewer/app.hpp"

#include <benchmark/benchmark.h>

namespace adjoin {
namespace {

using namespace std::chrono_literals;

using Arrangement = std::function<void(Desk&)>;

Arrangement tabs(const char* side, const char* bottom) {
  return [=](Desk& desk) {
    desk.showTab(side);
    desk.showTab(bottom);
  };
}

void inspectFloor(Desk& desk) {
  desk.showTab("Messages");
  desk.select(Surface::of(SectorIndex{0}, Surface::Kind::Floor));
}

using Milliseconds = std::chrono::duration<double, std::milli>;

/// From the level's start, and with nothing kept from the last arrangement.
void measure(benchmark::State& state, App& app, const Content& content,
             const Arrangement& arrange) {
  Desk& desk = app.desk();
  const auto opened = platform::processTime();
  desk.adopt(content, false);
  desk.notices.clear();
  desk.settings.workbench = desk.showsMap = false;
  arrange(desk);
  // A tab that is asked for shows in the second frame.
  for (int frame = 0; frame < 2; ++frame) app.run(App::Clock::now() + 1ms);
  state.counters["opening_ms"] = Milliseconds{platform::processTime() - opened}.count();
  app.run(App::Clock::now() + 500ms);

  for ([[maybe_unused]] const auto round : state) {
    const auto start = App::Clock::now();
    const auto startTime = platform::processTime();
    const auto frames = static_cast<double>(app.run(start + 2s));
    const Milliseconds used = platform::processTime() - startTime;
    state.counters["frames"] = frames;
    state.counters["frame_cpu_ms"] = frames > 0 ? used.count() / frames : 0;
    state.counters["core_percent"] = 100 * used / (App::Clock::now() - start);
  }
}

} // namespace
} // namespace adjoin

int main(int argc, char** argv) try {
  using namespace adjoin;
  benchmark::Initialize(&argc, argv);
  SettingsFile unkept{"/"}; // cannot be read, and so is never written
  App app{unkept, {.muted = true}, {}};
  app.desk().notices.clear();
  const Content content = openContent({{argv + 1, argv + argc}}, {});

  const std::vector<std::pair<const char*, Arrangement>> arrangements{
      {"no panels", [](Desk&) {}},
      {"Scripts and Messages", tabs("Scripts", "Messages")},
      {"INF and Console", tabs("INF", "Console")},
      {"Assets and Messages", tabs("Assets", "Messages")},
      {"Inspect and Messages", inspectFloor},
      {"map", [](Desk& desk) { desk.showsMap = true; }},
      {"paused", [](Desk& desk) { desk.transport()->setPaused(true); }},
      // Last, since a huge level's checks go on for seconds on another thread.
      {"Places and Problems", tabs("Places", "Problems")}};
  for (const auto& [name, arrange] : arrangements)
    benchmark::RegisterBenchmark(name, measure, std::ref(app), content, arrange)->Iterations(1);
  benchmark::RunSpecifiedBenchmarks();
} catch (const std::exception& error) {
  adjoin::printLine(error.what());
  return 2;
}
