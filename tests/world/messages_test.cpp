#include "script/codes.hpp"
#include "tests/world/play.hpp"
#include "world/inf/trace_text.hpp"

#include <catch2/catch.hpp>

namespace adjoin::test::messages_test {
namespace {

using Catch::Contains;

/// Shows text `number` when it fires, in either game's words.
std::string showing(Game game, int number) {
  return fmt::format(
      fmt::runtime(game == outlaws ? "CLIENT: SYSTEM; MESSAGE: USER_MSG {}" : "TEXT: {}"), number);
}

/// A switch on A(0) that counts on B.
Sketch withSwitch(Game game, const std::string& kind, const std::string& sign) {
  Sketch level{game, onWall("A", "0", "TRIGGER " + kind + "; CLIENT: B") + tally("B")};
  level.rooms[0].sign = sign;
  return level;
}

const std::string press = "event nudge on A(0) by player; wait 0.1; ";

TEST_CASE("Each kind of switch re-arms in its own way") {
  const Game game = GENERATE(darkForces, outlaws);
  const auto [kind, pressedTwice, afterDone, afterMasterOn] =
      GENERATE(table<std::string, int, int, int>(
          {{"STANDARD", 2, 3, 4}, {"TOGGLE", 2, 3, 4}, {"SWITCH1", 1, 2, 3}, {"SINGLE", 1, 1, 2}}));
  CAPTURE(game, kind);
  CHECK(unmet(withSwitch(game, kind, "LEVER"),
              fmt::format("{0}{0}expect B.floor = {1}; send DONE to A(0); {0}expect B.floor = {2}; "
                          "send MASTER_ON to A(0); {0}expect B.floor = {3}",
                          press, pressedTwice, afterDone, afterMasterOn)) == "");
}

TEST_CASE("A Dark Forces switch flips its wall's sign") {
  CHECK(
      unmet(withSwitch(darkForces, "SWITCH1", "LEVER"),
            press +
                "expect A(0).frame = 1; expect A(1).frame = 0; send DONE to A(0); "
                "expect A(0).frame = 0; expect sounds = [SWITCH3.VOC, ELEV2-1.VOC, ELEV2-3.VOC]") ==
      "");
  CHECK(unmet(withSwitch(darkForces, "TOGGLE", "LEVER"),
              press + "expect A(0).frame = 1; " + press + "expect A(0).frame = 0") == "");
}

TEST_CASE("Without a sign, a Dark Forces switch hears crossings and a SINGLE never disarms") {
  const std::string cross = "event cross on A(0) by player; wait 0.1; ";
  CHECK(unmet(withSwitch(darkForces, "SINGLE", "LEVER"), cross + "expect B.floor = 0") == "");
  CHECK(unmet(withSwitch(darkForces, "SINGLE", ""), cross + cross + "expect B.floor = 2") == "");
  CHECK(unmet(withSwitch(darkForces, "SINGLE; CLASS: TRIGGER SINGLE", "LEVER"),
              press + press + "expect B.floor = 2") == "");
}

TEST_CASE("An Outlaws switch hears only nudges, by the player or a projectile") {
  CHECK(unmet(withSwitch(outlaws, "TOGGLE", ""),
              "event shot on A(0) by projectile; event nudge on A(0) by enemy; at 1; expect "
              "B.floor = 0; "
              "event nudge_back on A(#100) by projectile; at 2; expect B.floor = 1") == "");
}

TEST_CASE("Masks choose who hears what") {
  const Game game = GENERATE(darkForces, outlaws);
  SECTION("a client is told only of the events in its mask") {
    CHECK(
        unmet({game, onSector("A", "TRIGGER; CLIENT: B 4; CLIENT: C 8") + tally("B") + tally("C")},
              "event leave on A by player; at 1; expect B.floor = 0; expect C.floor = 1") == "");
  }
  SECTION("a message with an event reaches only the listeners that share a bit") {
    CHECK(unmet({game, tally("A", "EVENT_MASK: 65536")},
                "send NEXT_STOP 131072 to A; at 1; expect A.floor = 0; send NEXT_STOP 196608 to A; "
                "at 2; send NEXT_STOP to A; at 3; expect A.floor = 2") == "");
  }
  SECTION("a relay needs an event") {
    const auto relay = [&](const std::string& event) {
      return Sketch{game, onSector("A", "TRIGGER; CLIENT: B" + event) +
                              onSector("B", "TRIGGER; CLIENT: C") + tally("C")};
    };
    CHECK(unmet(relay(""), "event enter on A by player; at 1; expect C.floor = 0") == "");
    CHECK(unmet(relay("; EVENT: 65536"), "event enter on A by player; at 1; expect C.floor = 1") ==
          "");
  }
  SECTION("each game has its own entity bits") {
    CHECK(unmet({game, onSector("A", fmt::format("TRIGGER; CLIENT: B; ENTITY_MASK: {}",
                                                 game == outlaws ? 32 : 8)) +
                           tally("B")},
                "event enter on A by player; event enter on A by enemy; at 1; expect B.floor = 0; "
                "event enter on A by projectile; at 2; expect B.floor = 1") == "");
  }
  SECTION("every bit at once passes an empty mask in Dark Forces alone") {
    CHECK(unmet({game, tally("A")}, fmt::format("send NEXT_STOP * to A; at 1; expect A.floor = {}",
                                                game == outlaws ? 0 : 1)) == "");
  }
}

TEST_CASE("Dark Forces delivers at once and depth first, Outlaws next tick and last class first") {
  const auto level = [](Game game) {
    return Sketch{
        game, onSector("A", "TRIGGER; CLIENT: B; MESSAGE: M_TRIGGER; EVENT: 4; CLASS: TRIGGER; " +
                                showing(game, 2) + "; CLASS: TRIGGER; " + showing(game, 3)) +
                  onSector("B", "TRIGGER; " + showing(game, 1))};
  };
  CHECK(unmet(level(darkForces), "event enter on A by player; expect texts = [1, 2, 3]") == "");
  CHECK(unmet(level(outlaws), "event enter on A by player; at 0.016; expect texts = []; at 0.017; "
                              "expect texts = [3, 2, 1]") == "");
}

TEST_CASE("A stop's GOTO_STOP to its own elevator overshoots by one in Dark Forces") {
  const Game game = GENERATE(darkForces, outlaws);
  CHECK(unmet({game, tally("A", "MESSAGE: 1 A GOTO_STOP 3")},
              fmt::format("send NEXT_STOP to A; at 1; expect A.floor = {}",
                          game == outlaws ? 3 : 4)) == "");
}

TEST_CASE("SET_BITS and CLEAR_BITS need no item, and only Dark Forces mirrors some") {
  Sketch level{darkForces};
  level.rooms[0].joinsNext = true;
  const std::string set = "send SET_BITS 1 1025 to A(2); send SET_BITS 3 18 to A(2); "
                          "send SET_BITS 1 5 to C; send CLEAR_BITS 1 4 to C; at 1; "
                          "expect C.flags1 = 1; expect A(2).flags1 = 1025; ";
  CHECK(unmet(level,
              set + "expect A(2).flags3 = 18; expect B(0).flags1 = 1024; expect B(0).flags3 = 2") ==
        "");
  level.game = outlaws;
  CHECK(unmet(level,
              set + "expect A(2).flags2 = 18; expect B(0).flags1 = 0; expect B(0).flags2 = 0") ==
        "");
}

TEST_CASE("LIGHTS swaps every sector's light with its third flag word") {
  Sketch level{darkForces, onSector("A", "TRIGGER; CLIENT: SYSTEM; MESSAGE: LIGHTS")};
  level.rooms[1].flags[2] = 25;
  CHECK(unmet(level, "event enter on A by player; expect B.light = 25; expect B.flags3 = 10; "
                     "expect C.light = 0; send LIGHTS to SYSTEM; expect B.light = 10") == "");
}

TEST_CASE("Only an enabled elevator records a goal, and goals do not end the level") {
  const auto played = play({darkForces, tally("A") + tally("B", "MASTER: OFF")},
                           "send COMPLETE 3 to A; send COMPLETE 1 to A; send COMPLETE 2 to B; "
                           "send COMPLETE 4 to C; at 1; expect goals = [1, 3]; expect A.floor = 1; "
                           "expect complete = no");
  CHECK(played.failures == "");
  CHECK_THAT(played.trace, Contains("COMPLETE 1 to A from a command: MOVE_FLOOR (line 5) done"));
}

TEST_CASE("Outlaws ends a level from a trigger with no client, or from a stop") {
  CHECK(
      unmet(
          {outlaws, onSector("A", "TRIGGER; MESSAGE: END_LEVEL")},
          "at 1; expect complete = no; event enter on A by player; at 2; expect complete = yes") ==
      "");
  const auto played = play({outlaws, tally("A", "MESSAGE: 1 SYSTEM SPAWN_LEVEL TOWN GATE; "
                                                "MESSAGE: 1 SYSTEM TRIGGER_MOVIE END.SAN; "
                                                "MESSAGE: 2 SYSTEM END_LEVEL")},
                           "send NEXT_STOP to A; at 1; expect complete = no; send NEXT_STOP to A; "
                           "at 2; expect complete = yes");
  CHECK(played.failures == "");
  CHECK_THAT(played.trace,
             Contains("SPAWN_LEVEL to SYSTEM from stop 1 of A (line 13), after #1: done") &&
                 Contains("TRIGGER_MOVIE to SYSTEM"));
}

TEST_CASE("A text's words come from the game's file, with a stand-in when it is missing") {
  Sketch level{outlaws};
  level.extras = {{"LOCAL.MSG", lines("MSG 1.0; MSGS 1; 801 0: \"Needs the brass key\"; END")}};
  const World world = worldOf(level);
  CHECK(world.loadedLevel->textOf(TextId{801}) == "Needs the brass key");
  CHECK(world.loadedLevel->textOf(TextId{802}) == "Text 802");
}

TEST_CASE("A Dark Forces key bars even scripts, and is not used up") {
  const auto [key, text] =
      GENERATE(table<std::string, int>({{"red", 6}, {"yellow", 7}, {"blue", 8}}));
  CHECK(unmet({darkForces, tally("A", "EVENT_MASK: *; KEY: " + key)},
              fmt::format(
                  "send NEXT_STOP to A; send MASTER_ON to A; at 1; expect A.floor = 0; "
                  "expect texts = [{1}]; expect sounds = [LOCKED-1.VOC]; "
                  "send NEXT_STOP 2147483648 to A; at 2; expect A.floor = 1; give {0}; "
                  "event nudge on A by player; at 3; expect A.floor = 2; expect inventory = [{0}]",
                  key, text)) == "");
}

TEST_CASE("Outlaws' item locks") {
  // Nudges with empty pockets, then carrying the item, using it, plainly, using it and plainly.
  const auto [rule, counts, left] = GENERATE(table<std::string, std::string, std::string>({
      {"OBJECT: 101", "001122", "[101]"},
      {"OBJECT: 101 65536 AUTO", "012345", "[101]"},
      {"OBJECT: 101 196608", "001234", "[101]"},
      {"OBJECT: 101 327680", "001233", "[101]"},
      {"OBJECT: 101 589824", "001122", "[]"},
      {"OBJECT: 101 AUTO", "123450", "[101]"},
      {"OBJECT: 102", "000000", "[101]"},
      {"OBJECT_EXCLUDE: 101", "122334", "[101]"},
      {"OBJECT_EXCLUDE: 101 AUTO", "111111", "[101]"},
  }));
  const bool viaSwitch = GENERATE(false, true);
  CAPTURE(rule, viaSwitch);
  std::string scenario;
  for (std::size_t i = 0; i < counts.size(); ++i) {
    scenario += fmt::format("event nudge on {} by player{}; wait 1; expect B.floor = {}; {}",
                            viaSwitch ? "A(0)" : "B", i == 2 || i == 4 ? " using 101" : "",
                            counts[i], i == 0 ? "give 101; " : "");
  }
  const Sketch lockedSwitch = withSwitch(outlaws, "TOGGLE; " + rule, "");
  const Sketch lockedLift{outlaws, tally("B", "EVENT_MASK: 16; " + rule)};
  CHECK(unmet(viaSwitch ? lockedSwitch : lockedLift, scenario + "expect inventory = " + left) ==
        "");
}

TEST_CASE("An item does not travel with a script's TRIGGER, and a sector trigger uses none up") {
  CHECK(unmet({outlaws, onSector("A", "TRIGGER; OBJECT: 101 589824; CLIENT: B; CLIENT: C") +
                            tally("B", "OBJECT: 101 65536 AUTO") + tally("C")},
              "give 101; event nudge on A by player using 101; at 1; expect B.floor = 0; "
              "expect C.floor = 1; expect inventory = [101]; send NEXT_STOP to B; at 2; "
              "expect B.floor = 1") == "");
}

TEST_CASE("Teleporters move objects once something has entered") {
  const auto [directives, height, sector, x] = GENERATE(table<std::string, double, int, double>({
      {"BASIC; TARGET: C; MOVE: 25 0 5 90", 3, 2, 25},
      {"CHUTE; TARGET: C", 0.25, 2, 5},
      {"CHUTE; TARGET: C", 0.5, 0, 5},
  }));
  Sketch level{darkForces, onSector("A", "TELEPORTER " + directives)};
  level.crate = {5, height, 5};
  World world = worldOf(level);
  runTicks(world, 5);
  CHECK(world.bodies[ObjectIndex{1}].sector == SectorIndex{0});
  SimOutput out;
  world.execute(commandOf("event enter on A by player"), out);
  runTicks(world, 1);
  CHECK(world.bodies[ObjectIndex{1}].sector == SectorIndex{sector});
  CHECK(world.bodies[ObjectIndex{1}].position.x == x);
}

TEST_CASE("The trace gives each message's time, cause and outcome") {
  CHECK(
      play({darkForces,
            onWall("A", "0", "TRIGGER SWITCH1; CLIENT: B") + tally("B", "MESSAGE: 1 A(0) DONE")},
           "at 20; " + press)
          .trace ==
      "  20.000    #1 event 16 (nudge) on A(0) by player: SWITCH1 trigger (line 5) fired\n"
      "  20.000    #2 M_TRIGGER to B from the trigger on A(0) (line 6), after #1: MOVE_FLOOR "
      "(line 10) started for stop 1\n"
      "  20.007    #3 DONE to A(0) from stop 1 of B (line 18), after #2: SWITCH1 trigger (line 5) "
      "was re-armed\n");
}

TEST_CASE("The trace says why a message was ignored") {
  struct Case {
    Outcome outcome;
    Game game;
    std::string item;
    std::vector<std::string> commands;
    std::string reason;
  };
  using enum Outcome;
  const std::string next = "send NEXT_STOP to A";
  const std::string enter = "event enter on A by player";
  const auto trigger = [](const std::string& rest) { return onSector("A", "TRIGGER; " + rest); };
  // clang-format off
  const std::vector<Case> cases{
    {NoListener, darkForces, "", {next}, "command: ignored: no listener is there"},
    {NoListener, outlaws, trigger("CLIENT: GONE"), {enter}, "no listener: the receiver is not in the level"},
    {EventMask, darkForces, tally("A", "EVENT_MASK: 48"), {enter}, "MOVE_FLOOR (line 5) ignored it: event 4 (enter) is not in its event mask 48 (nudge, nudge_back)"},
    {EventMask, outlaws, "", {"send NEXT_STOP 4 to D(0)"}, "the ATX ignored it: event 4 (enter) is not in its event mask 8192"},
    {EntityMask, outlaws, trigger("ENTITY_MASK: 32"), {enter}, "the player (16) is not in its entity mask 32"},
    {EntityMask, outlaws, tally("A", "ENTITY_MASK: 0"), {next}, "its entity mask is 0"},
    {ClientMask, darkForces, trigger("CLIENT: B 8"), {enter}, "event 4 (enter) is not in its CLIENT mask 8 (leave)"},
    {ClientMask, outlaws, trigger("CLIENT: B"), {"send TRIGGER to A"}, "the trigger was fired with event 0, which matches no CLIENT mask"},
    {MasterOff, darkForces, tally("A", "MASTER: OFF"), {next}, "its master is off, until MASTER_ON"},
    {MasterOff, outlaws, onWall("A", "0", "TRIGGER SWITCH1; MASTER: OFF"), {"send TRIGGER to A(0)"}, "its master is off, until DONE or MASTER_ON"},
    {KeyMissing, darkForces, tally("A", "KEY: BLUE"), {next}, "the blue key is missing"},
    {ItemMissing, outlaws, trigger("OBJECT: 101"), {enter}, "it is locked until item 101 is used on it"},
    {ItemExcluded, outlaws, trigger("OBJECT_EXCLUDE: 101"), {enter + " using 101"}, "OBJECT_EXCLUDE refuses item 101"},
    {EnemyBarred, darkForces, onSector("A", "ELEVATOR DOOR"), {"event 0 on A by enemy"}, "enemies may not operate it"},
    {AlreadyMoving, darkForces, tally("A"), {next, next}, "it is already moving"},
    {AlreadyThere, outlaws, tally("A"), {"send GOTO_STOP 0 to A"}, "it is already at that stop"},
    {NotAtStop, outlaws, "", {"send NEXT_STOP to D(0)", "send NEXT_STOP to D(0)"}, "the ATX ignored it: it is not at a STOP"},
    {NoSuchInstruction, outlaws, "", {"send GOTO_STOP 9 to D(0)"}, "the message leads to no instruction from this STOP"},
    {Removed, darkForces, onSector("A", "ELEVATOR MOVE_FLOOR; STOP: 0 TERMINATE"), {next}, "it was removed at a TERMINATE or COMPLETE stop"},
    {NotUnderstood, darkForces, tally("A"), {"send WAKEUP to A"}, "this message means nothing to it"},
    {LoopCut, outlaws, trigger("CLIENT: A; EVENT: 4"), {enter}, "it is in a loop or flood of messages, which was cut off"},
  };
  // clang-format on
  std::set<Outcome> covered;
  for (const Case& each : cases) {
    CAPTURE(each.reason);
    Sketch level{each.game, each.item};
    level.rooms[3].wallPicture = "T.ATX";
    level.extras = {{"T.ATX", lines("ATX 1.0; INST 9; TEXTURE 1.PCX; STOP; TEXTURE 2.PCX")}};
    World world = worldOf(level);
    runTicks(world, 60);
    SimOutput out{.tracing = true};
    for (const auto& command : each.commands) world.execute(commandOf(command), out);
    world.tick(out);
    REQUIRE_FALSE(out.trace.empty());
    CHECK(out.trace.back().outcome == each.outcome);
    CHECK_THAT(describe(*world.loadedLevel, out.trace.back()), Contains(each.reason));
    covered.insert(each.outcome);
  }
  CHECK(std::ssize(covered) == static_cast<int>(LoopCut) - static_cast<int>(NoListener) + 1);
}

TEST_CASE("A message loop is cut and reported once with its lines, and the rest keeps running") {
  const auto played = play(
      {GENERATE(darkForces, outlaws), onSector("A", "TRIGGER; EVENT: 4; CLIENT: B") +
                                          onSector("B", "TRIGGER; EVENT: 4; CLIENT: A") +
                                          onSector("C", "TRIGGER; EVENT: 4; CLIENT: A; CLIENT: D") +
                                          tally("D", "EVENT_MASK: 4")},
      "event enter on C by player; at 1; event enter on C by player; at 2; expect D.floor = 2");
  CHECK(played.failures == "");
  CHECK_THAT(played.findings, Contains("TEST.INF:5: error: a loop or flood") &&
                                  Contains("the triggers on lines 5, 11 [message-loop]"));
  CHECK(std::ranges::count(played.findings, '\n') == 1);
}

TEST_CASE("A ring of many triggers is cut before it can exhaust the stack") {
  Sketch level{darkForces};
  constexpr int ring = 30;
  for (int bit = 0; bit < ring; ++bit) {
    level.items +=
        onSector("A", fmt::format("TRIGGER; EVENT_MASK: {}; EVENT: {}; TEXT: 1; CLIENT: A",
                                  1U << bit, 1U << (bit + 1) % ring));
  }
  World world = worldOf(level);
  SimOutput out;
  world.execute(commandOf("event 1 on A by player"), out);
  CHECK(out.texts.size() == 256);
  REQUIRE(out.faults.size() == 1);
  CHECK_THAT(out.faults[0].message, Contains("lines 5, 13, 21, ") && Contains(", ..."));
}

TEST_CASE("A flood of messages is cut in bounded work") {
  Sketch level{GENERATE(darkForces, outlaws)};
  const auto relay = [](int from, int to) {
    return fmt::format("TRIGGER; EVENT_MASK: {}; EVENT: {}; CLIENT: A", 1U << from, 1U << to);
  };
  SECTION("doubling thirty times") {
    for (int bit = 0; bit < 30; ++bit)
      level.items += onSector("A", relay(bit, bit + 1) + "; CLIENT: A");
  }
  SECTION("a trigger that is its own client 5,000 times") {
    std::string clients;
    for (int i = 0; i < 5000; ++i) clients += "; CLIENT: A";
    level.items = onSector("A", relay(0, 0) + clients);
  }
  SECTION("500 triggers that all fire one another") {
    for (int i = 0; i < 500; ++i) level.items += onSector("A", relay(0, 0));
  }
  World world = worldOf(level);
  SimOutput out{.tracing = true};
  world.execute(commandOf("event 1 on A by player"), out);
  world.tick(out);
  CHECK(out.trace.size() < 500'000);
  CHECK(world.queue.empty());
  REQUIRE_FALSE(out.faults.empty());
  CHECK(out.faults[0].code == codes::messageLoop);
}

TEST_CASE("Many messages to one trigger in a tick are not a loop") {
  const Game game = GENERATE(darkForces, outlaws);
  std::string sends = "SOUND: 1 0";
  for (int i = 0; i < 300; ++i) sends += "; MESSAGE: 1 B M_TRIGGER 4";
  World world = worldOf({game, tally("A", sends) + onSector("B", "TRIGGER; " + showing(game, 1))});
  SimOutput out;
  world.execute(commandOf("send NEXT_STOP to A"), out);
  for (int tick = 0; tick < 3; ++tick) world.tick(out);
  CHECK(out.texts.size() == 300);
  CHECK(out.faults.empty());
}

TEST_CASE("A script that shows texts for ever does not grow the world for ever") {
  World world = worldOf(
      {outlaws, onSector("A", "ELEVATOR MOVE_FLOOR; STOP: 0 0; MESSAGE: 0 SYSTEM USER_MSG 1")});
  runTicks(world, 11'000);
  CHECK(world.texts.size() == 10'000);
}

} // namespace
} // namespace adjoin::test::messages_test
