#include "session/scenario/scenario_writer.hpp"
#include "session/solve/walkthrough_replay.hpp"
#include "tests/support/gate_level.hpp"

#include <catch2/catch.hpp>

namespace adjoin::test::walkthrough_test {
namespace {

using namespace std::chrono_literals;
using Catch::Contains;

/// The gate level, and a walkthrough of it that does not depend on the search.
struct KnownWay : GateLevel {
  KnownWay() {
    add(0, "walk forward yaw 90");
    add(145, "use");
  }

  void add(std::int64_t tick, std::string_view line) {
    auto& commands = walkthrough.solution.commands;
    commands.insert(std::ranges::upper_bound(commands, Ticks{tick}, {}, &Recorded<Command>::tick),
                    {Ticks{tick}, parseCommand(line)});
  }
  [[nodiscard]] Solution confirm() const { return confirmed(walkthrough, content).solution; }
  [[nodiscard]] WalkthroughReplay replay() const {
    return {walkthrough, openContent({{path()}}, {}).loadedLevel};
  }

  Content content = openContent({{path()}}, {});
  Walkthrough walkthrough{
      .solution = {.result = SolveResult::Finished,
                   .steps = {{{"Open GATE."}, {145}}, {{"Enter\nEXIT."}, {600}}},
                   .end = {600}}};
};

} // namespace

TEST_CASE("A walkthrough's scenario has each step as a comment, and marks a goto", "[solve]") {
  KnownWay way;
  way.add(400, "goto 25,-6,5,90,0");
  CHECK(scenarioOf(way.walkthrough, way.content, way.folder.path()) ==
        "open level --level TEST\nwalk forward yaw 90\nat 0.996\n# 1. Open GATE.\nuse\nat 2.747\n"
        "goto 25,-6,5,90,0  # no way on foot was found\nat 4.12\n# 2. Enter?EXIT.\n"
        "expect player.alive = yes\nexpect complete = yes\n");
}

TEST_CASE("Only a replay from the files makes a walkthrough finished", "[solve]") {
  KnownWay way;
  const auto whyStuck = [&] {
    const Solution solution = way.confirm();
    CHECK(solution.result == SolveResult::Stuck);
    CHECK(solution.commands.empty());
    return solution.blockers.at(0).text;
  };
  REQUIRE(way.confirm().result == SolveResult::Finished);

  SECTION("not when the files have changed since they were loaded") {
    way.jamGate();
    CHECK_THAT(whyStuck(), Contains("fresh load") && Contains("complete"));
  }
  SECTION("not when the player dies on the way") {
    way.walkthrough.before.commands = {{{}, parseCommand("goto 5,-600,5,90,0")}};
    way.folder.write("level/TEST.LEV", replaced(readFile(way.path() / "TEST.LEV").bytes,
                                                "ALTITUDE -40", "ALTITUDE -700"));
    way.add(1500, "use");
    way.walkthrough.solution.end = {2000};
    CHECK_THAT(whyStuck(), Contains("player.alive"));
  }
  SECTION("not with an act that a player cannot do") {
    const std::string line = GENERATE("send NEXT_STOP to GATE", "explode 5,-5,5");
    way.add(500, line);
    CHECK_THAT(whyStuck(), Contains("a player cannot"));
  }
  SECTION("and a goto makes it planned") {
    way.add(400, "goto 25,-6,5,90,0");
    CHECK(way.confirm().result == SolveResult::Planned);
  }
}

TEST_CASE("A second thread does not change the walkthrough", "[solve]") {
  const Content content = openContent({{sourcePath("data/dark-forces")}}, {});
  const auto scenarioWith = [&](std::optional<std::chrono::seconds> secondThreadAfter) {
    const Walkthrough found =
        solveLevel(content, {.timeLimit = 1h, .secondThreadAfter = secondThreadAfter});
    CHECK(found.solution.result == SolveResult::Finished);
    return scenarioOf(found, content, sourcePath("data"));
  };
  CHECK(scenarioWith(0s) == scenarioWith(std::nullopt));
}

TEST_CASE("A search with no time left says that time ran out", "[solve]") {
  const KnownWay way;
  const Walkthrough found = solveLevel(way.content, {.timeLimit = 0s});
  CHECK(found.solution.result == SolveResult::Stuck);
  CHECK(summaryOf(found, {}) ==
        "No way to the end was found before time ran out. There may still be one.");
}

TEST_CASE("A replay on an edited level names the first step that fails", "[solve]") {
  const KnownWay way;
  const WalkthroughReplay original = way.replay();
  const auto verdict = [&] {
    const auto broken = way.replay().firstBrokenStep(original);
    return broken ? describe(*broken) : "";
  };
  SECTION("an edit that does no harm") {
    way.editScript("STOP: 12", "STOP: 14");
    CHECK(verdict().empty());
  }
  SECTION("an act that does nothing") {
    way.jamGate();
    CHECK_THAT(verdict(), Contains("Step 1 ") && Contains("GATE does not react"));
  }
  SECTION("a way that is too low") {
    way.editScript("STOP: 12", "STOP: 1");
    CHECK_THAT(verdict(), Contains("Step 2 "));
  }
  SECTION("an ending that is gone") {
    way.editScript("COMPLETE", "HOLD");
    CHECK_THAT(verdict(), Contains("Step 2 ") && Contains("does not end"));
  }
}

TEST_CASE("The tour's view turns gradually and the short way, and faces each act", "[solve]") {
  KnownWay way;
  way.walkthrough.solution.commands.clear();
  way.add(0, "walk stop yaw 350");
  way.add(300, "walk stop yaw 80");
  way.add(300, "shoot");
  way.add(300, "walk stop yaw 350");
  const WalkthroughReplay replay = way.replay();
  const auto turnAt = [&](GameTime time) {
    return replay.smoothAimAt(time).x - replay.smoothAimAt({}).x;
  };
  CHECK(turnAt(2060ms) == Approx(90).margin(10));
  CHECK(turnAt(4s) == Approx(0).margin(0.01));
  for (GameTime time{}; time < 5s; time += 20ms)
    CHECK(std::abs(turnAt(time + 20ms) - turnAt(time)) < 4);
}

} // namespace adjoin::test::walkthrough_test
