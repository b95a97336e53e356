#include "formats/core/ranges.hpp"
#include "session/project/project.hpp"
#include "tests/support/files.hpp"
#include "tests/world/any_world.hpp"

#include <catch2/catch.hpp>
#include <rapidcheck.h>

namespace adjoin::test::spans_test {
namespace {

using namespace std::chrono_literals;

/// The world without its notes on when each elevator needs an update.
World unscheduled(World world) {
  world.activeElevators = ActiveSet<ElevatorIndex>{};
  world.deferredPhysical = world.deferredVisual = IndexSet<ElevatorIndex>{};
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

} // namespace
} // namespace adjoin::test::spans_test
