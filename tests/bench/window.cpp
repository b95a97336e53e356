// The real window's longest stalls, and its frame rate in each look and with each panel open. It
// needs a display.
//
//     xvfb-run -s "-screen 0 1280x720x24" bench_window PATH...

#include "viewer/app.hpp"
#include "viewer/platform.hpp"

#include "formats/core/path.hpp"
#include "formats/core/real_path.hpp"
#include "tests/support/games.hpp"

#include <benchmark/benchmark.h>

#include <ctime>
#include <fstream>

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

/// Closes a file that was opened for writing, which the viewer takes for a save. It is unchanged.
void save(const std::string& file) {
  if (isFile(toPath(file))) std::ofstream{toPath(file), std::ios::app}.close();
}

void saveScript(Mode& mode) { save(levelOf(mode).loadedLevel().program.file); }
void saveLevel(Mode& mode) { save(levelOf(mode).world().levelAssets().level.file); }
void openAgain(Mode& mode) { mode.open(mode.content().options); }

using Clock = std::chrono::steady_clock;
using Milliseconds = std::chrono::duration<double, std::milli>;

Milliseconds threadTime() {
  timespec time{};
  clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
  return std::chrono::seconds{time.tv_sec} + std::chrono::nanoseconds{time.tv_nsec};
}

bool nextStep(App& app) {
  app.waitForWork();
  return app.step();
}

/// The longest step, by the clock and by the main thread's processor time, which a busy machine
/// changes less.
struct Stall {
  Milliseconds wall{0};
  Milliseconds cpu{0};
};

/// Steps until nothing has been under way in the background for a second.
Stall settle(App& app, JobRunner& jobs) {
  Stall longest;
  for (auto end = Clock::now() + 1s; Clock::now() < end;) {
    app.waitForWork();
    const auto start = Clock::now();
    const Milliseconds startTime = threadTime();
    app.step();
    longest = {std::max<Milliseconds>(longest.wall, Clock::now() - start),
               std::max(longest.cpu, threadTime() - startTime)};
    if (jobs.isBusy()) end = Clock::now() + 1s;
  }
  return longest;
}

void closePanels(Mode& mode) {
  auto* level = dynamic_cast<LevelMode*>(&mode);
  if (level == nullptr) return;
  if (level->mapPlace() != MapPlace::Hidden)
    level->handle(level->mapPlace() == MapPlace::Alone ? Action::Map : Action::MapBeside);
  if (level->showsSearch()) level->closeSearch();
  if (level->showsWorkbench()) level->handle(Action::Workbench);
  if (level->camera().lamp) level->handle(Action::Lamp);
  mode.services().notices = {};
  mode.services().settings.workbench = false;
  mode.services().settings.look = Look::Original;
}

/// Lets the window settle after each of `events`, and reports on the last.
void measureStall(benchmark::State& state, App& app, JobRunner& jobs,
                  const std::vector<Arrangement>& events) {
  if (app.mode() != nullptr) closePanels(*app.mode());
  for ([[maybe_unused]] const auto round : state) {
    Stall longest = settle(app, jobs);
    for (const Arrangement& event : events) {
      event(*app.mode());
      longest = settle(app, jobs);
    }
    state.counters["stall_ms"] = longest.wall.count();
    state.counters["stall_cpu_ms"] = longest.cpu.count();
  }
}

/// From the level's start, and with nothing kept from the last arrangement.
void measure(benchmark::State& state, App& app, JobRunner& jobs, const Arrangement& arrange) {
  if (app.mode() == nullptr) settle(app, jobs);
  const auto opened = platform::processTime();
  closePanels(*app.mode());
  app.mode()->services().loader.open(app.mode()->content());
  app.step();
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
  Content content = openContent({toPaths(std::vector<std::string>(argv + 1, argv + argc))}, {});
  JobRunner jobs{JobRunner::Policy::Threads};
  const bool isGame = content.game != nullptr;
  App app{unkept, {.muted = true}, {}, jobs, Job{std::move(content)}};

  // The first three are of things that happen only once. Saves need a level in loose files.
  const std::vector<std::pair<std::string, std::vector<Arrangement>>> stalls{
      {"start", {}},
      {"smooth look", {key(Action::Look)}},
      {"lamp in the smooth look", {key(Action::Look), key(Action::Lamp)}},
      {"opening", {openAgain}},
      {"saved INF", {saveScript}},
      {"saved level", {saveLevel}},
      {"map", {key(Action::Map)}},
      {"saved level under the map", {key(Action::Map), saveLevel}},
      {"search", {key(Action::Search)}},
      {"Scripts and Messages", {tabs("Scripts", "Messages")}},
      {"Objects and INF", {tabs("Objects", "INF")}},
      {"Goals and Graph", {selecting("Graph")}},
      {"Assets", {tabs("Assets", "Console")}},
      {"saved INF under the panels", {tabs("Scripts", "INF"), saveScript}},
      {"Places and Problems", {tabs("Places", "Problems")}},
      {"restart", {key(Action::Restart)}},
      {"cutaway", {flyOutside}}};
  for (const auto& [name, events] : std::span{stalls}.first(isGame ? 1 : stalls.size())) {
    benchmark::RegisterBenchmark(("stall: " + name).c_str(), measureStall, std::ref(app),
                                 std::ref(jobs), events)
        ->Iterations(1);
  }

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
  for (const auto& [name, arrange] : isGame ? ofGame : ofLevel)
    benchmark::RegisterBenchmark(name, measure, std::ref(app), std::ref(jobs), arrange)
        ->Iterations(1);
  benchmark::RunSpecifiedBenchmarks();
} catch (const std::exception& error) {
  adjoin::printLine(error.what());
  return 2;
}
