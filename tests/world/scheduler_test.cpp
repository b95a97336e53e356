#include "formats/core/ranges.hpp"
#include "session/project/project.hpp"
#include "session/scenario/scenario.hpp"
#include "tests/support/files.hpp"
#include "tests/world/play.hpp"
#include "world/scheduler.hpp"

#include <catch2/catch.hpp>
#include <rapidcheck.h>

namespace adjoin::test::scheduler_test {
namespace {

using Catch::Contains;
using namespace std::chrono_literals;

/// From `low` to `high` inclusive, evenly at every size of test.
int draw(int low, int high) { return *rc::gen::resize(100, rc::gen::inRange(low, high + 1)); }

template <typename Items> auto drawFrom(const Items& items) {
  return std::data(items)[draw(0, static_cast<int>(std::size(items)) - 1)];
}
std::string oneOf(std::initializer_list<const char*> words) { return drawFrom(words); }

std::string anySector() { return oneOf({"A", "B", "C"}); }
std::string anyTarget() { return anySector() + oneOf({"", "", "", "(2)"}); }
std::string anyMessage() {
  return oneOf({"M_TRIGGER", "M_TRIGGER 16", "NEXT_STOP", "PREV_STOP", "GOTO_STOP 0", "GOTO_STOP 2",
                "GOTO_STOP -1", "MASTER_ON", "MASTER_OFF", "DONE", "SET_BITS 1 24",
                "CLEAR_BITS 1 96", "SET_BITS 1 992"});
}

std::string anyElevator(Game game) {
  auto text = fmt::format("ELEVATOR {}; SPEED: {}; ANGLE: {}; EVENT_MASK: 16",
                          drawFrom(infDialectOf(game).classes).name,
                          oneOf({"0", "3.7", "40", "200", "-100"}), draw(0, 359));
  if (draw(0, 3) == 0) text += "; SLAVE: " + anySector();
  if (draw(0, 1) == 0) text += "; SOUND: 1 0; SOUND: 3 0";
  if (draw(0, 3) == 0) text += "; FLAGS: 3";
  const bool loopsSilently = draw(0, 2) == 0;
  for (int stop = 0, count = draw(0, 4); stop < count; ++stop) {
    text += fmt::format("; STOP: {}.3 {}", draw(-9, 30),
                        loopsSilently ? oneOf({"0", "0.01", "0.3"})
                                      : oneOf({"0", "0", "0.3", "1", "HOLD", "HOLD", "TERMINATE"}));
    if (loopsSilently) continue;
    text += fmt::format("; MESSAGE: {} {} {}", stop, anyTarget(), anyMessage());
    if (game == darkForces && draw(0, 9) == 0) {
      text += fmt::format(
          fmt::runtime(oneOf({"; MESSAGE: {} SYSTEM LIGHTS", "; ADJOIN: {} A 0 C 2"})), stop);
    }
  }
  return onSector(anySector(), text);
}

std::string anyTrigger() {
  const auto text =
      fmt::format("TRIGGER {}; EVENT: 16; CLIENT: {}; MESSAGE: {}",
                  oneOf({"STANDARD", "SWITCH1", "SINGLE", "TOGGLE"}), anyTarget(), anyMessage());
  return draw(0, 1) == 0 ? onSector(anySector(), text) : onWall(anySector(), "2", text);
}

std::string anyAtx() {
  std::string text = "ATX 1.0; INST 9; TEXTURE F0";
  for (int i = draw(0, 6); i > 0; --i) {
    text +=
        fmt::format("; {} {}", oneOf({"TEXTURE", "TEXTURE", "STOP", "RATE", "GOTO"}), draw(0, 7));
  }
  return lines(text);
}

World anyWorld() {
  Sketch level{draw(0, 1) == 0 ? darkForces : outlaws};
  for (int i = draw(1, 5); i > 0; --i) level.items += anyElevator(level.game);
  for (int i = draw(0, 4); i > 0; --i) level.items += anyTrigger();
  for (Room& room : std::span{level.rooms}.first(3)) {
    room.joinsNext = true;
    room.wallFlags.fill(static_cast<std::uint32_t>(draw(0, 511)));
    room.wallPicture = "T.ATX";
  }
  level.playerRoom = static_cast<std::size_t>(draw(2, 4));
  if (draw(0, 2) == 0) level.crate = {draw(1, 29), draw(0, 2), 5};
  // A running ATX leaves no tick idle.
  level.extras = {{"T.ATX", draw(0, 1) == 0 ? anyAtx() : lines("ATX 1.0; INST 1; TEXTURE F0")}};
  RC_LOG() << level.scriptFile().bytes << level.extras[0].bytes;
  return worldOf(level);
}

Command anyCommand() {
  if (draw(0, 3) == 0)
    return commands::Walk{.forward = draw(0, 1) * 1.0, .yaw = drawFrom(std::array{90, 270})};
  return commandOf(draw(0, 1) == 0 ? fmt::format("send {} to {}", anyMessage(), anyTarget())
                                   : fmt::format("event nudge on {} by player", anyTarget()));
}

/// In order, over about `ticks`.
std::vector<Recorded<Command>> anyRecording(int ticks) {
  std::vector<Recorded<Command>> recording;
  for (int tick = draw(0, 3); tick < ticks; tick += draw(0, ticks / 5)) {
    recording.push_back({{tick}, anyCommand()});
  }
  return recording;
}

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

/// The world without its notes on when each elevator needs an update.
World unscheduled(World world) {
  world.activeElevators = ActiveSet<ElevatorIndex>{};
  world.deferredShapes = world.deferredLooks = IndexSet<ElevatorIndex>{};
  for (Elevator& elevator : world.elevators) {
    elevator.deferral = Deferral::Never;
    elevator.updatedTo = elevator.steadyUntil = {};
  }
  return world;
}

/// Runs in spans of at most `longest()`, and gives the sounds with their ticks too.
auto runInSpans(World world, std::span<const Recorded<Command>> recording, Ticks end,
                auto longest) {
  SimOutput out;
  const auto runTo = [&](Ticks tick) {
    while (world.now < tick) world.advance(std::min(tick, world.now + longest()), out);
  };
  for (const auto& [tick, command, failed] : recording) {
    if (tick > end) break;
    runTo(tick);
    world.execute(command, out);
  }
  runTo(end);
  const auto heard = [](const SoundCue& cue) { return std::pair{cue.time.count, cue.file}; };
  return std::pair{std::move(world), transformed(out.sounds, heard)};
}

World neverDeferring(World world) {
  for (Elevator& elevator : world.elevators) elevator.deferral = Deferral::Never;
  return world;
}

/// The same as when every elevator moves in every tick, however time is cut.
bool spansAgree(const World& start, std::span<const Recorded<Command>> recording, Ticks end,
                auto longest) {
  const auto one = [] { return Ticks{1}; };
  const auto plain = runInSpans(neverDeferring(start), recording, end, one);
  const auto inTicks = runInSpans(start, recording, end, one);
  return runInSpans(start, recording, end, longest) == inTicks && inTicks.second == plain.second &&
         unscheduled(inTicks.first) == unscheduled(plain.first);
}

TEST_CASE("Any way of cutting time into spans gives the same world, bit for bit") {
  REQUIRE(rc::check([] {
    for ([[maybe_unused]] const int level : {1, 2, 3, 4}) {
      std::minstd_rand random(draw(1, 9999));
      const int longest = drawFrom(std::array{3, 40, 5000});
      RC_ASSERT(spansAgree(anyWorld(), anyRecording(1000), {1000},
                           [&] { return Ticks{1 + static_cast<int>(random() % longest)}; }));
    }
  }));
}

TEST_CASE("Spans give the same world in real missions, with every listener set off", "[shared]") {
  for (const auto& item :
       std::filesystem::directory_iterator{sharedPath("corpus/dark-forces/missions")}) {
    INFO(item.path());
    Diagnostics ignored;
    const Project project{std::vector{item.path()}, ignored};
    const World start{std::get<std::shared_ptr<const LoadedLevel>>(
        project.choose("", ignored).load({}, ignored))};
    std::vector<Recorded<Command>> recording;
    for (const Address& address : start.loadedLevel->program.listeners | std::views::keys) {
      recording.push_back(
          {{std::ssize(recording) * 29},
           commands::Event{EventBits::all(), start.levelAssets().addresses.describe(address),
                           Actor::Player}});
    }
    CHECK(spansAgree(start, recording, {std::ssize(recording) * 29 + 3000},
                     [] { return Ticks{500}; }));
  }
}

TEST_CASE("A level whose elevators only loop takes a minute in a few spans") {
  World world = worldOf(
      {darkForces, onSector("A", "ELEVATOR CHANGE_LIGHT; SPEED: 0; STOP: 5 0; STOP: 9 0") +
                       onSector("B", "ELEVATOR MOVE_FLOOR; SPEED: 1; STOP: 0 1; STOP: 9 1") +
                       onSector("C", "ELEVATOR SCROLL_FLOOR; SPEED: 7; ANGLE: 30")});
  runTicks(world, 300);
  CHECK(world.activeElevators.awake().empty());
  SimOutput out;
  int spans = 0;
  for (const Ticks end = world.tickRate().ticksAt(60s); world.now < end; ++spans)
    world.advance(end, out);
  CHECK(spans < 10);
}

TEST_CASE("Messages that are many in a span, but few in each tick, are no flood") {
  const auto relayTo = [](const std::string& client) {
    std::string text = "TRIGGER STANDARD";
    for (int i = 0; i < 9; ++i) text += "; CLIENT: " + client;
    return text;
  };
  const World start = worldOf(
      {darkForces, onSector("A", "ELEVATOR CHANGE_LIGHT; STOP: 0 0; MESSAGE: 0 B M_TRIGGER") +
                       onSector("B", relayTo("C")) + onSector("C", relayTo("D")) +
                       onSector("D", "TRIGGER STANDARD; CLIENT: LOBBY")});
  CHECK(spansAgree(start, {}, {3000}, [] { return Ticks{3000}; }));
}

TEST_CASE("A deferred conveyor carries a player who walks onto it") {
  Sketch level{darkForces, onSector("D", "ELEVATOR SCROLL_FLOOR; SPEED: 1; ANGLE: 0; FLAGS: 3")};
  level.rooms[3].joinsNext = true;
  const std::vector<Recorded<Command>> walk{{{50}, commandOf("walk forward yaw 270")},
                                            {{150}, commands::Walk{}}};
  const auto whole = [] { return Ticks{500}; };
  CHECK(runInSpans(worldOf(level), walk, {500}, whole).first.player.motion.eye.z > 6);
  CHECK(spansAgree(worldOf(level), walk, {500}, whole));
}

TEST_CASE("An endless spin stays the same in spans after its sums have begun to round") {
  const World start = worldOf({darkForces, onSector("A", "ELEVATOR MORPH_SPIN1; SPEED: 999999.7")});
  CHECK(spansAgree(start, {}, {2000}, [] { return Ticks{700}; }));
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
