// The frame rate of the real window, in each look and with each panel open. It needs a display.
//
//     xvfb-run -s "-screen 0 1280x720x24" bench_window PATH...

#include "viewer/app.hpp"
#include "viewer/platform.hpp"

#include "formats/core/path.hpp"
#include "tests/support/games.hpp"

#include <benchmark/benchmark.h>

namespace adjoin {
namespace {

using namespace std::chrono_literals;

using Arrangement = std::function<void(Mode&)>;

LevelMode& levelOf(Mode& mode) { return dynamic_cast<LevelMode&>(mode); }

Arrangement tabs(const char* side, const char* bottom) {
  return [=](Mode& mode) {
    levelOf(mode).showTab(side);
    levelOf(mode).showTab(bottom);
  };
}

Arrangement key(Action action) {
  return [=](Mode& mode) { mode.handle(action); };
}

/// Selects the listener that has most links, as the hardest to draw.
Arrangement selecting(const char* tab, std::optional<Action> map = {}) {
  return [=](Mode& mode) {
    LevelMode& level = levelOf(mode);
    const CauseGraph graph{level.content().loadedLevel};
    const auto& listeners = level.loadedLevel().program.listeners;
    const auto busiest = std::ranges::max_element(listeners, {}, [&](const auto& each) {
      return graph.into(each.first).size() + graph.outOf(each.first).size();
    });
    level.select(busiest == listeners.end() ? Address::of(SectorIndex{0}) : busiest->first);
    for (const char* each : {"Goals", "Messages", tab}) level.showTab(each);
    if (map) level.handle(*map);
  };
}

void flyOutside(Mode& mode) {
  LevelMode& level = levelOf(mode);
  const Bounds all = Bounds::around(level.world().levelAssets().level.vertices);
  const double height =
      level.cameraController().pose().eye.y + std::min((all.high - all.low).x / 4, 500.0);
  level.jumpTo({atHeight(all.low, height), 45, -30});
}

void startPlaying(Mode& mode) {
  retro::RetroHost& retroHost = dynamic_cast<RetroMode&>(mode).host();
  if (retroHost.showsPicker()) retroHost.back();
  retro::Controls controls;
  for (int frame = 0; frame < 2; ++frame) {
    retroHost.frame(controls, retroHost.minSize());
    controls.presses.set(static_cast<std::size_t>(retro::Button::Confirm), !retroHost.isPlaying());
  }
}

using Milliseconds = std::chrono::duration<double, std::milli>;

bool nextStep(App& app) {
  app.waitForWork();
  return app.step();
}

/// From the level's start, and with nothing kept from the last arrangement.
void measure(benchmark::State& state, App& app, const Content& content,
             const Arrangement& arrange) {
  using Clock = std::chrono::steady_clock;
  const Services services = app.mode()->services();
  const auto opened = platform::processTime();
  if (auto* level = dynamic_cast<LevelMode*>(app.mode());
      level != nullptr && level->mapPlace() != MapPlace::Hidden)
    level->handle(level->mapPlace() == MapPlace::Alone ? Action::Map : Action::MapBeside);
  services.loader.open(content);
  app.step();
  services.notices = {};
  services.settings.workbench = false;
  services.settings.look = Look::Original;
  arrange(*app.mode());
  // A tab that is asked for shows in the second frame.
  for (int frames = 0; frames < 2;) frames += nextStep(app) ? 1 : 0;
  state.counters["opening_ms"] = Milliseconds{platform::processTime() - opened}.count();
  for (const auto end = Clock::now() + 500ms; Clock::now() < end;) nextStep(app);

  for ([[maybe_unused]] const auto round : state) {
    const auto start = Clock::now();
    const auto startTime = platform::processTime();
    double frames = 0;
    Milliseconds longest{0};
    for (auto last = start; Clock::now() < start + 3s;) {
      if (!nextStep(app)) continue;
      ++frames;
      const auto now = Clock::now();
      longest = std::max<Milliseconds>(longest, now - std::exchange(last, now));
    }
    const Milliseconds used = platform::processTime() - startTime;
    const std::chrono::duration<double> elapsed = Clock::now() - start;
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
  test::registerGames();
  SettingsFile unkept{"/"}; // cannot be read, and so is never written
  const Content content =
      openContent({toPaths(std::vector<std::string>(argv + 1, argv + argc))}, {});
  JobRunner jobs{JobRunner::Policy::Threads};
  App app{unkept, {.muted = true}, {}, jobs, Job{content}};
  app.step();

  using Arrangements = std::vector<std::pair<const char*, Arrangement>>;
  const Arrangements ofGame{{"playing", startPlaying}};
  const Arrangements ofLevel{
      {"no panels", [](Mode&) {}},
      {"smooth look", key(Action::Look)},
      {"cutaway", flyOutside},
      {"Scripts and Messages", tabs("Scripts", "Messages")},
      {"INF and Console", tabs("INF", "Console")},
      {"Inspect and Messages", selecting("Inspect")},
      {"map", key(Action::Map)},
      {"map and Graph", selecting("Graph", Action::Map)},
      {"view, map and Graph", selecting("Graph", Action::MapBeside)},
      {"Assets and Messages", tabs("Assets", "Messages")},
      {"paused", key(Action::Pause)},
      // Last, since a huge level's checks go on for seconds on another thread.
      {"Places and Problems", tabs("Places", "Problems")}};
  for (const auto& [name, arrange] : content.game ? ofGame : ofLevel)
    benchmark::RegisterBenchmark(name, measure, std::ref(app), content, arrange)->Iterations(1);
  benchmark::RunSpecifiedBenchmarks();
} catch (const std::exception& error) {
  adjoin::printLine(error.what());
  return 2;
}
