#include "tests/world/player_support.hpp"

namespace adjoin::test::walking::player_scripts_test {
namespace {

constexpr Game darkForces = Game::DarkForces;
constexpr Game outlaws = Game::Outlaws;

/// A hall, a sector 2 units thick called "door", and a yard, from west to east.
Rooms doorway(double doorCeiling = 10, std::uint32_t doorFlags = 0) {
  return {{"hall", box(0, 20)},
          {"door", box(20, 22), 0, doorCeiling, doorFlags},
          {"yard", box(22, 40)}};
}

/// A hall round a sector called "block" whose walls morph.
Rooms blockInHall(Game game, double blockFloor) {
  const std::uint32_t morphs = game == outlaws ? 64 : 32;
  const Outline block = box(10, 20, 5, 15);
  return {{.name = "hall", .outline = box(0, 50, -20, 40), .hole = block, .wallFlags = morphs},
          {.name = "block", .outline = block, .floor = blockFloor, .wallFlags = morphs}};
}

std::string slider(const std::string& kind, double distance) {
  return item("block", fmt::format("ELEVATOR {}; EVENT_MASK: 0; ANGLE: 90; SPEED: 10; "
                                   "STOP: 0 HOLD; STOP: {} HOLD",
                                   kind, distance));
}

Command commandOf(const std::string& line) { return parseCommand(line); }

} // namespace

TEST_CASE("Walking raises crossing, leaving, entering and landing, in that order") {
  Playtest play{{darkForces, {{"hall", box(0, 20)}, {"pit", box(20, 40), -5}}}};
  play.standAt(10);
  play("walk forward; wait 2");
  CHECK(play.events() == "1 hall(2), 2 pit(0), 8 hall, 4 pit, 512 pit");
}

TEST_CASE("A shut door holds the player until it is nudged") {
  Playtest play{{darkForces, doorway(10, 2)}};
  play.standAt(10);
  play("use; walk forward run; wait 1; expect player.x = 18.2");
  play("use; wait 1; expect player.sector = yard");
}

TEST_CASE("A nudge reaches 4 units in Dark Forces and 5 in Outlaws, as far as it fits") {
  const auto eventsFrom = [](Game game, double x, double doorCeiling) {
    Playtest play{{game, doorway(doorCeiling)}};
    play.standAt(x);
    play("use; wait 0.02");
    return play.events();
  };
  const std::string nearSide = "16 hall, 16 hall(2), 32 door(0), 32 door";
  const std::string bothSides = nearSide + ", 16 door(2), 32 yard(0), 32 yard";
  CHECK(eventsFrom(darkForces, 15.9, 10) == "16 hall");
  CHECK(eventsFrom(darkForces, 16.1, 10) == nearSide);
  CHECK(eventsFrom(darkForces, 18.1, 10) == bothSides);
  CHECK(eventsFrom(darkForces, 18.1, 5) == nearSide);
  CHECK(eventsFrom(outlaws, 14.9, 10) == "16 hall");
  CHECK(eventsFrom(outlaws, 15.1, 10) == nearSide);
  CHECK(eventsFrom(outlaws, 18.1, 5) == bothSides);
}

TEST_CASE("A wall with a sign answers only within half a unit of it") {
  // The missing picture is 4 units square: from z 12 to 8, and from 3 to 7 high.
  Playtest play{{darkForces, {{.name = "hall", .outline = box(0, 20), .sign = {{8, 3}}}}}};
  for (const auto& [z, hits] : {std::pair{12.6, false}, {12.4, true}, {7.6, true}, {7.4, false}}) {
    play.standAt(17, z);
    play("use; shoot");
    CHECK(play.events() == (hits ? "16 hall, 16 hall(2), 256 hall(2)" : "16 hall"));
  }
  play.standAt(10);
  play("walk pitch 15; shoot");
  CHECK(play.events().empty());
  play("walk pitch -15; shoot");
  CHECK(play.events() == "256 hall(2)");
}

TEST_CASE("A shot goes through openings, unless the wall is flagged to stop it") {
  const auto eventsOf = [](Game game, std::uint32_t flags) {
    Rooms rooms = doorway();
    rooms[0].eastFlags = flags;
    Playtest play{{game, rooms}};
    play.standAt(5);
    play("shoot; wait 0.02");
    return play.events();
  };
  CHECK(eventsOf(darkForces, 2) == "256 yard(2)");
  CHECK(eventsOf(darkForces, 8) == "256 hall(2), 512 door(0)");
  CHECK(eventsOf(outlaws, 2048 | 1) == "256 hall(2), 512 door(0)");
  CHECK(eventsOf(outlaws, 2048 | 32768) == "257 hall(2), 256 yard(2)");
}

TEST_CASE("Glass lets the player by once it is shot or blown up") {
  Rooms rooms = doorway();
  rooms[0].eastFlags = 16384;
  Playtest play{{outlaws, rooms}};
  play.standAt(10);
  play("walk forward; wait 1; expect player.sector = hall");
  play(GENERATE("shoot", "explode 15,5,10"));
  play("wait 1; expect player.sector = yard");
}

TEST_CASE("An explosion opens an exploding wall only from close by") {
  Playtest play{{darkForces, doorway(10, 64)}};
  play.standAt(5);
  play("explode 10,-5,10; wait 0.1; expect door.ceiling = 0");
  play("explode; wait 0.1; expect door.ceiling = 10");
}

TEST_CASE("An Outlaws lock wants its item used, which the player must carry") {
  Playtest play{
      {outlaws, doorway(),
       item("door",
            "ELEVATOR MOVE_CEILING; EVENT_MASK: 48; OBJECT: 101; STOP: 0 HOLD; STOP: 10 HOLD")}};
  play.standAt(17);
  CHECK_THROWS_WITH(play("use 101"), Catch::Contains("does not carry"));
  play("give 101; use; wait 2; expect door.ceiling = 0; use 101; wait 2; expect door.ceiling = 10");
}

TEST_CASE("A lift takes along a player at rest, even by the edge of the body") {
  const Game game = GENERATE(darkForces, outlaws);
  Playtest play{{game,
                 {{"hall", box(0, 20)}, {"lift", box(20, 40)}},
                 item("lift", "ELEVATOR MOVE_FLOOR; STOP: 0 HOLD; STOP: 8 HOLD")}};
  play.standAt(GENERATE(30, 19));
  play("wait 1");
  REQUIRE_FALSE(play.world().player.isAwake(play.world().geometry));
  play("send NEXT_STOP to lift; wait 0.5; expect player.y = 4 +- 0.2; wait 1; expect player.y = 8");
  play("send NEXT_STOP to lift; wait 0.5; expect player.on_ground = yes; wait 1; expect player.y = "
       "0");
}

TEST_CASE("A floor that a script turns into a pit drops a player at rest") {
  Playtest play{{darkForces, {{"hall", box(0, 20)}}}};
  play("wait 1; send SET_BITS 1 128 to hall; wait 2; expect player.y = -100");
}

TEST_CASE("A ceiling that comes down on the player") {
  const auto script = item("door", "ELEVATOR INV; EVENT_MASK: 0; STOP: 10 HOLD; STOP: 0 HOLD");
  SECTION("turns back in Dark Forces") {
    Playtest play{{darkForces, doorway(), script}};
    play.standAt(21);
    play("send NEXT_STOP to door; wait 3; expect door.ceiling = 10; expect player.eye = 5.8");
  }
  SECTION("by a shoulder squeezes first, goes back, and tries again after a second") {
    Playtest play{{darkForces, doorway(), script}};
    play.standAt(19);
    play("send NEXT_STOP to door; wait 0.85; expect player.eye = 2.2 +- 0.1");
    play("wait 1.5; expect door.ceiling = 10; walk back; wait 2; expect door.ceiling = 0");
  }
  SECTION("carries on in a crusher, and in Outlaws") {
    const auto [game, flags] = GENERATE(std::pair{darkForces, 512U}, std::pair{outlaws, 0U});
    Playtest play{{game, doorway(10, flags), script}};
    play.standAt(21);
    play("send NEXT_STOP to door; wait 3; expect door.ceiling = 0; expect player.crushed = yes");
    play("expect player.y = 0; send NEXT_STOP to door; wait 3; expect player.crushed = no");
  }
}

TEST_CASE("A crushed player also wakes an elevator at rest, unless it needs a missing key") {
  const auto [east, lock, light] =
      GENERATE(table<int, std::string, int>({{19, "", 20}, {5, "", 5}, {19, "; KEY: BLUE", 5}}));
  const auto script = item("door", "ELEVATOR INV; EVENT_MASK: 0; STOP: 10 1; STOP: 0 HOLD; "
                                   "CLASS: ELEVATOR CHANGE_LIGHT; SPEED: 0; EVENT_MASK: 0; "
                                   "STOP: 5 HOLD; STOP: 20 HOLD" +
                                       lock);
  Playtest play{{darkForces, doorway(), script}};
  play.standAt(east);
  play(fmt::format("wait 2.4; expect door.light = {}", light));
}

TEST_CASE("A sliding wall waits for the player in Dark Forces") {
  Playtest play{{darkForces, blockInHall(darkForces, 15), slider("MORPH_MOVE1", 20)}};
  play.standAt(30);
  play("wait 1; send NEXT_STOP to block; wait 5; expect player.x = 30");
  play("expect block.v2 = (28.2, 15) +- 0.1; walk left; wait 3; expect block.v2 = (40, 15)");
}

TEST_CASE("A sliding wall pushes the player in Outlaws, and gives up after 2 s against a wall") {
  Playtest play{{outlaws, blockInHall(outlaws, 15), slider("MORPH_MOVE1", 30)}};
  play.standAt(45);
  play("wait 1; send NEXT_STOP to block; wait 4.5; expect player.x = 48.5");
  play("expect block.v2 = (47, 15) +- 0.2; wait 4; expect block.v2 = (20, 15)");
}

TEST_CASE("A door that swings towards the player pushes its way open") {
  // The hinge is at (0, 0), and the door swings west.
  const Outline leaf = box(0, 0.3, 0, 5);
  const auto [sideWall, held] = GENERATE(std::pair{-2.0, "stop"}, std::pair{-0.6, "stop"},
                                         std::pair{-20.0, "forward"}, std::pair{-0.6, "forward"});
  Playtest play{{outlaws,
                 {{.name = "hall", .outline = box(-30, 1, sideWall, 20), .hole = leaf},
                  {.name = "door", .outline = leaf, .floor = 10, .flags = 256}}}};
  play.standAt(-3, 1.5);
  play(fmt::format("use; walk {}; wait 3; expect door.v1 = (-4.98, 0.44)", held));
}

TEST_CASE("An Outlaws morph is not blocked by a player in a sector that it does not reshape") {
  const Outline leaf = box(0, 0.3, 0, 5);
  Playtest play{{outlaws,
                 {{"hall", box(-3.1, -0.5, -1, 6)},
                  {.name = "doorway", .outline = box(-0.5, 1, -1, 6), .hole = leaf},
                  {.name = "door", .outline = leaf, .floor = 10, .flags = 256}}}};
  play.standAt(-1.6, 2);
  play("use; wait 1.3; expect door.v1 = (-4.98, 0.44)");
}

TEST_CASE("An Outlaws floor takes along the objects that follow it, at any height") {
  const auto objectAt = [](double height, bool followsFloor) {
    return ObjectDef{.placed = {.position = {5, height, 5}},
                     .sector = SectorIndex{0},
                     .followsFloor = followsFloor};
  };
  Playtest play{{outlaws,
                 {{"lift", box(0, 20)}},
                 item("lift", "ELEVATOR MOVE_FLOOR; STOP: 0 HOLD; STOP: 8 HOLD"),
                 {objectAt(0, true), objectAt(3, true), objectAt(0, false)}}};
  play("send NEXT_STOP to lift; wait 2");
  CHECK(play.world().bodies[ObjectIndex{1}].position.y == Approx(8));
  CHECK(play.world().bodies[ObjectIndex{2}].position.y == Approx(11));
  CHECK(play.world().bodies[ObjectIndex{3}].position.y == 0);
}

TEST_CASE("An anchored texture follows the floor on the lower mirror of a double adjoin too") {
  Playtest play{{outlaws,
                 {{"loft", box(20, 40), 10, 30},
                  {.name = "cellar", .outline = box(20, 40), .ceiling = 8, .wallFlags = 8},
                  {"hall", box(0, 20), 0, 30}},
                 item("hall", "ELEVATOR MOVE_FLOOR; STOP: 0 HOLD; STOP: 3 HOLD")}};
  play("send NEXT_STOP to hall; wait 1");
  const Wall& mirror = play.world().geometry.wall({SectorIndex{1}, WallIndex{0}});
  CHECK(mirror.mapping(WallPart::Bottom).offset.y == Approx(-3));
}

TEST_CASE("A secret counts once, when the player enters it") {
  const auto [game, secret] =
      GENERATE(std::pair{darkForces, 524288U}, std::pair{outlaws, 1U << 25});
  Playtest play{{game,
                 {{"hall", box(0, 30)},
                  {"nook", box(30, 40), 0, 20, secret},
                  {"attic", box(50, 60), 0, 20, secret}}}};
  play("wait 1; expect secrets = 0; expect secrets_total = 2");
  play("walk forward yaw 90; wait 2; expect secrets = 1; walk back; wait 2; walk forward; wait 2");
  play("expect player.sector = nook; expect secrets = 1");
  CHECK(std::ranges::count(play.out.trace, Outcome::FoundSecret, &TraceEntry::outcome) == 1);
  play(fmt::format("send SET_BITS 1 {} to hall; walk back; wait 2; expect secrets = 1", secret));
  play.standAt(55);
  play("expect secrets = 2; expect secrets_total = 2");
}

TEST_CASE("Only Outlaws counts a secret that the player starts in") {
  Playtest{{outlaws, {{"hall", box(0, 30), 0, 20, 1U << 25}}}}("wait 1; expect secrets = 1");
  Playtest{{darkForces, {{"hall", box(0, 30), 0, 20, 524288}}}}("wait 1; expect secrets = 0");
}

TEST_CASE("Running at a swinging door never gets the player inside it") {
  const Game game = GENERATE(darkForces, outlaws);
  Playtest play{{game, blockInHall(game, 15),
                 item("block", "ELEVATOR MORPH_SPIN1; CENTER: 15 10; SPEED: 200")}};
  play.standAt(4);
  for (int tick = 0; tick < 600; ++tick) {
    const MapPoint toBlock = MapPoint{15, 10} - onMap(play.body().position);
    play(
        fmt::format("walk forward run yaw {}; wait 0.01", std::atan2(toBlock.x, toBlock.y) * 57.3));
    REQUIRE(glm::length(toBlock) > 6.49);
  }
}

TEST_CASE("A sliding floor carries only with FLAGS, and only in Dark Forces") {
  const auto [game, kind, x] = GENERATE(std::tuple{darkForces, "MORPH_MOVE2", 35.0},
                                        std::tuple{darkForces, "MORPH_MOVE1", 15.0},
                                        std::tuple{outlaws, "MORPH_MOVE2", 15.0});
  const ObjectDef cup{{.position = {15, 1, 7}}, SectorIndex{1}};
  Playtest play{{game, blockInHall(game, 1), slider(kind, 20), {cup}}};
  play.standAt(15, 10, 1);
  play(fmt::format("wait 1; send NEXT_STOP to block; wait 3; expect player.x = {}", x));
  play(x == 15 ? "expect player.sector = hall; expect player.y = 0"
               : "expect player.sector = block");
  CHECK(play.world().bodies[ObjectIndex{1}].position.x == Approx(x).margin(0.01));
}

TEST_CASE("A conveyor moves the player at its speed, and a fifth slower in water") {
  const auto [depth, speed] = GENERATE(std::pair{0.0, 5.0}, std::pair{1.0, 4.0});
  Playtest play{{darkForces,
                 {{.name = "belt", .outline = box(0, 90), .second = depth}},
                 item("belt", "ELEVATOR SCROLL_FLOOR; ANGLE: 90; SPEED: 5")}};
  play("wait 1");
  CHECK(play.speed() == Approx(speed).epsilon(0.02));
}

TEST_CASE("A conveyor leaves other objects where they are") {
  const ObjectDef key{{.position = {5, 0, 5}}, SectorIndex{0}};
  Playtest play{{darkForces, {{"belt", box(0, 90)}}, item("belt", "ELEVATOR SCROLL_FLOOR"), {key}}};
  play("wait 1");
  CHECK(play.world().bodies[ObjectIndex{1}].position == key.placed.position);
}

TEST_CASE("A turntable turns the player's place and facing, and says by how much") {
  Playtest play{{darkForces, blockInHall(darkForces, 1),
                 item("block", "ELEVATOR MORPH_SPIN2; EVENT_MASK: 0; CENTER: 15 10; SPEED: 90; "
                               "STOP: 0 HOLD; STOP: 90 HOLD")}};
  play.standAt(18, 10, 1);
  play("send NEXT_STOP to block; wait 0.5");
  CHECK(playerEye(play.world(), 0).yaw - playerEye(play.world()).yaw ==
        Approx(90.0 / 145).epsilon(0.01));
  play("wait 1; expect player.position = (15, 1, 13); expect player.yaw = 0 +- 0.1");
  CHECK(play.world().player.turnedByWorld == Approx(-90).margin(0.1));
}

TEST_CASE("A teleporter moves and turns the player with no smear") {
  Playtest play{{darkForces,
                 {{"hall", box(0, 20)}, {"pad", box(20, 30)}, {"far", box(100, 110), 4}},
                 item("pad", "TELEPORTER BASIC; TARGET: far; MOVE: 105 -4 10 180")}};
  play.standAt(15);
  play("walk forward");
  while (play.body().position.x < 20 && play.world().now < Ticks{500}) play.tick();
  play(
      "expect player.sector = far; expect player.position = (105, 4, 10); expect player.yaw = 180");
  CHECK(playerEye(play.world(), 0) == playerEye(play.world(), 1));
  CHECK(play.world().player.turnedByWorld == Approx(90).margin(0.1));
  CHECK_THAT(play.events(), Catch::EndsWith("8 pad, 4 far"));
}

TEST_CASE("A chute drops the player into the sector under it") {
  Playtest play{
      {darkForces,
       {{"hall", box(0, 20)}, {"shaft", box(20, 30), -10}, {"cellar", box(19, 31), -40, -10}},
       item("shaft", "TELEPORTER CHUTE; TARGET: cellar")}};
  play.standAt(15);
  play("walk forward; wait 3; expect player.sector = cellar; expect player.y = -40");
}

TEST_CASE("After ADJOIN a wall leads to its new neighbour") {
  Playtest play{
      {darkForces,
       {{"hall", box(0, 20)}, {"first", box(20, 40)}, {"second", box(20, 50)}},
       item("hall",
            "ELEVATOR CHANGE_LIGHT; STOP: 20 HOLD; STOP: 21 HOLD; ADJOIN: 1 hall 2 second 0")}};
  play.standAt(10);
  play("walk forward; wait 1; expect player.sector = first; walk back; wait 2");
  play("send NEXT_STOP to hall; walk forward; wait 2; expect player.sector = second");
}

TEST_CASE("Touching a goal item takes it, ticks its goal and triggers 'complete'") {
  const ObjectDef plans{.placed = {.position = {17, 0, 10}},
                        .sector = SectorIndex{0},
                        .height = 1,
                        .role = Pickup{{{ItemId::Plans}}}};
  Playtest play{{darkForces,
                 {{"hall", box(0, 20)}, {"complete", box(50, 55)}},
                 item("complete", "ELEVATOR MOVE_FLOOR; STOP: 0 HOLD; STOP: 1 COMPLETE"),
                 {plans},
                 {{"T.GOL", "GOL 1.0\nGOAL: 0 TRIG: 0\nGOAL: 1 ITEM: 0\n"}}}};
  play("wait 1; expect inventory = []; expect objectives = []; walk forward yaw 90; wait 1");
  play("expect inventory = [plans]; expect objectives = [1]; expect goals = []; expect complete = "
       "yes");
  CHECK_FALSE(play.world().bodies[ObjectIndex{1}].sector);
}

TEST_CASE("A player's command that does not fit changes nothing") {
  SECTION("without a body") {
    Playtest play{{.rooms = doorway(10, 64), .withObjects = false}};
    for (const char* line :
         {"goto 5,-5,5,0,0", "walk forward", "use", "shoot", "explode", "expect player.x = 0"}) {
      CHECK_THROWS_WITH(play(line), Catch::Contains("no player"));
    }
    play("explode 19,-5,10; wait 0.1; expect door.ceiling = 10");
  }
  SECTION("outside the level") {
    Playtest play{{darkForces, doorway()}};
    const World before = play.world();
    for (const char* line :
         {"goto 5,5,5,0,0", "goto 5,-5,5,0,0,@2", "goto 5,-5,5,0,0,@9", "explode 99,0,0"}) {
      CHECK_THROWS_AS(play(line), CommandError);
    }
    CHECK(play.world() == before);
  }
}

TEST_CASE("A sector called 'player' keeps its properties") {
  Playtest play{{darkForces, {{"player", box(0, 20), 2}}}};
  play("expect player.floor = 2; expect player.sector = @0; expect player.position = (10, 2, 10)");
}

TEST_CASE("The player's commands are written as they are read") {
  for (const char* line :
       {"walk stop", "walk forward yaw 90", "walk back 0.25 left run crouch jump",
        "walk stop yaw -0.1 pitch 1e-07", "goto 1.5,-2,3,90,-10,@4", "use", "use 101", "use red",
        "shoot", "explode", "explode 0.1,-2,3"}) {
    CHECK(describe(commandOf(line)) == line);
  }
  for (const char* line : {"walk", "walk north", "walk forward 10", "walk pitch 91", "walk yaw",
                           "goto 1,2,3", "explode 1,2", "shoot now"}) {
    CHECK_THROWS_AS(commandOf(line), CommandError);
  }
}

TEST_CASE("A walk replays bit for bit from its text, and after a rewind") {
  const Game game = GENERATE(darkForces, outlaws);
  Playtest play{{game, blockInHall(game, 1), item("block", "ELEVATOR MORPH_SPIN2; CENTER: 15 10")}};
  const World start = play.world();
  for (int i = 1; i <= 40; ++i) {
    const commands::Walk walk{1.2 * std::sin(i), std::cos(i) / 3, i % 2 == 0, i % 7 == 0,
                              i % 5 == 0,        i * 100 / 7.0,   i / 3.0};
    play.scheduler.execute(walk, play.out);
    play("wait 0.3");
  }
  const World end = play.world();
  std::vector<Recorded<Command>> reread = play.scheduler.recording();
  for (Recorded<Command>& recorded : reread)
    recorded.command = commandOf(describe(recorded.command));
  SimOutput atStart;
  Scheduler<World> replay{start, reread, atStart};
  replay.seek(end.now);
  CHECK(replay.state() == end);

  play.scheduler.seek(Ticks{100});
  CHECK(play.body() != playerBody(end));
  play.scheduler.seek(end.now);
  CHECK(play.world() == end);
}

} // namespace adjoin::test::walking::player_scripts_test
