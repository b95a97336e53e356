// The frame rate of the real window, in each look and with each panel open. It needs a display.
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

void flyOutside(Desk& desk) {
  const Bounds all = Bounds::around(desk.session->world().levelAssets().level.vertices);
  const double height =
      desk.cameraController.pose().eye.y + std::min((all.high - all.low).x / 4, 500.0);
  desk.cameraController.jumpTo(*desk.session, {atHeight(all.low, height), 45, -30});
}

void startPlaying(Desk& desk) {
  retro::RetroHost& retroHost = *desk.retroHost;
  if (retroHost.showsPicker()) retroHost.back();
  retro::Controls controls;
  for (int frame = 0; frame < 2; ++frame) {
    retroHost.frame(controls, retroHost.minSize());
    controls.presses.set(static_cast<std::size_t>(retro::Button::Confirm), !retroHost.isPlaying());
  }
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
  desk.settings.look = Look::Original;
  arrange(desk);
  desk.animates = true;
  // A tab that is asked for shows in the second frame.
  for (int frame = 0; frame < 2; ++frame) app.run(App::Clock::now() + 1ms);
  state.counters["opening_ms"] = Milliseconds{platform::processTime() - opened}.count();
  app.run(App::Clock::now() + 500ms);

  for ([[maybe_unused]] const auto round : state) {
    const auto start = App::Clock::now();
    const auto startTime = platform::processTime();
    double frames = 0;
    Milliseconds longest{0};
    for (auto last = start; App::Clock::now() < start + 3s;) {
      const auto drawn = static_cast<double>(app.run(App::Clock::now() + 1ms));
      if (drawn == 0) continue;
      frames += drawn;
      const auto now = App::Clock::now();
      longest = std::max<Milliseconds>(longest, now - std::exchange(last, now));
    }
    const Milliseconds used = platform::processTime() - startTime;
    const std::chrono::duration<double> elapsed = App::Clock::now() - start;
    state.counters["fps"] = frames / elapsed.count();
    state.counters["longest_ms"] = longest.count();
    state.counters["frame_cpu_ms"] = frames > 0 ? used.count() / frames : 0;
    state.counters["core_percent"] = 100 * used / elapsed;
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

  using Arrangements = std::vector<std::pair<const char*, Arrangement>>;
  const Arrangements ofGame{{"playing", startPlaying}};
  const Arrangements ofLevel{
      {"no panels", [](Desk&) {}},
      {"smooth look", [](Desk& desk) { desk.settings.look = Look::Smooth; }},
      {"cutaway", flyOutside},
      {"Scripts and Messages", tabs("Scripts", "Messages")},
      {"INF and Console", tabs("INF", "Console")},
      {"Assets and Messages", tabs("Assets", "Messages")},
      {"Inspect and Messages", inspectFloor},
      {"map", [](Desk& desk) { desk.showsMap = true; }},
      {"paused", [](Desk& desk) { desk.playback()->setPaused(true); }},
      // Last, since a huge level's checks go on for seconds on another thread.
      {"Places and Problems", tabs("Places", "Problems")}};
  for (const auto& [name, arrange] : content.game ? ofGame : ofLevel)
    benchmark::RegisterBenchmark(name, measure, std::ref(app), content, arrange)->Iterations(1);
  benchmark::RunSpecifiedBenchmarks();
} catch (const std::exception& error) {
  adjoin::printLine(error.what());
  return 2;
}
