#include "tests/support/gate_level.hpp"
#include "tests/support/process.hpp"
#include "tests/viewer/viewer_rig.hpp"

#include <catch2/catch.hpp>
#include <nlohmann/json.hpp>

namespace adjoin::test::solve_test {
namespace {

namespace fs = std::filesystem;
using namespace std::chrono_literals;
using Catch::Contains;
using Words = std::vector<std::string>;

struct SolveCommand : GateLevel {
  [[nodiscard]] Finished run(Words words) const {
    words.insert(words.begin(), {"solve", "level"});
    return runAdjoin(words, folder.path());
  }
  void addLevel(const std::string& name) const {
    for (const std::string extension : {".LEV", ".INF", ".O"})
      fs::copy(folder / ("level/TEST" + extension), path() / toPath(name + extension));
  }
};

/// The viewer's modes on the gate level. Jobs run inline, and the test is the file watcher.
struct SolvingViewer : GateLevel {
  LevelMode& level() { return rig.mode<LevelMode>(); }
  const WalkthroughController& solver() { return level().solver(); }

  void runFor(std::chrono::milliseconds length, Input input = {}) {
    for (; length > 0ms; length -= 10ms) level().update(input, {10ms, 10ms, 10ms});
  }
  void catchUp() {
    do runFor(10ms);
    while (level().playback().progress());
  }
  SolveResult solve(LevelMode::SolveFrom from) {
    level().solve(from);
    runFor(10ms);
    REQUIRE(solver().walkthrough() != nullptr);
    return solver().walkthrough()->solution.result;
  }
  void reload() {
    onChange(script());
    REQUIRE(eventually([&] { return rig.modes.applyChanges(); }));
    catchUp();
  }

  std::function<void(const fs::path&)> onChange;
  ViewerRig rig{{path()}, JobRunner::Policy::Inline, [this](WatchRequest request) {
                  onChange = std::move(request.onChange);
                  return std::make_unique<FileWatch>();
                }};
};

constexpr auto fromStart = LevelMode::SolveFrom::Start;

} // namespace

TEST_CASE("solve lists the steps, and writes a scenario that passes", "[solve]") {
  const SolveCommand solve;
  solve.folder.write("tests/all.scenario", "an older walkthrough");
  const Finished result = solve.run({"-o", "tests/all.scenario"});
  CHECK(result.status == 0);
  CHECK(result.err.empty());
  CHECK_THAT(result.out, Contains("TEST: finished") && Contains("   1. ") && Contains(" in HALL") &&
                             Contains("TEST.INF:"));
  CHECK_THAT(readFile(solve.folder / "tests/all.scenario").bytes,
             Catch::EndsWith("expect complete = yes\n"));
  CHECK(runAdjoin({"test", "tests"}, solve.folder.path()).status == 0);
}

TEST_CASE("solve gives a result for each level, and the worst status", "[solve]") {
  const SolveCommand solve;
  solve.addLevel("GOOD");
  solve.jamGate();
  const auto levelsAfter = [&](int status) {
    const Finished result = solve.run({"--json"});
    CHECK(result.status == status);
    return nlohmann::json::parse(result.out).at("levels");
  };
  const nlohmann::json levels = levelsAfter(1);
  REQUIRE(levels.size() == 2);
  CHECK(levels[0].at("name") == "GOOD");
  CHECK(levels[0].at("result") == "finished");
  CHECK(levels[0].at("seconds").is_number());
  CHECK(levels[1].at("result") == "stuck");
  for (const char* key : {"text", "target", "file", "line"}) {
    CHECK(levels[0].at("steps").at(0).contains(key));
    CHECK(levels[1].at("blockers").at(0).contains(key));
  }

  CHECK_THAT(solve.run({"-o", "a.scenario"}).err, Contains("choose one with --level"));
  CHECK(solve.run({"--level", "TEST", "-o", "a.scenario"}).status == 1);
  CHECK_FALSE(fs::exists(solve.folder / "a.scenario"));

  solve.folder.write("level/GOOD.LEV", "LEV 2.1\n");
  CHECK(levelsAfter(2).size() == 1);
}

TEST_CASE("solve refuses what it cannot do, and replaces only a scenario", "[solve]") {
  const SolveCommand solve;
  const std::string script = readFile(solve.script()).bytes;
  fs::create_hard_link(solve.script(), solve.folder / "link.scenario");
  const auto [words, message] = GENERATE(table<Words, std::string>({
      {Words{"--seconds", "0"}, "more than 0"},
      {Words{"--seconds", "soon"}, "not a time"},
      {Words{"--no-objects"}, "needs the player"},
      {Words{"-o", "level/TEST.INF"}, "not replaced"},
      {Words{"-o", "level/TEST.GOL"}, "must be named .scenario"},
      {Words{"-o", "absent/a.scenario"}, "does not exist"},
      {Words{"link.scenario"}, "is a scenario"},
      {Words{"-o", "link.scenario"}, "an input is never replaced"},
      {Words{sourcePath("data/breakout").string(), "--level", "1"}, "is a 2D level"},
  }));
  const Finished result = solve.run(words);
  CHECK(result.status == 2);
  CHECK(result.out.empty());
  CHECK_THAT(result.err, Contains(message));
  CHECK(readFile(solve.script()).bytes == script);
}

TEST_CASE("The viewer plays a walkthrough as a tour", "[solve][modes]") {
  SolvingViewer viewer;
  LevelMode& level = viewer.level();
  REQUIRE(viewer.solve(fromStart) == SolveResult::Finished);
  const Solution& solution = viewer.solver().walkthrough()->solution;
  CHECK_FALSE(level.tourStep());
  level.playTour();
  CHECK(level.tourStep() == 0U);

  SECTION("to the level's end") {
    while (level.playback().now() < solution.end) viewer.runFor(10ms);
    CHECK(level.world().complete);
    CHECK(viewer.solve(LevelMode::SolveFrom::Present) == SolveResult::Finished);
    CHECK(viewer.solver().walkthrough()->solution.steps.empty());
  }
  SECTION("from any step, forwards and back") {
    for (const std::size_t step : {solution.steps.size() - 1, std::size_t{0}}) {
      level.showStep(step);
      viewer.catchUp();
      CHECK(level.playback().now() == solution.steps[step].time);
      CHECK(level.tourStep() == step);
      CHECK(level.cameraController().pose().sector == solution.steps[step].sector);
    }
  }
  SECTION("until the user takes over, and then again") {
    viewer.runFor(50ms);
    GENERATE(true, false) ? level.takeOverTour() : viewer.runFor(50ms, {.move = {0, 0, -1}});
    CHECK_FALSE(level.tourStep());
    CHECK_FALSE(level.playback().isInThePast());
    level.playTour();
    CHECK(level.tourStep() == 0U);
  }
}

TEST_CASE("The viewer tells whether the player is stuck now", "[solve][modes]") {
  SolvingViewer viewer;
  viewer.runFor(500ms);
  const Ticks now = viewer.level().playback().now();
  REQUIRE(viewer.solve(LevelMode::SolveFrom::Present) == SolveResult::Finished);
  viewer.level().playTour();
  CHECK(viewer.level().playback().destination() == now);
  viewer.catchUp();

  viewer.level().execute(parseCommand("send MASTER_OFF to GATE"));
  CHECK(viewer.solve(LevelMode::SolveFrom::Present) == SolveResult::Stuck);
  CHECK(viewer.solve(fromStart) == SolveResult::Finished);
}

TEST_CASE("A cancelled search leaves no result", "[solve][modes]") {
  SolvingViewer viewer;
  viewer.rig.press(Action::Solve);
  CHECK(viewer.solver().progress());
  viewer.level().cancelSolving();
  viewer.runFor(10ms);
  CHECK_FALSE(viewer.solver().isBusy());
  CHECK(viewer.solver().walkthrough() == nullptr);
}

TEST_CASE("A reload shows the step that no longer works, until it is mended", "[solve][modes]") {
  SolvingViewer viewer;
  REQUIRE(viewer.solve(fromStart) == SolveResult::Finished);
  viewer.jamGate();
  viewer.reload();
  CHECK(viewer.solver().brokenStep());
  CHECK_THAT(viewer.rig.takeNotices(), Contains("Step 1 of the walkthrough no longer works"));

  viewer.editScript("EVENT_MASK: 0", "EVENT_MASK: 32");
  viewer.reload();
  CHECK(viewer.solver().replay() != nullptr);
  CHECK_FALSE(viewer.solver().brokenStep());
}

} // namespace adjoin::test::solve_test
