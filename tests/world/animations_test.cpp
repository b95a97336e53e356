#include "tests/world/play.hpp"

#include <catch2/catch.hpp>

namespace adjoin::test::animations_test {
namespace {

using Catch::Contains;

/// Its first instruction is on line 3.
File atxFile(const std::string& instructions) {
  return {"T.ATX", lines("ATX 1.0; INST 99; " + instructions)};
}

/// The walls and ceiling of A show the ATX.
Sketch animated(const std::string& instructions, const std::string& items = {}) {
  Sketch level{outlaws, items};
  level.rooms[0].wallPicture = "T.ATX";
  level.extras = {atxFile(instructions)};
  return level;
}

std::string shows(std::string_view time, std::string_view picture) {
  return fmt::format("at {}; expect A(0).texture = {}; ", time, picture);
}

const std::string lever = "TEXTURE UP; STOP; START_SOUND 64 CLANK; TEXTURE DOWN; STOP";

TEST_CASE(
    "An ATX steps 12 times a second, shows its first picture for two steps, and does not loop") {
  CHECK(unmet(animated("TEXTURE F1; TEXTURE F2; TEXTURE F3"),
              shows("0", "F1") + shows("0.16", "F1") + shows("0.21", "F2") + shows("0.31", "F3") +
                  shows("9", "F3")) == "");
}

TEST_CASE("RATE times the very next step, and GOTO takes no time") {
  CHECK(unmet(animated("RATE 2; TEXTURE F1; TEXTURE F2; GOTO 1"),
              shows("1.05", "F1") + shows("1.15", "F2") + shows("1.55", "F2") +
                  shows("1.65", "F1")) == "");
}

TEST_CASE("A message moves a stopped ATX, and runs one step at once") {
  const auto [message, picture] = GENERATE(table<std::string, std::string>({
      {"NEXT_STOP", "F3"},
      {"NEXT_STOP 8192", "F3"},
      {"PREV_STOP", "F2"},
      {"GOTO_STOP 0", "F1"},
      {"GOTO_STOP 5", "F4"},
      {"GOTO_STOP 7", "F2"},
      {"GOTO_STOP -1", "F2"},
      {"NEXT_STOP 4", "F2"},
      {"TRIGGER", "F2"},
  }));
  CAPTURE(message);
  CHECK(unmet(animated("TEXTURE F1; TEXTURE F2; STOP; TEXTURE F3; STOP; TEXTURE F4; STOP"),
              "at 1; send " + message + " to A(0); " + shows("1.017", picture) +
                  "expect A(1).texture = F2; expect A.ceiling_texture = F2") == "");
}

TEST_CASE("A message to a sector reaches its flats and not its walls") {
  Sketch level = animated(lever);
  level.rooms[0].floorPicture = "T.ATX";
  CHECK(unmet(level, "at 1; send NEXT_STOP to A; " + shows("2", "UP") +
                         "expect A.floor_texture = DOWN; expect A.ceiling_texture = DOWN; "
                         "expect sounds = [CLANK.WAV, CLANK.WAV]") == "");
}

TEST_CASE("NEXT_STOP wraps from a last STOP, and never passes a first one") {
  const std::string next = "send NEXT_STOP to A(0); ";
  CHECK(unmet(animated(lever), "at 1; " + next + shows("2", "DOWN") + next + shows("3", "UP")) ==
        "");
  CHECK(unmet(animated("STOP; TEXTURE F1; TEXTURE F2"), "at 1; " + next + shows("2", "F1") +
                                                            "send GOTO_STOP 2 to A(0); " +
                                                            shows("3", "F2")) == "");
}

TEST_CASE("A STOP takes effect one step after its picture") {
  CHECK(unmet(animated("RATE 1; " + lever),
              "at 1.5; send NEXT_STOP to A(0); " + shows("4", "UP")) == "");
}

TEST_CASE("A RATE reached by a message makes the step wait for the clock") {
  CHECK(unmet(animated("TEXTURE F1; STOP; RATE 1; TEXTURE F2"),
              "at 2; send NEXT_STOP to A(0); " + shows("2.8", "F1") + shows("3.1", "F2")) == "");
}

TEST_CASE("The clock of a stopped ATX keeps the beat of a running one") {
  const int rate = GENERATE(1, 7, 12, 24, 45);
  Diagnostics ignored;
  const auto program = [&](const std::string& rest) {
    return compileAtx(atxFile(fmt::format("RATE {}; TEXTURE F1; {}", rate, rest)), ignored);
  };
  const AtxProgram stopping = program("STOP; TEXTURE F2; TEXTURE F3");
  const AtxProgram looping = program("GOTO 1");
  const PlaySound silence = [](const std::string&) {};
  Animation stopped;
  Animation running;
  for (Ticks now{1}; now < Ticks{500}; now = now + Ticks{1}) {
    if (Animation woken = stopped; woken.stopped) {
      REQUIRE(resume(woken, stopping, {MessageKind::NextStop}, now, silence));
      REQUIRE(woken.clock.count == running.clock.count);
    }
    advance(stopped, stopping, now, silence);
    advance(running, looping, now, silence);
  }
  CHECK(stopped.stopped);
}

TEST_CASE("A switch resumes its wall's ATX when it fires, and a SWITCH1 again on DONE") {
  const auto [kind, fired, done] =
      GENERATE(table<std::string, std::string, std::string>({{"STANDARD", "UP", "UP"},
                                                             {"TOGGLE", "DOWN", "DOWN"},
                                                             {"SINGLE", "DOWN", "DOWN"},
                                                             {"SWITCH1", "DOWN", "UP"}}));
  CHECK(unmet(animated(lever, onWall("A", "0", "TRIGGER " + kind)),
              "at 1; event nudge on A(0) by player; " + shows("2", fired) + "send DONE to A(0); " +
                  shows("3", done)) == "");
}

TEST_CASE("What a switch sends its own wall arrives before the switch resumes it") {
  CHECK(unmet(animated(lever + "; TEXTURE BROKEN",
                       onWall("A", "0", "TRIGGER TOGGLE; CLIENT: A(0); MESSAGE: GOTO_STOP 5")),
              "at 1; event nudge on A(0) by player; " + shows("2", "BROKEN")) == "");
}

TEST_CASE("Glass breaks on both sides, once, from a shot or a blast") {
  Sketch level = animated(lever);
  level.rooms[0].joinsNext = true;
  level.rooms[0].wallFlags[2] = 16384;
  level.rooms[1].wallPicture = "T.ATX";
  const std::string hit =
      GENERATE("event shot on A(2) by projectile", "event 32768 on B(0) by player");
  const auto played =
      play(level,
           "event nudge on A(2) by player; at 1; expect A(2).flags1 = 51200; expect B(0).flags1 = "
           "34816; " +
               hit + "; at 2; " + hit +
               "; at 3; expect A(2).flags1 = 32768; expect B(0).flags1 = 32768; "
               "expect A(2).texture = DOWN; expect B(0).texture = DOWN; expect A(0).texture = UP");
  CHECK(played.failures == "");
  CHECK_THAT(played.trace,
             Contains("glass trigger (from the level's flags) ignored it: it is already broken"));
}

TEST_CASE(
    "An ATX loop that shows nothing is frozen and reported once, and the rest keeps running") {
  const auto [ending, involved] = GENERATE(table<std::string, std::string>({
      {"GOTO 0", "line 5 "},
      {"START_SOUND 64 BANG; RATE 30; GOTO 2", "lines 5, 6, 7 "},
      {"START_SOUND 64 BANG", "line 5 "}, // the program stays on its last instruction
      {"RATE 5", "line 5 "},
  }));
  const auto played =
      play(animated("TEXTURE F1; TEXTURE F2; " + ending, onSector("B", "ELEVATOR VELOCITY_X")),
           shows("5", "F2") + "expect sounds = []; expect B.velocity_x = 40");
  CHECK(played.failures == "");
  const auto report = played.findings.find("error: a loop with no TEXTURE or STOP");
  REQUIRE(report != std::string::npos);
  CHECK(played.findings.substr(played.findings.find("it involves ", report)) ==
        "it involves " + involved + "[atx-loop]\n");
}

TEST_CASE("A wild RATE plays a bounded number of sounds in a tick") {
  World world = worldOf(animated("RATE 2000000000; START_SOUND 64 BANG; TEXTURE F1; GOTO 1"));
  runTicks(world, 10);
  SimOutput out;
  world.tick(out);
  CHECK(out.sounds.size() == 16 * world.animations.size());
  CHECK(out.faults.empty());
}

} // namespace
} // namespace adjoin::test::animations_test
