#include "script/commands/tokens.hpp"
#include "tests/support/files.hpp"
#include "tests/support/nwx.hpp"
#include "tests/world/play.hpp"
#include "world/check/check.hpp"
#include "world/flight.hpp"
#include "world/player/player.hpp"

#include <catch2/catch.hpp>

/// Every level here is a row of rooms from west to east, 10 wide. The player starts at x = 5 facing
/// east, and objects stand on the player's line unless they give a z. The last room is shut off.
namespace adjoin::test::objects_test {
namespace {

using Catch::Contains;

constexpr std::uint16_t raiseEvent = 0xFFFB;
constexpr std::uint16_t switchTo = 0xFFFC;
constexpr std::uint16_t restart = 0xFFFE;
constexpr std::uint16_t stop = 0xFFFF;

struct Placed {
  std::string what; // an ITM's name, or the lines of a sequence
  double x = 0;
  double z = 5;
  std::uint32_t modes = 0xF0000000;
};

Sketch rowOfRooms(Game game) {
  Sketch level{.game = game, .rooms = {}, .playerRoom = 0};
  for (const auto* name : {"A", "B", "C", "D", "E", "F", "G"})
    level.rooms.push_back({.name = name, .joinsNext = name[0] != 'G'});
  level.rooms.push_back({"SHUT"});
  return level;
}

Sketch darkForcesWith(const std::vector<Placed>& objects) {
  Sketch level = rowOfRooms(darkForces);
  level.rooms.insert(level.rooms.end(), {{"boss"}, {"mohc"}});
  level.items = tally("boss") + tally("mohc");
  std::string text = fmt::format("O 1.1; SPRS 1; SPR: SENTRY.WAX; OBJECTS {}; CLASS: SPIRIT X: 5 "
                                 "Y: 0 Z: 5 YAW: 90 DIFF: 1; SEQ; LOGIC: PLAYER; SEQEND",
                                 objects.size() + 1);
  for (const Placed& object : objects) {
    text += fmt::format("; CLASS: SPRITE DATA: 0 X: {} Y: 0 Z: {} DIFF: 1; SEQ; {}; SEQEND",
                        object.x, object.z, object.what);
  }
  level.extras = {{"TEST.O", lines(text)},
                  {"SENTRY.WAX", readFile(sourcePath("data/dark-forces/SENTRY.WAX")).bytes}};
  return level;
}

File itm(const std::string& name, std::string_view function, std::string_view data = "") {
  return {name + ".ITM", lines(fmt::format("ITEM 1.0; NAME {}; FUNC {}; ANIM ART.NWX; DATA 9; {}",
                                           name, function, data))};
}

File body(const std::string& name, std::string_view function, std::string_view data = "") {
  return itm(name, function, fmt::format("{}; FLOAT RADIUS 1; FLOAT HEIGHT 7", data));
}

/// KEY gives item 101. ART's second choreography lasts half a second.
Sketch outlawsWith(const std::vector<Placed>& objects, std::vector<File> files = {}) {
  Sketch level = rowOfRooms(outlaws);
  std::string text = fmt::format("OBT 1.0; LEVELNAME TEST; OBJECTS {}", objects.size() + 1);
  std::vector<Placed> all{{"PLAYER", 5}};
  all.insert(all.end(), objects.begin(), objects.end());
  for (const Placed& object : all) {
    text += fmt::format(
        "; NAME: {} ID: A{} SECTOR: {} X: {} Y: 0 Z: {} PCH: 0 YAW: 90 ROL: 0 FLAGS: 0 {}",
        object.what, &object - all.data(), static_cast<int>(object.x / 10), object.x, object.z,
        object.modes);
  }
  level.extras = {{"TEST.OBT", lines(text)},
                  {"ART.NWX", nwxOf({{{0, restart, 0}}, {{0, 0, 0, 0, 1, stop, 0}}})},
                  itm("KEY", "Inv_GroundObject", "STR PICKUP HELD"),
                  itm("HELD", "Inv_GenericObject", "INT USE_ID 101")};
  std::ranges::move(files, std::back_inserter(level.extras));
  return level;
}

/// Of several files with one name, the last is kept.
LevelFiles filesOf(const Sketch& level) {
  std::map<std::string, File> byName;
  for (const File& file : level.files()) byName[file.name] = file;
  const auto files = std::views::values(byName);
  return {stackOf({files.begin(), files.end()}), {.name = "TEST", .game = level.game}};
}

World start(const Sketch& level, ObjectOptions options = {}) {
  Diagnostics ignored;
  return World{loadLevel(filesOf(level), options, ignored)};
}

std::string checked(const Sketch& level) {
  Diagnostics found;
  checkLoadedLevel(loadLevel(filesOf(level), {}, found), found);
  return describeAll(found);
}

void run(World& world, std::string_view command, double seconds = 0) {
  SimOutput out;
  if (!command.empty()) world.execute(commandOf(command), out);
  const auto length = std::chrono::round<GameTime>(std::chrono::duration<double>{seconds});
  runTicks(world, world.tickRate().ticksAt(length).count);
}

/// The places along the row of the living or untouched objects of that name.
std::vector<double> placesOf(const World& world, std::string_view name) {
  std::vector<double> places;
  for (const ObjectIndex object : world.levelAssets().objects.defs.indices()) {
    const Body& each = world.bodies[object];
    if (world.defOf(object).placed.name == name && each.sector && each.life == Life::Alive &&
        world.defOf(object).as<Generator>() == nullptr) {
      places.push_back(each.position.x);
    }
  }
  return places;
}

const std::string walkEast = "walk forward; wait 4; walk stop; ";

} // namespace

TEST_CASE("An Outlaws pickup", "[objects]") {
  SECTION("gives the USE_ID of the item that its PICKUP lines name, as far as PICKUP_COUNT") {
    const Sketch level = outlawsWith(
        {{"BAG", 20}}, {itm("BAG", "Inv_GroundObject",
                            "INT PICKUP_COUNT 2; STR PICKUP HELD; STR PICKUP1 gear.itm; INT COUNT1 "
                            "3; STR PICKUP2 X"),
                        itm("GEAR", "Inv_GenericObject", "INT USE_ID 112; INT MAX_COUNT 2"),
                        itm("X", "Inv_GenericObject", "INT USE_ID 7")});
    CHECK(unmet(level, walkEast + "expect inventory = [101, 112]; expect item_counts = [1, 2]")
              .empty());
  }
  SECTION("gives nothing for a USE_ID of its own, and the check says how to mend that") {
    Sketch level = outlawsWith({{"OLD", 20}}, {itm("OLD", "Inv_GroundObject", "INT USE_ID 102")});
    level.items = tally("SHUT", "OBJECT: 102");
    CHECK(unmet(level, walkEast + "expect inventory = []").empty());
    CHECK_THAT(checked(level), Contains("OLD.ITM:6") &&
                                   Contains("'STR PICKUP name' [use-id-on-ground]") &&
                                   Contains("[missing-key]"));
  }
  SECTION("gives nothing for a line past PICKUP_COUNT, which is reported if an item is lost") {
    const auto bag = [](const std::string& data) {
      return outlawsWith({{"BAG", 20}},
                         {itm("BAG", "Inv_GroundObject", data), itm("AMMO", "Inv_GenericObject")});
    };
    const Sketch level = bag("STR PICKUP AMMO; STR PICKUP1 HELD");
    CHECK(unmet(level, walkEast + "expect inventory = []").empty());
    CHECK_THAT(checked(level),
               Contains("BAG.ITM:7") && Contains("never reads PICKUP1, so this gives no item 101"));
    CHECK_THAT(checked(bag("STR PICKUP HELD; STR PICKUP1 AMMO")), !Contains("[ignored-pickup]"));
  }
  SECTION("stays on the ground while the player has no room for it") {
    World world = start(outlawsWith({{"KEY", 20}, {"KEY", 30}}));
    run(world, "walk forward", 4);
    CHECK(world.inventory.count(ItemId{101}) == 1);
    CHECK(placesOf(world, "KEY") == std::vector{30.0});
  }
  SECTION("is used up one at a time when several share an id") {
    Sketch level = outlawsWith({{"KEY", 20}, {"KEY2", 30}},
                               {itm("KEY2", "Inv_GroundObject", "STR PICKUP HELD2"),
                                itm("HELD2", "Inv_GenericObject", "INT USE_ID 101")});
    level.items = tally("SHUT", "EVENT_MASK: 16; OBJECT: 101 589824");
    const std::string useIt = "event nudge on SHUT by player using 101; wait 1; ";
    CHECK(unmet(level, walkEast + useIt + "expect inventory = [101]; " + useIt +
                           "expect inventory = []; expect SHUT.floor = 2")
              .empty());
  }
}

TEST_CASE("What bars the way and what stops a shot, in Outlaws", "[objects]") {
  const auto [function, data, barsWay, stopsShot] =
      GENERATE(table<std::string, std::string, bool, bool>({
          {"Inv_Object", "STR TYPE NUDGE", true, true},
          {"Inv_Object", "", false, false},
          {"NULL", "", true, true},
          {"Inv_GVanishingCream", "", false, false},
          {"BGY_New", "", false, true},
          {"Civilian_New", "", false, true},
          {"TwoFeathers_New", "", false, false},
      }));
  CAPTURE(function, data);
  Sketch level = outlawsWith({{"THING", 20}}, {body("THING", function, data)});
  level.items =
      onWall("G", "#162", "TRIGGER STANDARD; EVENT_MASK: 256; ENTITY_MASK: *; CLIENT: SHUT") +
      tally("SHUT");
  CHECK(unmet(level, fmt::format("shoot; wait 1; expect SHUT.floor = {}", stopsShot ? 0 : 1))
            .empty());
  CHECK(unmet(level, walkEast + fmt::format("expect player.sector = {}", barsWay ? "B" : "G"))
            .empty());
}

TEST_CASE("A negative HEIGHT in Outlaws hangs the box from the ceiling", "[objects]") {
  const auto [height, sector] = GENERATE(std::pair{-38, "B"}, std::pair{-30, "G"});
  const Sketch level =
      outlawsWith({{"LAMP", 20}},
                  {itm("LAMP", "NULL", fmt::format("FLOAT RADIUS 1; FLOAT HEIGHT {}", height))});
  CHECK(unmet(level, walkEast + "expect player.sector = " + sector).empty());
}

TEST_CASE("A shot passes an opening that only bars walking, unless a fence is drawn there",
          "[objects]") {
  constexpr std::uint32_t noWalk = 1U << 11;
  const auto [flags, kills] = GENERATE_COPY(std::pair{noWalk, 1}, std::pair{noWalk | 1, 0},
                                            std::pair{noWalk | 1 | 1U << 15, 1});
  Sketch level = outlawsWith({{"MAN", 25}}, {body("MAN", "BGY_New")});
  level.rooms[0].wallFlags[2] = flags;
  CHECK(unmet(level, fmt::format("shoot; wait 1; expect kills = {}", kills)).empty());
}

TEST_CASE("An Outlaws enemy", "[objects]") {
  const File man = body("MAN", "BGY_New", "INT CHEST_DIE_CHOR 1; STR DROP_ITEM KEY.ITM");
  SECTION("plays his death, and then drops what he inherits") {
    World world =
        start(outlawsWith({{"SON", 22}}, {man, body("SON", "BGY_New", "STR INHERIT MAN")}));
    run(world, "shoot", 0.4);
    CHECK(world.bodies[ObjectIndex{1}].action == SpriteActionIndex{1});
    CHECK(placesOf(world, "KEY").empty());
    run(world, "", 0.2);
    CHECK(placesOf(world, "KEY") == std::vector{23.5});
    run(world, "walk forward", 3);
    CHECK(world.carries(ItemId{101}));
  }
  SECTION("shields the one behind him until he is hit") {
    const Sketch level = outlawsWith({{"MAN", 38}, {"MAN", 32}}, {man});
    const Played played =
        play(level, "shoot; wait 1; expect kills = 1; shoot; wait 1; expect kills = 2");
    CHECK(played.failures.empty());
    CHECK(played.trace.find("#2 MAN was killed") < played.trace.find("#1 MAN was killed"));
  }
  SECTION("is missed by a shot that passes over or beside him") {
    const std::string aim = GENERATE("pitch 10", "yaw 86");
    CHECK(unmet(outlawsWith({{"MAN", 30}}, {man}),
                "walk stop " + aim + "; shoot; wait 1; expect kills = 0")
              .empty());
  }
  SECTION("is an ending for the checker only if he is a boss") {
    const auto [function, isReported] = GENERATE(
        std::pair{"Slim_New", false}, std::pair{"Sanchez_New", false}, std::pair{"Mary_New", true});
    Sketch level = outlawsWith({{"WHO", 30}}, {body("WHO", function)});
    level.items =
        onSector("SHUT", "ELEVATOR MOVE_FLOOR; EVENT_MASK: 0; STOP: 0 HOLD; STOP: 1 HOLD; "
                         "MESSAGE: 1 SYSTEM END_LEVEL");
    CHECK((checked(level).find("[never-completes]") != std::string::npos) == isReported);
  }
  SECTION("ends the level only if he is a boss") {
    const auto [function, ends] = GENERATE(
        std::pair{"Slim_New", "yes"}, std::pair{"Bob_New", "yes"}, std::pair{"Mary_New", "no"});
    CHECK(unmet(outlawsWith({{"WHO", 30}}, {body("WHO", function)}),
                fmt::format("shoot; wait 1; expect complete = {}", ends))
              .empty());
  }
}

TEST_CASE("A hidden boss appears out of sight once over four fifths of the enemies are dead",
          "[objects]") {
  std::vector<Placed> objects{{"BOSS", 20, 8}, {"BOSS", 75}, {"HEN", 30, 8}};
  objects.insert(objects.end(), 5, {"MAN", 40, 8});
  World world = start(outlawsWith(
      objects, {body("BOSS", "Sanchez_New"), body("MAN", "BGY_New"), body("HEN", "Chicken_New")}));
  run(world, "kill HEN", 1);
  for (int man = 0; man < 4; ++man) run(world, "kill MAN", 1);
  CHECK(placesOf(world, "BOSS").empty());
  run(world, "kill MAN", 1);
  CHECK(placesOf(world, "BOSS") == std::vector{75.0});
  CHECK_FALSE(world.complete);
  run(world, "kill BOSS", 1);
  CHECK(world.complete);
}

TEST_CASE("Any place of a hidden boss names him, wherever he has appeared", "[objects]") {
  const Sketch level = outlawsWith({{"BOSS", 20, 8}, {"BOSS", 75}, {"MAN", 40}},
                                   {body("BOSS", "Sanchez_New"), body("MAN", "BGY_New")});
  const Played played = play(level, "kill MAN; wait 1; kill #1; wait 1; expect complete = yes");
  CHECK(played.failures.empty());
  CHECK_THAT(played.trace, Contains("#2 BOSS was killed"));
}

TEST_CASE("A prop", "[objects]") {
  const auto levelWith = [](std::string_view type, const std::vector<NwxRows>& choreographies) {
    Sketch level =
        outlawsWith({{"BELL", 9}}, {body("BELL", "Inv_Object", fmt::format("STR TYPE {}", type)),
                                    {"ART.NWX", nwxOf(choreographies)}});
    level.items = tally("A", "EVENT_MASK: 16384; ENTITY_MASK: *");
    return level;
  };
  const NwxRows idle{{0, restart, 0}};
  const NwxRows rings{{0, 0, 0, raiseEvent, 1, 3, 1, switchTo, 1, 0}};
  SECTION("takes nudges, and shots if its TYPE is SHOOT") {
    const auto [type, act, rung] =
        GENERATE(table<std::string, std::string, int>({{"SHOOT", "shoot", 1},
                                                       {"SHOOT", "use", 1},
                                                       {"SHOOT", "explode", 1},
                                                       {"NUDGE", "shoot", 0},
                                                       {"NUDGE", "use", 1},
                                                       {"NUDGE", "nudge #1", 1},
                                                       {"NUDGE", "walk stop yaw 270; use", 0}}));
    CAPTURE(type, act);
    CHECK(unmet(levelWith(type, {idle, rings}),
                fmt::format("{}; wait 0.25; expect A.floor = 0; wait 0.25; expect A.floor = {}",
                            act, rung))
              .empty());
  }
  SECTION("can be set off again once it has switched back") {
    CHECK(unmet(levelWith("SHOOT", {idle, rings}), "use; wait 1; use; wait 1; expect A.floor = 2")
              .empty());
  }
  SECTION("waits at a pause for the next nudge, and does nothing after its last choreography") {
    const Sketch level =
        levelWith("SHOOT", {idle, {{1, 0xFFF9, 0, raiseEvent, 1, 3}}, {{raiseEvent, 1, 5, 1}}});
    CHECK(unmet(level, "use; wait 1; expect A.floor = 0; use; wait 1; expect A.floor = 1; use; "
                       "wait 1; expect A.floor = 1")
              .empty());
  }
  SECTION("drops the events of a choreography that a nudge cuts short") {
    CHECK(unmet(levelWith("SHOOT", {idle, rings, rings}),
                "use; wait 0.2; use; wait 0.2; expect A.floor = 0; wait 2; expect A.floor = 1")
              .empty());
  }
  SECTION("sends an event on each round of a loop") {
    const Sketch level =
        levelWith("SHOOT", {idle, {{0, 0, raiseEvent, 1, 3, 0, 0, 0, restart, 0}}});
    CHECK(unmet(level, "use; wait 1.4; expect A.floor = 3").empty());
  }
  SECTION("clears the way when it breaks or is removed") {
    const auto breaks = GENERATE(NwxRows{{0, raiseEvent, 1, 4, 1}}, NwxRows{{0, 0xFFF8, 0}});
    CHECK(
        unmet(levelWith("SHOOT", {idle, breaks}), "shoot; " + walkEast + "expect player.sector = G")
            .empty());
  }
}

TEST_CASE("An Outlaws generator", "[objects]") {
  const auto maker = [](std::string_view data, double x = 30) {
    return outlawsWith({{"MAKER", x}}, {itm("MAKER", "Gen_New", data), body("MAN", "BGY_New")});
  };
  SECTION("makes an item after its delay, and again an interval after it is taken") {
    World world = start(maker("STR GENERATE KEY; FLOAT DELAY -2; FLOAT FREQ 0.1"));
    run(world, "", 1.9);
    CHECK(placesOf(world, "KEY").empty());
    run(world, "", 20);
    CHECK(placesOf(world, "KEY") == std::vector{30.0});
    run(world, "goto 30,5.5,5,90,0", 5.8);
    CHECK(world.carries(ItemId{101}));
    CHECK(placesOf(world, "KEY").empty());
    run(world, "", 0.4);
    CHECK(placesOf(world, "KEY").size() == 1);
  }
  SECTION("makes enemies only at a distance and out of sight") {
    const auto [more, x, made] =
        GENERATE(table<std::string, double, std::size_t>({{"", 75, 2},
                                                          {"", 65, 0},
                                                          {"STR LOS FALSE", 65, 2},
                                                          {"STR LOS FALSE", 45, 0},
                                                          {"FLOAT MAX_PLAYER_DIST 60", 75, 0},
                                                          {"INT NUM_TERMINATE 1", 75, 1}}));
    CAPTURE(more, x);
    World world = start(
        maker("STR TYPE ENEMY; STR GENERATE MAN; FLOAT FREQ -1; INT MAX_GENERATEES 2; " + more, x));
    run(world, "", 10);
    CHECK(placesOf(world, "MAN").size() == made);
  }
  SECTION("obeys messages to its id") {
    World world =
        start(maker("STR GENERATE KEY; FLOAT FREQ -1; INT MAX_GENERATEES 3; STR MASTER OFF"));
    run(world, "", 5);
    CHECK(placesOf(world, "KEY").empty());
    run(world, "send TRIGGER to !#A1", 5);
    CHECK(placesOf(world, "KEY").size() == 1);
    run(world, "send MASTER_ON to !#A1", 0.5);
    run(world, "send MASTER_OFF to !#A1", 5);
    CHECK(placesOf(world, "KEY").size() == 2);
  }
  SECTION("plays a sound each interval, and an indoor one only under a roof") {
    const auto [type, hasSky, heard] = GENERATE(
        table<std::string, bool, std::string>({{"POINT_SOUND", true, "DOG.WAV, DOG.WAV"},
                                               {"AMB_SOUND", true, "DOG.WAV, DOG.WAV"},
                                               {"AMB_SOUND_INDOOR", false, "DOG.WAV, DOG.WAV"},
                                               {"AMB_SOUND_INDOOR", true, ""}}));
    Sketch level = maker("STR GENERATE dog; FLOAT FREQ -2; STR TYPE " + type);
    level.rooms[0].flags[0] = hasSky ? 1 : 0;
    CHECK(unmet(level, "wait 3; expect sounds = [" + heard + "]").empty());
  }
  SECTION("can inherit the TYPE that makes its GENERATE a sound") {
    const Played played = play(
        outlawsWith({{"DOG", 30}}, {itm("DOG", "Gen_New", "STR INHERIT NOISE; STR GENERATE BARK"),
                                    itm("NOISE", "NULL", "STR TYPE AMB_SOUND")}),
        "wait 1; expect sounds = [BARK.WAV]");
    CHECK(played.failures.empty());
    CHECK_THAT(played.findings, !Contains("[missing-item]"));
  }
  SECTION("with a limit of 0 makes nothing, and is reported") {
    const Sketch level = maker("STR GENERATE KEY; INT MAX_GENERATEES 0");
    CHECK_THAT(checked(level), Contains("MAX_GENERATEES 0 does not lift the limit"));
    World world = start(level);
    run(world, "", 1);
    CHECK(placesOf(world, "KEY").empty());
  }
  SECTION("with no real limit is reported, and keeps to ours") {
    const Sketch level = maker("STR GENERATE KEY; FLOAT FREQ 0; INT MAX_GENERATEES 2000000000");
    CHECK_THAT(checked(level), Contains("MAKER.ITM:8") && Contains("[generator-limit]"));
    World world = start(level);
    run(world, "", 10);
    CHECK(placesOf(world, "KEY").size() == 32);
    CHECK(world.objects.timers.empty());
  }
}

TEST_CASE("An ITM that names itself or a missing one costs only that line", "[objects]") {
  const auto [function, line] =
      GENERATE(std::pair{"Inv_GroundObject", "STR PICKUP"}, std::pair{"BGY_New", "STR DROP_ITEM"},
               std::pair{"BGY_New", "STR INHERIT"}, std::pair{"Gen_New", "STR GENERATE"});
  const auto [name, code] =
      GENERATE(std::pair{"BAD", "[item-loop]"}, std::pair{"NOSUCH", "[missing-item]"});
  CAPTURE(line, name);
  const Played played = play(outlawsWith({{"BAD", 20}, {"KEY", 30}},
                                         {itm("BAD", function, fmt::format("{} {}", line, name))}),
                             "explode; " + walkEast + "expect inventory = [101]");
  CHECK(played.failures.empty());
  CHECK_THAT(played.findings, Contains("BAD.ITM:6") && Contains(code));
}

TEST_CASE("A multiplayer game has its own objects and start", "[objects]") {
  constexpr std::uint32_t deathmatch = 1U << 22;
  constexpr std::uint32_t team = 1U << 27;
  const Sketch level = outlawsWith({{"KEY", 20},
                                    {"KEY", 30, 5, deathmatch},
                                    {"KEY", 40, 5, team},
                                    {"STARTPOS", 55, 5, deathmatch}});
  CHECK(placesOf(start(level), "KEY") == std::vector{20.0});
  CHECK(placesOf(start(level, {.multiplayer = Multiplayer::Team}), "KEY") == std::vector{40.0});
  const World world = start(level, {.multiplayer = Multiplayer::Deathmatch});
  CHECK(placesOf(world, "KEY") == std::vector{30.0});
  CHECK(playerBody(world).position.x == 55);
}

TEST_CASE("A Dark Forces enemy", "[objects]") {
  SECTION("drops the key of his logic, built in or from JSON") {
    const std::string logic = GENERATE("I_OFFICERY", "WARDEN");
    Sketch level = darkForcesWith({{"LOGIC: " + logic, 22}});
    level.items += onSector("SHUT", "ELEVATOR DOOR; KEY: YELLOW");
    level.extras.push_back(
        {"Logics/own.json",
         R"({"logics": [{"logicName": "Warden", "data": {"dropItem": "YELLOW_KEY"}}]})"});
    CHECK(unmet(level, walkEast + "expect player.sector = G; expect inventory = []").empty());
    CHECK(unmet(level, "shoot; wait 1; " + walkEast + "expect inventory = [yellow]").empty());
  }
  SECTION("triggers a sector after his death only with a BOSS line and a boss's logic") {
    const auto [lines, boss, mohc] =
        GENERATE(table<std::string, int, int>({{"LOGIC: KELL; BOSS: TRUE", 1, 0},
                                               {"LOGIC: D_TROOP3; BOSS: TRUE", 0, 1},
                                               {"LOGIC: BOBA_FETT", 0, 0},
                                               {"LOGIC: STORM1; BOSS: TRUE", 0, 0}}));
    CAPTURE(lines);
    CHECK(unmet(darkForcesWith({{lines, 30}}),
                fmt::format("shoot; wait 0.5; expect boss.floor = 0; shoot; wait 1; "
                            "expect boss.floor = {}; expect mohc.floor = {}",
                            boss, mohc))
              .empty());
  }
  SECTION("holds a door open while he lives, and not as a corpse") {
    Sketch level = darkForcesWith({{"LOGIC: G_GUARD", 25}});
    level.items = onSector("C", "ELEVATOR MOVE_CEILING; SPEED: 100; STOP: 40 HOLD; STOP: 0 HOLD");
    CHECK(unmet(level, "send NEXT_STOP to C; wait 2; expect C.ceiling = 40; kill #1; wait 1; "
                       "send GOTO_STOP 1 to C; wait 2; expect C.ceiling = 0")
              .empty());
  }
}

TEST_CASE("Explosions in Dark Forces", "[objects]") {
  const std::string hears = tally("E", "EVENT_MASK: 64; ENTITY_MASK: *");
  SECTION("kill within their range, but not through a wall") {
    const Sketch level =
        darkForcesWith({{"LOGIC: STORM1", 75}, {"LOGIC: STORM1", 40}, {"LOGIC: STORM1", 30}});
    const Played played = play(level, "explode 65,-2,5; wait 1; expect kills = 1");
    CHECK(played.failures.empty());
    CHECK_THAT(played.trace, Contains("#2 SENTRY.WAX was killed"));
  }
  SECTION("pass from barrel to barrel, raise the sector's event and clear the way") {
    Sketch level = darkForcesWith({{"LOGIC: BARREL; RADIUS: 5", 15}, {"LOGIC: BARREL", 45}});
    level.items = hears;
    CHECK(unmet(level, walkEast + "expect player.sector = A; shoot; wait 1; expect E.floor = 1; " +
                           walkEast + "expect player.sector = G")
              .empty());
  }
  SECTION("come from a mine a moment after the player is within 20") {
    Sketch level = darkForcesWith({{"LOGIC: LAND_MINE", 45}});
    level.items = hears;
    CHECK(unmet(level,
                "shoot; goto 24,-5.8,5,90,0; wait 2; expect E.floor = 0; goto 26,-5.8,5,90,0; "
                "wait 0.5; expect E.floor = 0; wait 0.2; expect E.floor = 1")
              .empty());
  }
}

TEST_CASE("A Dark Forces generator waits for MASTER_ON, and replaces the dead up to its total",
          "[objects]") {
  World world = start(darkForcesWith(
      {{"LOGIC: GENERATOR I_OFFICERB; INTERVAL: 1; MAX_ALIVE: 2; NUM_TERMINATE: 3; MASTER: OFF",
        75}}));
  const auto alive = [&] { return placesOf(world, "SENTRY.WAX").size(); };
  run(world, "", 5.5);
  run(world, "send MASTER_ON to SHUT", 0.4);
  CHECK(alive() == 0);
  run(world, "", 0.2); // It has kept time while it was off.
  CHECK(alive() == 1);
  run(world, "", 5);
  CHECK(alive() == 2);
  run(world, "kill #1", 5);
  CHECK(alive() == 2);
  CHECK(placesOf(world, "IKEYB.FME").size() == 1);
  run(world, "kill #1", 5);
  CHECK(alive() == 1);
}

TEST_CASE("A Dark Forces generator looks for the player from 7 above its feet", "[objects]") {
  Sketch level = darkForcesWith({{"LOGIC: GENERATOR STORM1; INTERVAL: 1; MIN_DIST: 1", 65}});
  const auto makesOne = [&] {
    World world = start(level);
    run(world, "", 1.5);
    return placesOf(world, "SENTRY.WAX").size() == 1;
  };
  CHECK_FALSE(makesOne());
  SECTION("so it sees over a ledge") {
    level.rooms[5].floor = 6.5;
    CHECK_FALSE(makesOne());
    level.rooms[5].floor = 7;
    CHECK(makesOne());
  }
  SECTION("but not under a low lintel") {
    level.rooms[5].ceiling = 5;
    CHECK(makesOne());
  }
}

TEST_CASE("A crowd of objects spreads its work over ticks, and finishes it", "[objects]") {
  SECTION("when 300 generators are due at once") {
    World world = start(outlawsWith(std::vector<Placed>(300, {"MAKER", 30}),
                                    {itm("MAKER", "Gen_New", "STR GENERATE KEY")}));
    runTicks(world, 1);
    CHECK(placesOf(world, "KEY").size() == 256);
    runTicks(world, 1);
    CHECK(placesOf(world, "KEY").size() == 300);
  }
  SECTION("when 1000 barrels explode") {
    World world = start(darkForcesWith(std::vector<Placed>(1000, {"LOGIC: BARREL", 75})));
    run(world, "explode 75,-2,5");
    SimOutput out;
    world.tick(out);
    CHECK(out.sounds.size() == 20);
    run(world, "", 5);
    CHECK(world.objects.timers.empty());
    CHECK(world.bodies.isEmpty(SectorIndex{7}));
  }
}

TEST_CASE("The kill command", "[objects]") {
  World world = start(outlawsWith({{"MAN", 75}, {"KEY", 30}}, {body("MAN", "BGY_New")}));
  SECTION("takes a number, an id or a name, and works through walls") {
    const std::string command = GENERATE("kill #1", "kill !#A1", "kill man");
    CHECK(describe(commandOf(command + " # a comment")) ==
          describe(commandOf(describe(commandOf(command)))));
    run(world, command, 1);
    CHECK(world.objects.kills == 1);
  }
  SECTION("says why it cannot") {
    CHECK_THROWS_WITH(run(world, "kill #2"), "'#2' is not an object that can be killed");
    CHECK_THROWS_WITH(run(world, "kill #3"), Contains("no object is '#3'"));
  }
  SECTION("is what a flying camera's shot becomes") {
    const auto caused = cameraShotEvents(world, {{71, 5, 5}, 90, 0, SectorIndex{7}});
    REQUIRE(caused.size() == 1);
    CHECK(describe(caused[0]) == "kill #1");
  }
}

} // namespace adjoin::test::objects_test
