#include "session/scenario/scenario.hpp"
#include "tests/support/files.hpp"
#include "tests/world/any_world.hpp"
#include "world/scheduler.hpp"

#include <catch2/catch.hpp>
#include <rapidcheck.h>

namespace adjoin::test::scheduler_test {
namespace {

using Catch::Contains;
using namespace std::chrono_literals;

/// What the scheduler must agree with: every tick and command, one after another.
World runStraight(World world, std::span<const Recorded<Command>> recording, Ticks end) {
  SimOutput out;
  for (const auto& [tick, command, failed] : recording) {
    if (tick > end) break;
    runTicks(world, (tick - world.now).count);
    world.execute(command, out);
  }
  runTicks(world, (end - world.now).count);
  return world;
}

TEST_CASE("Every frame rate from 20 to 1000 gives the same world, bit for bit") {
  REQUIRE(rc::check([] {
    constexpr GameTime end = 6s;
    const World start = anyWorld();
    const auto recording = anyRecording(360);
    const World expected = runStraight(start, recording, start.tickRate().ticksAt(end));
    for (const int rate : {20, draw(21, 144), draw(145, 999), 1000}) {
      SimOutput atStart;
      Scheduler scheduler{start, recording, atStart};
      SimOutput out;
      for (int frame = 1; scheduler.time() < end; frame += 1) {
        out.clear();
        scheduler.runUntil(GameTime{1s} * frame / rate, out);
        RC_ASSERT(scheduler.blend() >= 0 && scheduler.blend() < 1);
      }
      RC_ASSERT(scheduler.state() == expected);
    }
  }));
}

TEST_CASE("Seeking to any tick, in any order, gives the world as it was then") {
  REQUIRE(rc::check([] {
    const World start = anyWorld();
    const int ticks = draw(0, 9) == 0 ? 10'000 : 700; // the longer thins out the snapshots
    const auto recording = anyRecording(ticks);
    Scheduler scheduler{start};
    SimOutput out;
    for (const auto& [tick, command, failed] : recording) {
      scheduler.runUntil(start.tickRate().timeOf(tick), out);
      scheduler.execute(command, out);
    }
    for (const int tick : {draw(0, ticks), 0, draw(0, ticks), draw(0, ticks)}) {
      scheduler.seek({tick});
      RC_ASSERT(scheduler.state() == runStraight(start, recording, {tick}));
    }
  }));
}

TEST_CASE("A command after a rewind drops the future") {
  REQUIRE(rc::check([] {
    constexpr Ticks end{900};
    const World start = anyWorld();
    auto recording = anyRecording(900);
    SimOutput atStart;
    Scheduler scheduler{start, recording, atStart};
    scheduler.seek(end);
    const Recorded<Command> fork{{draw(0, 899)}, anyCommand()};
    scheduler.seek(fork.tick);
    RC_ASSERT(scheduler.horizon() == end);

    SimOutput out;
    scheduler.execute(fork.command, out);
    std::erase_if(recording, [&](const Recorded<Command>& each) { return each.tick > fork.tick; });
    recording.push_back(fork);
    RC_ASSERT(scheduler.horizon() == fork.tick);
    RC_ASSERT(scheduler.recording().size() == recording.size());
    scheduler.seek(end);
    RC_ASSERT(scheduler.state() == runStraight(start, recording, end));
  }));
}

/// Counts its ticks and its live copies, each of which claims a seventh of the history's memory.
struct Bulky {
  using Command = adjoin::Command;
  using Output = SimOutput;

  void tick(SimOutput& /*out*/) { now = now + Ticks{1}; }
  void execute(const Command& /*command*/, SimOutput& /*out*/) {}
  [[nodiscard]] static TickRate tickRate() { return {1, 1}; }
  [[nodiscard]] static std::size_t byteSize() { return maxHistoryBytes / 7; }

  Ticks now;
  std::shared_ptr<int> copies = std::make_shared<int>();
};

TEST_CASE("The snapshots of a large world stay within their share of memory") {
  Scheduler scheduler{Bulky{}};
  SimOutput out;
  long most = 0;
  scheduler.runUntil(1h, out, [&] {
    most = std::max(most, scheduler.state().copies.use_count() - 1);
    return false;
  });
  CHECK(most == 7);
  scheduler.seek({1234});
  CHECK(scheduler.state().now == Ticks{1234});
}

TEST_CASE("A refused command is not recorded and keeps the future") {
  SimOutput atStart;
  Scheduler scheduler{worldOf({darkForces}), {{{50}, commandOf("give red")}}, atStart};
  SimOutput out;
  CHECK_THROWS_AS(scheduler.execute(commandOf("send DONE to GONE"), out), CommandError);
  scheduler.seek({50});
  CHECK(scheduler.recording().size() == 1);
  CHECK(scheduler.state().carries(ItemId::Red));
}

TEST_CASE("Seeking reports a recorded command that no longer fits, and carries on") {
  SimOutput atStart;
  Scheduler scheduler{worldOf({darkForces}),
                      {{{5}, commandOf("send DONE to GONE")}, {{6}, commandOf("give red")}},
                      atStart};
  const auto faults = scheduler.seek({9});
  REQUIRE(faults.size() == 1);
  CHECK_THAT(faults[0].message, Contains("'send DONE to GONE' cannot be replayed"));
  CHECK(scheduler.state().carries(ItemId::Red));
}

TEST_CASE("A new alarm replaces the old one") {
  constexpr ElevatorIndex item{0};
  ActiveSet<ElevatorIndex> restless{1};
  for (const std::int64_t time : {10, 20, 30}) restless.sleepUntil(item, {time});
  ActiveSet<ElevatorIndex> calm{1};
  calm.sleepUntil(item, {30});
  CHECK(restless == calm);
}

TEST_CASE("A scenario's times are exact decimals") {
  const Sketch level{outlaws, onSector("A", "ELEVATOR VELOCITY_X; SPEED: 60")}; // counts ticks
  std::string tenths;
  for (int i = 0; i < 10; ++i) tenths += "wait 0.1; ";
  CHECK(unmet(level, tenths + "expect A.velocity_x = 60") == "");
  CHECK(unmet(level, "at 0.049999999; expect A.velocity_x = 2; at 0.05; expect A.velocity_x = 3; "
                     "wait 0.01; wait 0.01; expect A.velocity_x = 4") == "");
}

TEST_CASE("An unmet expectation names its line and both values, and the run goes on") {
  CHECK_THAT(unmet({darkForces},
                   "at 1.5; expect A.floor = 0.02; expect A.floor = 1 +- 1; expect texts = [3]"),
             Contains("scenario:3: error: at 1.5 s, A.floor: expected 0.02 +- 0.01, found 0 [") &&
                 !Contains("scenario:4") &&
                 Contains("scenario:5: error: at 1.5 s, texts: expected [3], found []"));
}

TEST_CASE("A mistake in a scenario names its line and the nearest word") {
  const auto [line, message] = GENERATE(table<std::string, std::string>({
      {"expct A.floor = 0", "did you mean 'expect'?"},
      {"send NEXT_STP to A", "did you mean 'NEXT_STOP'?"},
      {"send NEXT_STOP to LOBY", "did you mean 'LOBBY'?"},
      {"event nuge on A by player", "did you mean 'nudge'?"},
      {"event nudge on A by playr", "did you mean 'player'?"},
      {"give yelow", "did you mean 'yellow'?"},
      {"expect A.flor = 0", "did you mean 'floor'?"},
      {"expect compleet = no", "did you mean 'complete'?"},
      {"open . --no-object", "did you mean '--no-objects'?"},
      {"expect A(l).flags1 = 0", "'l' is not a wall's number"},
      {"send USER_MSG 1 to SYSTEM", "USER_MSG is a message of the other game"},
      {"at 0.5", "time cannot go back: it is already 1"},
      {"wait 1,5", "'1,5' is not a time"},
      {"wait 864000", "at most 864000 seconds"},
      {"at 99999999999999999999", "at most 864000 seconds"},
      {"open MISSING.LEV", "cannot open"},
  }));
  CHECK_THAT(unmet({darkForces}, "at 1; " + line),
             Contains("scenario:3: error: ") && Contains(message));
}

TEST_CASE("A scenario that opens nothing, or holds nothing, fails") {
  CHECK_THAT(runScenario({"s", "at 1"}).failures.at(0).message, Contains("no level is open"));
  CHECK_THAT(runScenario({"s", "# to do"}).failures.at(0).message, Contains("holds no command"));
}

TEST_CASE("The invented cases and the traces of real missions pass", "[shared]") {
  const auto [folder, count] =
      GENERATE(table<std::string, int>({{"inf-cases", 43}, {"corpus/dark-forces/traces", 34}}));
  int run = 0;
  for (const auto& item : std::filesystem::recursive_directory_iterator{sharedPath(folder)}) {
    if (item.path().extension() != ".scenario") continue;
    const ScenarioResult result = runScenario(readFile(item.path()));
    for (const Diagnostic& failure : result.failures) FAIL_CHECK(describe(failure));
    ++run;
  }
  CHECK(run == count);
}

} // namespace
} // namespace adjoin::test::scheduler_test
