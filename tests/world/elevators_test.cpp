#include "tests/world/play.hpp"
#include "world/inf/drives.hpp"

#include <catch2/catch.hpp>

namespace adjoin::test::elevators_test {
namespace {

using Catch::Contains;

constexpr SectorIndex roomA{0};

/// Every wall of A morphs, scrolls its middle and, in Dark Forces, takes light.
Sketch withFlaggedWalls(Game game, const std::string& items) {
  Sketch level{game, items};
  level.rooms[0].wallFlags.fill(game == outlaws ? 64 | 256 : 32 | 128 | 8);
  return level;
}

Sketch lift(Game game, const std::string& directives) {
  return {game, onSector("A", "ELEVATOR MOVE_FLOOR; " + directives)};
}

struct ClassFacts {
  Game game;
  std::string name;
  int firstStop;
  std::string afterOneSecond;
  TriggerMode mode;
  std::uint32_t events;
};

const std::vector<ClassFacts>& classFacts() {
  using enum TriggerMode;
  constexpr std::uint32_t all = ~0U;
  // clang-format off
  static const std::vector<ClassFacts> facts{
    {darkForces, "MOVE_FLOOR",        0,  "A.floor = 8; expect A.ceiling = 40", Continue, 0},
    {darkForces, "MOVE_CEILING",      40, "A.ceiling = 48; expect A.floor = 0", Last,     0},
    {darkForces, "MOVE_FC",           0,  "A.floor = 8; expect A.ceiling = 48", Continue, 0},
    {darkForces, "MOVE_OFFSET",       0,  "A.second = 8",                       Continue, 0},
    {darkForces, "MOVE_WALL",         0,  "A.v1 = (0, 25)",                     Continue, 0},
    {darkForces, "ROTATE_WALL",       0,  "A.v3 = (9.24, 3.83)",                Continue, 0},
    {darkForces, "SCROLL_WALL",       0,  "A(0).mid_offset = (0, 0)",           Continue, 0},
    {darkForces, "SCROLL_FLOOR",      0,  "A.floor_offset = (0, 4)",            Continue, 0},
    {darkForces, "SCROLL_CEILING",    0,  "A.ceiling_offset = (0, 4)",          Continue, 0},
    {darkForces, "CHANGE_LIGHT",      10, "A.light = 42",                       Advance,  0},
    {darkForces, "CHANGE_WALL_LIGHT", 0,  "A(0).light = 32",                    Advance,  0},
    {darkForces, "BASIC",             0,  "A.floor = 8",                        Continue, 52},
    {darkForces, "INV",               40, "A.ceiling = 48",                     Continue, 52},
    {darkForces, "MORPH_MOVE1",       0,  "A.v1 = (0, 25)",                     Continue, all},
    {darkForces, "MORPH_MOVE2",       0,  "A.v1 = (0, 25)",                     Continue, all},
    {darkForces, "MORPH_SPIN1",       0,  "A.v3 = (9.24, 3.83)",                Continue, all},
    {darkForces, "MORPH_SPIN2",       0,  "A.v3 = (9.24, 3.83)",                Continue, all},
    {outlaws,    "MOVE_FLOOR",        0,  "A.floor = 8; expect A.ceiling = 40", Continue, 0},
    {outlaws,    "MOVE_CEILING",      40, "A.ceiling = 48; expect A.floor = 0", Last,     0},
    {outlaws,    "MOVE_FC",           0,  "A.floor = 8; expect A.ceiling = 48", Continue, 0},
    {outlaws,    "MORPH_MOVE1",       0,  "A.v1 = (0, 25)",                     Continue, all},
    {outlaws,    "MORPH_MOVE2",       0,  "A.v1 = (0, 25)",                     Continue, all},
    {outlaws,    "MORPH_SPIN1",       0,  "A.v3 = (9.24, 3.83)",                Continue, all},
    {outlaws,    "MORPH_SPIN2",       0,  "A.v3 = (9.24, 3.83)",                Continue, all},
    {outlaws,    "SCROLL_WALL",       0,  "A(0).mid_offset = (0, 0)",           Continue, 0},
    {outlaws,    "SCROLL_FLOOR",      0,  "A.floor_offset = (0, -0.5)",         Advance,  0},
    {outlaws,    "SCROLL_CEILING",    0,  "A.ceiling_offset = (0, -0.5)",       Advance,  0},
    {outlaws,    "CHANGE_LIGHT",      10, "A.light = 42",                       Advance,  0},
    {outlaws,    "VELOCITY_X",        0,  "A.velocity_x = 8",                   Advance,  0},
    {outlaws,    "VELOCITY_Y",        0,  "A.velocity_y = 8",                   Advance,  0},
    {outlaws,    "VELOCITY_Z",        0,  "A.velocity_z = 8",                   Advance,  0},
    {outlaws,    "SLOPE_FLOOR",       0,  "A.floor_slope = 22.5",               Advance,  0},
    {outlaws,    "SLOPE_CEILING",     0,  "A.ceiling_slope = 22.5",             Advance,  0},
    {outlaws,    "CHANGE_FRICTION",   1,  "A.friction = 9",                     Advance,  0},
    {outlaws,    "INV",               40, "A.ceiling = 48",                     Continue, 52},
  };
  // clang-format on
  return facts;
}

TEST_CASE("Each class has its own value, speed, answer to a trigger and events") {
  const ClassFacts facts = GENERATE(from_range(classFacts()));
  CAPTURE(facts.game, facts.name);
  const Sketch level = withFlaggedWalls(
      facts.game,
      onSector("A", fmt::format("ELEVATOR {}; STOP: {} HOLD; STOP: 60 HOLD; STOP: 70 HOLD",
                                facts.name, facts.firstStop)));
  // Outlaws spends a tick on delivering the message.
  CHECK(unmet(level, fmt::format("send NEXT_STOP to A; at {}; expect {}",
                                 facts.game == outlaws ? "1.017" : "1", facts.afterOneSecond)) ==
        "");

  const auto trace = play(level, "send M_TRIGGER to A; at 0.1; send M_TRIGGER to A; at 0.2").trace;
  const bool last = facts.mode == TriggerMode::Last;
  CHECK_THAT(trace, Contains(last ? "started for stop 2" : "started for stop 1"));
  CHECK_THAT(trace, Contains(facts.mode == TriggerMode::Advance ? "now heads for stop 2"
                                                                : "already moving"));
  CHECK(worldOf(level).loadedLevel->program.elevators.at(0).listening.events.raw == facts.events);
}

TEST_CASE("Doors shut at load, open when nudged and close after 4 seconds") {
  const auto [name, shut, opening] = GENERATE(table<std::string, int, std::string>({
      {"DOOR", 0, "expect A.floor = 0; expect A.ceiling = 30; expect sounds = [DOOR.VOC]"},
      {"DOOR_INV", 40, "expect A.floor = 25; expect A.ceiling = 40; expect sounds = [ELEV2-1.VOC]"},
      {"DOOR_MID", 20, "expect A.floor = 5; expect A.ceiling = 35"},
  }));
  // From 1 s to 1.997 s there are 145 ticks, which make one second of travel.
  CHECK(unmet({darkForces, onSector("A", "ELEVATOR " + name)},
              fmt::format("event enter on A by player; at 1; {0}; event nudge_outside on A by "
                          "player; at 1.997; {1}; at 6; expect A.floor = 0; expect A.ceiling = 40; "
                          "at 11; {0}",
                          fmt::format("expect A.floor = {0}; expect A.ceiling = {0}", shut),
                          opening)) == "");
}

TEST_CASE("Only ADDON reaches the top half of a DOOR_MID") {
  const std::string nudge = "event nudge on A by player; at 1; ";
  CHECK(unmet({darkForces, onSector("A", "ELEVATOR DOOR_MID; SPEED: 2")},
              nudge + "expect A.floor = 18; expect A.ceiling = 35") == "");
  CHECK(unmet({darkForces, onSector("A", "ELEVATOR DOOR_MID; ADDON: 0; SPEED: 2")},
              nudge + "expect A.floor = 5; expect A.ceiling = 22") == "");
}

TEST_CASE("BASIC_AUTO runs between its lowest and highest neighbours") {
  Sketch level{darkForces, onSector("B", "ELEVATOR BASIC_AUTO")};
  level.rooms[0] = {.name = "A", .floor = -2, .joinsNext = true};
  level.rooms[1].joinsNext = true;
  level.rooms[2].floor = 6;
  CHECK(unmet(level, "at 3.9; expect B.floor = -2; at 20; expect B.floor = 6") == "");
  level.rooms[1].floor = 6;
  CHECK(unmet(level, "at 3.9; expect B.floor = 6; at 20; expect B.floor = -2") == "");
}

TEST_CASE("Sector flags make doors with no script") {
  SECTION("Dark Forces' rises, and an enemy may open it") {
    Sketch level{darkForces};
    level.rooms[0].flags[0] = 2;
    CHECK(unmet(level, "expect A.ceiling = 0; event 0 on A by enemy; at 1; expect A.ceiling = 30; "
                       "at 8; expect A.ceiling = 0") == "");
  }
  SECTION("Outlaws' swings either way with its mirrors, and stays open") {
    Sketch level{outlaws};
    const bool reversed = GENERATE(false, true);
    level.rooms[0] = {.name = "A", .flags = {reversed ? 768U : 256U}, .joinsNext = true};
    CHECK(unmet(level, fmt::format("event nudge on A by player; at 60; expect A.v3 = (0.87, {0}); "
                                   "expect B.v0 = (0.87, {0}); expect B(0).flags1 = 64; "
                                   "expect sounds = [DOOR1.WAV, DOORCLS.WAV]",
                                   reversed ? -9.96 : 9.96)) == "");
  }
}

TEST_CASE("An exploding wall opens at once and for good") {
  Sketch flagged{darkForces};
  flagged.rooms[0] = {.name = "A", .flags = {64}, .wallFlags = {1024 | 4}};
  const std::string blast = "event nudge on A by player; at 1; expect A.ceiling = 0; "
                            "event explosion on A by nobody; at 1.05; expect A.ceiling = 40; "
                            "send GOTO_STOP 0 to A; at 2; expect A.ceiling = 40";
  CHECK(unmet(flagged, blast + "; expect A(0).flags1 = 4") == "");
  CHECK(unmet({outlaws, onSector("A", "ELEVATOR EXPLODE")}, blast) == "");
}

TEST_CASE("Stops and waits") {
  const Game game = GENERATE(darkForces, outlaws);
  CAPTURE(game);
  SECTION("start-up jumps to START silently, without its messages") {
    Sketch level = lift(game, "STOP: 0 HOLD; STOP: 7 HOLD; MESSAGE: 1 B; START: 1");
    level.items += tally("B");
    CHECK(unmet(level, "expect A.floor = 7; at 5; expect B.floor = 0; expect sounds = []") == "");
  }
  SECTION("an omitted wait is 4 seconds, and 0 passes through") {
    CHECK(unmet(lift(game, "STOP: 0; STOP: 4 0; STOP: 40 HOLD"),
                "at 3.99; expect A.floor = 0; at 5; expect A.floor = 8 +- 0.3; at 99; "
                "expect A.floor = 40") == "");
  }
  SECTION("a trigger ends a wait early, however long") {
    CHECK(unmet(lift(game, "STOP: 0 1e30; STOP: 4 HOLD"),
                "at 9; expect A.floor = 0; send M_TRIGGER to A; at 10; expect A.floor = 4") == "");
  }
  SECTION("TERMINATE removes the elevator before its messages") {
    Sketch level = lift(game, "STOP: 0 0; STOP: 4 TERMINATE; MESSAGE: 1 B");
    level.items += tally("B");
    CHECK(unmet(level, "at 1; send NEXT_STOP to A; at 2; expect A.floor = 4; expect B.floor = 0; "
                       "expect complete = no") == "");
  }
  SECTION("COMPLETE wins in Dark Forces and passes through in Outlaws") {
    CHECK(unmet(lift(game, "STOP: 0 0; STOP: 4 COMPLETE; STOP: 6 HOLD"),
                game == outlaws ? "at 1; expect complete = no; expect A.floor = 6"
                                : "at 1; expect complete = yes; expect A.floor = 4") == "");
  }
  SECTION("@ and a sector's name mean a floor, after earlier load jumps") {
    const Sketch level{game, onSector("A", "ELEVATOR MOVE_FLOOR; STOP: 5 HOLD; "
                                           "CLASS: ELEVATOR MOVE_CEILING; STOP: @3 HOLD") +
                                 onSector("B", "ELEVATOR MOVE_CEILING; STOP: A HOLD") +
                                 onSector("C", "ELEVATOR CHANGE_LIGHT; STOP: A HOLD")};
    CHECK(
        unmet(level, fmt::format("expect A.ceiling = 8; expect B.ceiling = 5; expect C.light = {}",
                                 game == outlaws ? 5 : -5)) == "");
  }
  SECTION("sounds play on leaving and on resting, and a digit silences one") {
    CHECK(unmet(lift(game, "SOUND: 1 go.x; SOUND: 2 hum.x; SOUND: 3 0; STOP: 0 0; STOP: 1 0; "
                           "STOP: 2 HOLD"),
                "at 1; expect sounds = [GO.X]") == "");
    CHECK(unmet(lift(game, "SOUND: 1 0; SOUND: 3 end.x; STOP: 0 0; STOP: 1 0; STOP: 2 HOLD"),
                "at 1; expect sounds = [END.X]") == "");
  }
}

TEST_CASE("A timed wait ends on the first tick strictly after it") {
  World world = worldOf(lift(darkForces, "SPEED: 0; STOP: 0 2; STOP: 1 HOLD"));
  runTicks(world, 291);
  CHECK(world.geometry.sector(roomA).floor.height == 0);
  runTicks(world, 1);
  CHECK(world.geometry.sector(roomA).floor.height == 1);
}

TEST_CASE("Messages steer an elevator") {
  const Game game = GENERATE(darkForces, outlaws);
  const auto [commands, floor] = GENERATE(table<std::string, int>({
      {"send NEXT_STOP to A; send NEXT_STOP to A", 8},
      {"send NEXT_STOP to A; at 0.1; send NEXT_STOP to A", 16},
      {"send PREV_STOP to A", 24},
      {"send NEXT_STOP to A; at 0.5; send PREV_STOP to A", 0},
      {"send GOTO_STOP 6 to A", 16},
      {"send GOTO_STOP -1 to A", 24},
      {"send GOTO_STOP -1 to A; at 4; send NEXT_STOP to A", 16}, // the cursor stayed behind
      {"send GOTO_STOP 0 to A; at 1; send NEXT_STOP to A; at 3; send NEXT_STOP to A", 8},
      {"send MASTER_OFF to A; send NEXT_STOP to A; send MASTER_ON to A", 0},
      {"send NEXT_STOP to A; at 0.5; send MASTER_OFF to A; at 3; expect A.floor = 4 +- 0.2; "
       "send MASTER_ON to A",
       8},
  }));
  CAPTURE(game, commands);
  CHECK(unmet(lift(game, "STOP: 0 HOLD; STOP: 8 HOLD; STOP: 16 HOLD; STOP: 24 HOLD"),
              fmt::format("{}; at 9; expect A.floor = {}", commands, floor)) == "");
}

TEST_CASE("A wait keeps running while the master is off") {
  CHECK(unmet(lift(GENERATE(darkForces, outlaws), "MASTER: OFF; STOP: 0 4; STOP: 2 HOLD"),
              "at 5; expect A.floor = 0; send MASTER_ON to A; at 5.5; expect A.floor = 2") == "");
}

TEST_CASE("In Dark Forces a negative speed runs away from the stop") {
  CHECK(unmet(lift(darkForces, "SPEED: -8; STOP: 0 0; STOP: 4 HOLD"),
              "at 1; expect A.floor = -8") == "");
}

TEST_CASE("A slave gets the same changes, including the jump at load") {
  const Game game = GENERATE(darkForces, outlaws);
  Sketch level = lift(game, "SLAVE: B; STOP: 2 HOLD; STOP: 5 HOLD");
  level.rooms[1].floor = 10;
  CHECK(unmet(level, "expect B.floor = 12; send NEXT_STOP to B; at 1; expect A.floor = 2; "
                     "send NEXT_STOP to A; at 2; expect B.floor = 15") == "");

  level = withFlaggedWalls(game, onSector("B", "ELEVATOR MORPH_SPIN1; SLAVE: A 60; STOP: 30 HOLD"));
  CHECK(unmet(level, "expect A.v3 = (0, 10)") == "");
}

TEST_CASE("A sector that is its own slave gets each change again, and stays finite") {
  CHECK(unmet(lift(darkForces, "SLAVE: A; STOP: 3 HOLD"), "expect A.floor = 6") == "");
  World world = worldOf(lift(darkForces, "SPEED: 0; SLAVE: A; SLAVE: A; STOP: 1 0; STOP: 2 0"));
  runTicks(world, 2000);
  CHECK(std::isfinite(world.geometry.sector(roomA).floor.height));
}

TEST_CASE("A morph moves first vertices, and a mirror's only in Outlaws or when flagged") {
  const Game game = GENERATE(darkForces, outlaws);
  Sketch level{game, onSector("A", "ELEVATOR MORPH_MOVE1; ANGLE: 90; STOP: 3 HOLD")};
  const std::uint32_t morphs = game == outlaws ? 64 : 32;
  level.rooms[0] = {.name = "A", .wallFlags = {0, 0, morphs}, .joinsNext = true};
  CHECK(unmet(level,
              fmt::format("expect A.v2 = (13, 10); expect A.v3 = (10, 0); expect B.v0 = ({}, 0)",
                          game == outlaws ? 13 : 10)) == "");
  level.rooms[1].wallFlags[0] = morphs;
  CHECK(unmet(level, "expect B.v0 = (13, 0)") == "");
}

TEST_CASE("A spin turns about CENTER from the drawn position, overwriting a slide") {
  CHECK(unmet(withFlaggedWalls(GENERATE(darkForces, outlaws),
                               onSector("A", "ELEVATOR MORPH_MOVE1; STOP: 7 HOLD; CLASS: ELEVATOR "
                                             "MORPH_SPIN1; CENTER: 5 5; STOP: 90 HOLD")),
              "expect A.v0 = (10, 0)") == "");
}

TEST_CASE("A wall scroll moves flagged parts, in texels") {
  Sketch level = withFlaggedWalls(GENERATE(darkForces, outlaws),
                                  onSector("A", "ELEVATOR SCROLL_WALL; ANGLE: 90"));
  level.rooms[0].wallFlags[1] = 0;
  CHECK(unmet(level, "at 1; expect A(0).mid_offset = (0.5, 0); expect A(1).mid_offset = (0, 0)") ==
        "");
}

TEST_CASE("A relative stop on a slope is 0") {
  const Sketch level{outlaws, onSector("A", "ELEVATOR SLOPE_FLOOR; STOP: 10 0; STOP: @30 HOLD")};
  CHECK(unmet(level, "expect A.floor_slope = 10; at 3; expect A.floor_slope = 0") == "");
}

TEST_CASE("Anchored textures follow a rising floor, oppositely on its mirrors") {
  const Game game = GENERATE(darkForces, outlaws);
  const std::uint32_t anchored = game == outlaws ? 8 | 16 : 16 | 4096;
  Sketch level = lift(game, "STOP: 3 HOLD");
  level.rooms[0] = {.name = "A", .wallFlags = {anchored}, .joinsNext = true};
  level.rooms[1].wallFlags[0] = anchored;
  const World world = worldOf(level);
  const auto shift = [&](int room, int wall, WallPart part) {
    return world.geometry.wall({SectorIndex{room}, WallIndex{wall}}).mapping(part).offset.y;
  };
  CHECK(shift(0, 0, WallPart::Middle) == 3);
  CHECK(shift(0, 0, WallPart::Sign) == 3);
  CHECK(shift(0, 1, WallPart::Middle) == 0);
  CHECK(shift(1, 0, WallPart::Bottom) == -3);
  CHECK(shift(1, 0, WallPart::Middle) == 0);
}

TEST_CASE("Dark Forces' stop actions rewire, repaint and page") {
  Sketch level =
      lift(darkForces, "SOUND: 1 0; SOUND: 3 0; STOP: 0 0; STOP: 1 HOLD; ADJOIN: 1 A 2 D 0; "
                       "TEXTURE: 1 F C; TEXTURE: 1 CEILING D; PAGE: 1 one.voc; PAGE: 1 two.voc");
  level.rooms[0].joinsNext = true;
  level.rooms[2].floorPicture = "LAVA.BM";
  level.rooms[3].wallPicture = "SKY.BM";
  CHECK(unmet(level,
              "expect A(2).adjoin = B; at 1; expect A(2).adjoin = D; expect D(0).adjoin = A; "
              "expect B(0).adjoin = A; expect A.floor_texture = LAVA.BM; "
              "expect A.ceiling_texture = SKY.BM; expect sounds = [TWO.VOC]") == "");
}

TEST_CASE("A ceiling that would squash the player turns back in Dark Forces, unless it crushes") {
  Sketch level{darkForces, onSector("A", "ELEVATOR MOVE_CEILING; STOP: 40 HOLD; STOP: 0 HOLD")};
  level.playerRoom = 0;
  const std::string lower = "send NEXT_STOP to A; at 3; expect A.ceiling = 16 +- 0.2; at 12; ";
  CHECK(unmet(level, lower + "expect A.ceiling = 40") == "");
  CHECK_THAT(play(level, lower + "wait 0").trace,
             Catch::Contains("turned back: an object or the player is in the way"));
  SECTION("a crusher") { level.rooms[0].flags[0] = 512; }
  SECTION("Outlaws") { level.game = outlaws; }
  CHECK(unmet(level, lower + "expect A.ceiling = 0") == "");
}

TEST_CASE("An object rides a floor") {
  Sketch level = lift(darkForces, "STOP: 0 0; STOP: 6 HOLD");
  level.crate = {5, 0, 5};
  World world = worldOf(level);
  runTicks(world, 200);
  CHECK(world.bodies[ObjectIndex{1}].position.y == 6);
}

TEST_CASE("An Outlaws light with a negative speed flickers between its first and last stops") {
  const Sketch level{outlaws,
                     onSector("A", "ELEVATOR CHANGE_LIGHT; SPEED: -200; STOP: 8 0; STOP: 14 0")};
  World world = worldOf(level);
  std::set<double> seen;
  for (int tick = 0; tick < 600; ++tick) {
    const double before = world.geometry.sector(roomA).light;
    runTicks(world, 1);
    seen.insert(world.geometry.sector(roomA).light);
    REQUIRE(std::abs(world.geometry.sector(roomA).light - before) <= 100.0 / 60);
  }
  CHECK(seen.size() > 100);
  CHECK(*seen.begin() == 8);
  CHECK(*seen.rbegin() == 14);

  World again{world.loadedLevel};
  runTicks(again, 600);
  CHECK(again == world);
}

TEST_CASE("A flicker that touches its stop has arrived there") {
  CHECK(
      unmet({outlaws, onSector("A", "ELEVATOR CHANGE_LIGHT; SPEED: -200; STOP: 8 0; STOP: 14 HOLD; "
                                    "MESSAGE: 1 SYSTEM USER_MSG 5")},
            "at 30; expect A.light = 14; expect texts = [5]") == "");
}

TEST_CASE("A scroll has not drifted after a day") {
  const Game game = GENERATE(darkForces, outlaws);
  // 86,400 s are 12,584,160 ticks of Dark Forces, each worth 1/145 s of travel.
  CHECK(unmet({game, onSector("A", "ELEVATOR SCROLL_FLOOR; ANGLE: 0; SPEED: 7")},
              fmt::format("at 86400; expect A.floor_offset = (0, {}) +- 0.005",
                          game == outlaws ? -7 * 86400 / 8.0 : 7 * 12'584'160 / 145.0)) == "");
}

TEST_CASE("A sector that has slid far from where it was drawn is still blended") {
  World world = worldOf(withFlaggedWalls(
      outlaws, onSector("A", "ELEVATOR MORPH_MOVE1; SPEED: 6000; STOP: 0 0; STOP: 5000 HOLD")));
  runTicks(world, 20);
  const Bounds now = world.geometry.bounds(roomA);
  const MapPoint farthest = world.geometry.vertices(roomA)[3];
  REQUIRE(glm::distance(now.low, world.levelAssets().level.info[roomA].bounds.low) > 1000);
  Geometry shown{world.levelAssets().level};
  blendGeometry(world, 0.5, shown, {farthest, farthest});
  CHECK(glm::distance(shown.vertices(roomA)[3], farthest) == Approx(50));
}

TEST_CASE("Between ticks the geometry is blended, apart from jumps") {
  World world = worldOf(withFlaggedWalls(
      outlaws, onSector("A", "ELEVATOR MOVE_FLOOR; SPEED: 60; SLAVE: B; STOP: 0 0; STOP: 3 HOLD; "
                             "CLASS: ELEVATOR MORPH_SPIN1; SPEED: 3600") +
                   onSector("C", "ELEVATOR MOVE_FLOOR; SPEED: 0; STOP: 0 0; STOP: 9 0")));
  Geometry shown{world.levelAssets().level};
  const auto floorAt = [&](double blend, int room) {
    blendGeometry(world, blend, shown);
    return shown.sector(SectorIndex{room}).floor.height;
  };
  runTicks(world, 1);
  const World before = world;
  CHECK(floorAt(0, 0) == 0);
  CHECK(floorAt(1, 0) == 1);
  blendGeometry(world, 0, shown, {{900, 900}, {999, 999}});
  CHECK(shown.sector(SectorIndex{0}).floor.height == 1);
  blendGeometry(world, 0, shown, Bounds::around(std::array{shown.bounds(SectorIndex{1}).centre()}));
  CHECK(shown.sector(SectorIndex{1}).floor.height ==
        before.geometry.sector(SectorIndex{1}).floor.height - 1);
  CHECK(floorAt(0.25, 1) == 0.25);
  CHECK(floorAt(0.5, 2) == 9);
  CHECK(shown.vertices(roomA)[3].y == Approx(5)); // along the arc, at 30 degrees
  CHECK(world == before);

  runTicks(world, 2);
  CHECK(floorAt(0.5, 0) == 2.5);
  runTicks(world, 1);
  CHECK(floorAt(0.5, 0) == 3);
}

} // namespace
} // namespace adjoin::test::elevators_test
