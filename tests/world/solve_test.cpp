#include "tests/support/files.hpp"
#include "tests/world/play.hpp"
#include "world/solve/trials.hpp"

#include <catch2/catch.hpp>

namespace adjoin::test::solve_test {
namespace {

using Catch::Contains;

const std::string exitScript = onSector(
    "EXIT", "ELEVATOR CHANGE_LIGHT; SPEED: 0; EVENT_MASK: 4; STOP: 0 HOLD; STOP: 1 COMPLETE");

/// A row of rooms from west to east, with the player in the first. Entering EXIT ends the level.
Sketch rowOf(std::vector<Room> rooms, const std::string& items = "") {
  for (Room& room : rooms) room.joinsNext = room.name != "EXIT" && room.name != "SHUT";
  return {.items = items + exitScript, .rooms = std::move(rooms), .playerRoom = 0};
}

Solution solved(const World& start) {
  return solve(start, [](const SolveProgress&) { return true; });
}

/// The steps or the blockers, a line each. A solution's commands must also complete the level.
std::string told(const World& start, SolveResult expected) {
  const Solution solution = solved(start);
  CHECK(solution.result == expected);
  std::string text;
  for (const WalkthroughStep& step : solution.steps) text += step.remark.text + "\n";
  for (const SolveRemark& blocker : solution.blockers) text += blocker.text + "\n";
  SimOutput out;
  Scheduler<World> replay{start, solution.commands, out};
  replay.seek(solution.end);
  CHECK(replay.state().complete ==
        (expected == SolveResult::Finished || expected == SolveResult::Planned));
  CHECK_FALSE(replay.state().player.death);
  return text;
}

std::string stepsOf(const Sketch& level) { return told(worldOf(level), SolveResult::Finished); }

/// A demo level with one piece of text changed in one of its files.
World demoWith(const std::string& folder, const std::string& file = "", std::string_view from = "",
               std::string_view to = "") {
  const TemporaryFolder copy;
  std::filesystem::copy(sourcePath(folder), copy.path());
  if (!file.empty()) copy.write(file, replaced(readFile(copy / file).bytes, from, to));
  Diagnostics findings;
  const Library library{std::vector{copy.path()}, findings};
  const LevelFiles files{library, library.levels().front()};
  return World{loadLevel(loadAssets(files, {}, findings), findings)};
}

} // namespace

TEST_CASE("A walkthrough opens the door on its way, and no other", "[solve]") {
  const std::string door = "ELEVATOR MOVE_CEILING; EVENT_MASK: 32; STOP: 0 HOLD; STOP: 12 2";
  Sketch level = rowOf({{"STORE"}, {"SIDE"}, {"HALL"}, {"LONG"}, {"GATE"}, {"EXIT"}},
                       onSector("SIDE", door) + onSector("GATE", door));
  level.playerRoom = 2;
  CHECK(stepsOf(level) == "Open GATE.\nWalk into EXIT.\n");
}

TEST_CASE("A walkthrough rides a lift, past a stop that it does not want", "[solve]") {
  const Sketch level = rowOf(
      {{"HALL"}, {.name = "LIFT", .ceiling = 80}, {.name = "EXIT", .floor = 60, .ceiling = 80}},
      onSector("LIFT", "ELEVATOR MOVE_FLOOR; SPEED: 30; EVENT_MASK: 16; STOP: 0 HOLD; "
                       "STOP: 25 HOLD; STOP: 60 HOLD"));
  CHECK(stepsOf(level) == "Use LIFT. Do it 2 times.\nRide LIFT.\nWalk into EXIT.\n");
}

TEST_CASE("A walkthrough catches a lift that is set off from beside it", "[solve]") {
  const Sketch level =
      rowOf({{"DESK"},
             {"HALL"},
             {.name = "LIFT", .ceiling = 80},
             {.name = "EXIT", .floor = 60, .ceiling = 80}},
            onSector("LIFT",
                     "ELEVATOR MOVE_FLOOR; SPEED: 7; EVENT_MASK: 0; STOP: 0 HOLD; STOP: 60 HOLD") +
                onWall("DESK", "0", "TRIGGER STANDARD; EVENT_MASK: 16; CLIENT: LIFT"));
  CHECK(stepsOf(level) == "Use the switch DESK(0) to move LIFT.\nRide LIFT.\nWalk into EXIT.\n");
}

TEST_CASE("A walkthrough jumps out of a lift that has gone down for good", "[solve]") {
  Sketch level = rowOf(
      {{"CELLAR", -8, 0}, {"TRAP"}, {"HALL"}, {"GATE"}, {"EXIT"}},
      onSector("TRAP", "ELEVATOR MOVE_FLOOR; EVENT_MASK: 4; STOP: 0 HOLD; STOP: -8 TERMINATE") +
          onSector("GATE", "ELEVATOR MOVE_CEILING; EVENT_MASK: 0; STOP: 0 HOLD; STOP: 12 HOLD") +
          onWall("CELLAR", "0", "TRIGGER STANDARD; EVENT_MASK: 16; CLIENT: GATE"));
  level.playerRoom = 2;
  CHECK_THAT(stepsOf(level), Contains("to move GATE.\nJump to HALL.\nWalk into EXIT.\n"));
}

TEST_CASE("A walkthrough crosses by a platform that a switch could stop", "[solve]") {
  constexpr std::uint32_t morphs = 32;
  const Room gap{.name = "GAP", .floor = -200};
  // A turn about a far centre shifts the ferry, and the near sides of the gaps, along the row.
  const Sketch level =
      rowOf({{"HALL"},
             {"EDGE"},
             gap,
             gap,
             gap,
             {.name = "WEST", .floor = -200, .wallFlags = {0, 0, morphs, morphs}},
             {.name = "FERRY", .wallFlags = {morphs, morphs, morphs, morphs}},
             {.name = "EAST", .floor = -200, .wallFlags = {morphs, morphs, 0, 0}},
             gap,
             gap,
             gap,
             {"LEDGE"},
             {"EXIT"},
             {"POWER"}},
            onSector("FERRY", "ELEVATOR MORPH_SPIN2; EVENT_MASK: 0; CENTER: 65 -495; SPEED: 1; "
                              "STOP: -1 1; STOP: 1 1; SLAVE: WEST; SLAVE: EAST") +
                onSector("POWER", "ELEVATOR CHANGE_LIGHT; SPEED: 0; STOP: 0 HOLD; STOP: 1 HOLD; "
                                  "MESSAGE: 0 FERRY MASTER_ON; MESSAGE: 1 FERRY MASTER_OFF") +
                onWall("HALL", "0", "TRIGGER STANDARD; EVENT_MASK: 16; CLIENT: POWER"));
  CHECK_THAT(stepsOf(level), Contains("Walk into EXIT."));
}

TEST_CASE("A walkthrough jumps over a gap that cannot be climbed out of", "[solve]") {
  CHECK(stepsOf(rowOf({{"HALL"}, {"EDGE"}, {.name = "GAP", .floor = -30}, {"LEDGE"}, {"EXIT"}})) ==
        "Jump to LEDGE.\nWalk into EXIT.\n");
}

TEST_CASE("A walkthrough ducks as it jumps into a vent", "[solve]") {
  const double floor = GENERATE(5, 8);
  CHECK(stepsOf(rowOf({{"HALL"}, {"VENT", floor, floor + 4}, {"EXIT"}})) ==
        "Jump to VENT.\nWalk into EXIT.\n");
}

TEST_CASE("A walkthrough crosses a conveyor that runs sideways", "[solve]") {
  const Sketch level = rowOf({{"HALL"}, {"BELT"}, {"EXIT"}},
                             onSector("BELT", "ELEVATOR SCROLL_FLOOR; ANGLE: 0; SPEED: 15"));
  CHECK(stepsOf(level) == "Walk into EXIT.\n");
}

TEST_CASE("A walkthrough passes a wall that a script opens for a moment", "[solve]") {
  const std::string timer =
      "ELEVATOR CHANGE_LIGHT; SPEED: 0; EVENT_MASK: 0; STOP: 0 0; STOP: 1 HOLD; "
      "MESSAGE: 1 FIELD(2) SET_BITS 3 2; STOP: 2 3; MESSAGE: 2 FIELD(2) CLEAR_BITS 3 2";
  Sketch level = rowOf({{"HALL"}, {"FIELD"}, {"EXIT"}},
                       onSector("TIMER", timer) +
                           onWall("HALL", "0", "TRIGGER STANDARD; EVENT_MASK: 16; CLIENT: TIMER"));
  level.rooms.push_back({"TIMER"});
  World shut = worldOf(level);
  for (SimOutput out; shut.now < Ticks{20};) shut.tick(out);
  CHECK_THAT(told(shut, SolveResult::Finished), Contains("HALL(0)") && Contains("Walk into EXIT."));
}

TEST_CASE("A walkthrough opens a lock of four dials with eight settings each", "[solve]") {
  std::string items =
      onSector("GATE", "ELEVATOR MOVE_CEILING; EVENT_MASK: 0; STOP: 0 HOLD; STOP: 12 HOLD") +
      onSector("COUNT", "ELEVATOR CHANGE_LIGHT; SPEED: 0; EVENT_MASK: 0; STOP: 0 HOLD; STOP: 1 "
                        "HOLD; STOP: 2 HOLD; "
                        "STOP: 3 HOLD; STOP: 4 HOLD; MESSAGE: 4 GATE GOTO_STOP 1");
  for (const auto& [dial, right] : {std::pair{"A", 6}, {"B", 5}, {"C", 6}, {"D", 4}}) {
    std::string script = "ELEVATOR CHANGE_LIGHT; SPEED: 0; EVENT_MASK: 16";
    for (int stop = 0; stop < 8; ++stop) script += fmt::format("; STOP: {} HOLD", stop);
    items += onSector(
        dial, script + fmt::format("; MESSAGE: {} COUNT NEXT_STOP; MESSAGE: {} COUNT PREV_STOP",
                                   right, right + 1));
  }
  Sketch level = rowOf({{"A"}, {"B"}, {"C"}, {"D"}, {"GATE"}, {"EXIT"}}, items);
  level.rooms.push_back({"COUNT"});
  CHECK_THAT(stepsOf(level), Contains("Walk into EXIT."));
}

TEST_CASE("Trial and error crosses a gap, and changes nothing where it cannot", "[solve]") {
  const auto cross = [](double farSide) {
    solver::Attempt attempt{
        {{worldOf(rowOf(
            {{"HALL"}, {.name = "GAP", .floor = -200}, {.name = "LEDGE", .floor = farSide}}))}},
        [](Arrival) {},
        [] {}};
    const solver::Footing ledge{SectorIndex{2}, {25, farSide, 5}, SectorIndex{2}};
    const bool isCrossed =
        crossByTrial(attempt, {{solver::footingOf(attempt.world()), ledge}, {1}}, 120'000);
    CHECK(solver::footingOf(attempt.world()).sector == SectorIndex{isCrossed ? 2 : 0});
    CHECK(attempt.playing.commands.empty() != isCrossed);
    CHECK_FALSE(attempt.world().player.death);
    return isCrossed;
  };
  CHECK(cross(3));
  CHECK_FALSE(cross(20));
}

TEST_CASE("A ledge just out of reach is planned, and a high one is not", "[solve]") {
  const auto withLedge = [](double height) {
    return worldOf(
        rowOf({{"HALL"}, {.name = "LEDGE", .floor = height}, {.name = "EXIT", .floor = height}}));
  };
  CHECK_THAT(told(withLedge(11.5), SolveResult::Planned),
             Contains("Get to LEDGE; no way was found on foot."));
  CHECK_THAT(told(withLedge(20), SolveResult::Stuck), Contains("The ending at EXIT never came"));
}

TEST_CASE("A walkthrough never takes a fall that kills", "[solve]") {
  const auto withDrop = [](double depth) {
    return worldOf(rowOf({{"HALL"},
                          {.name = "FOOT", .floor = -depth},
                          {"LOW", -depth, 10 - depth},
                          {"EXIT", -depth, 10 - depth}}));
  };
  CHECK(told(withDrop(20), SolveResult::Finished) == "Walk into EXIT.\n");
  CHECK_THAT(told(withDrop(900), SolveResult::Stuck), Contains("EXIT"));
}

TEST_CASE("A level with nothing to end it is not searched", "[solve]") {
  CHECK(told(worldOf({}), SolveResult::NoEnding) == "");
}

TEST_CASE("The same world gives the same solution, and a search stops when told to", "[solve]") {
  const World start =
      worldOf(rowOf({{"HALL"}, {.name = "GAP", .floor = -30}, {"LEDGE"}, {"EXIT"}}));
  const Solution first = solved(start);
  REQUIRE(first.result == SolveResult::Finished);
  CHECK(solved(start).end == first.end);
  CHECK(solved(start).commands.size() == first.commands.size());

  const Solution stopped = solve(start, [](const SolveProgress&) { return false; });
  CHECK(stopped.wasStopped);
  CHECK(stopped.result == SolveResult::Stuck);
}

TEST_CASE("A later round searches in another order, and says when it has finished",
          "[solve][demo]") {
  const World start = demoWith("data/dark-forces");
  const auto courseOf = [&](SolveRound round) {
    std::vector<SolveProgress> course;
    const auto note = [&](const SolveProgress& progress) {
      course.push_back(progress);
      return true;
    };
    CHECK(solve(start, note, round).result == SolveResult::Finished);
    CHECK((!course.front().hasFinished && course.back().hasFinished));
    std::erase_if(course, std::mem_fn(&SolveProgress::hasFinished));
    return transformed(course, &SolveProgress::sectorsReached);
  };
  CHECK(courseOf(SolveRound{1}) != courseOf(SolveRound{0}));
}

TEST_CASE("Both demo levels are finished", "[solve][demo]") {
  CHECK_THAT(told(demoWith("data/demo"), SolveResult::Finished),
             Contains("Take item 101 in VAULT.\nOpen GATE with item 101.\n"));
  CHECK_THAT(told(demoWith("data/dark-forces"), SolveResult::Finished),
             !Contains("Do it") && Contains("red key that was dropped.\nOpen OUTER_DOOR") &&
                 Contains("Ride LIFT.") && Contains("Take the data tape in ARCHIVE."));
}

TEST_CASE("A broken demo level is stuck, with the cause", "[solve][demo]") {
  const auto whyStuck = [](const World& start) { return told(start, SolveResult::Stuck); };
  SECTION("a door asks for a key that is not there") {
    CHECK_THAT(whyStuck(demoWith("data/dark-forces", "RELAY.INF", "KEY: RED", "KEY: BLUE")),
               Contains("RED_DOOR needs the blue key, which nothing in the level gives."));
  }
  SECTION("a switch hears nothing") {
    CHECK_THAT(
        whyStuck(demoWith("data/dark-forces", "RELAY.INF", "EVENT_MASK: 16\n    TEXT: 902",
                          "EVENT_MASK: 0\n    TEXT: 902")),
        Contains(
            "BLAST_DOOR never got to all of its stops: it waits for MAIN_SWITCH(0), and nothing"));
  }
  SECTION("a door opens too little") {
    CHECK_THAT(whyStuck(demoWith("data/dark-forces", "RELAY.INF", "STOP: 8 4", "STOP: 1 4")),
               Contains("RED_DOOR got to all of its stops, but the player got past it at none."));
  }
  SECTION("the goal's item is missing") {
    CHECK_THAT(whyStuck(demoWith("data/dark-forces", "RELAY.O", "LOGIC: DATATAPE", "LOGIC: ANIM")),
               Contains("it waits for complete, and nothing that the player can do sets that off"));
  }
  SECTION("a gate can be used only from inside") {
    CHECK_THAT(
        told(worldOf(rowOf(
                 {{"HALL"}, {"GATE"}, {"EXIT"}},
                 onSector("GATE",
                          "ELEVATOR MOVE_CEILING; EVENT_MASK: 16; STOP: 0 HOLD; STOP: 12 HOLD"))),
             SolveResult::Stuck),
        Contains(
            "GATE never got to all of its stops: it waits until the player uses it from inside"));
  }
  SECTION("a key lies behind its own door") {
    CHECK_THAT(whyStuck(demoWith("data/demo", "DEMO.OBT", "SECTOR: 33 X: -47.50 Y: 1.00 Z: 77.00",
                                 "SECTOR: 9A X: 0.00 Y: 0.00 Z: 176.00")),
               Contains("GATE needs item 101, which lies behind GATE"));
  }
}

} // namespace adjoin::test::solve_test
