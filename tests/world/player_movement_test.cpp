#include "tests/world/player_support.hpp"
#include "world/player/collision.hpp"

#include <random>

namespace adjoin::test::walking::player_movement_test {
namespace {

constexpr Game darkForces = Game::DarkForces;
constexpr Game outlaws = Game::Outlaws;

/// The room that a player ends in who heads east from a hall towards `next`.
std::string roomReached(Game game, Room next, const std::string& how = "",
                        std::uint32_t wallFlags = 0) {
  next.name = "next";
  next.outline = box(20, 40);
  Playtest play{{game, {{.name = "hall", .outline = box(0, 20), .eastFlags = wallFlags}, next}}};
  play.standAt(10);
  play("walk forward; wait 1; walk forward " + how + "; wait 3");
  return play.world().levelAssets().level.info[play.body().sector].name;
}

Playtest onPlain(Game game, Room plain = {}, std::vector<File> files = {}) {
  plain.name = "plain";
  plain.outline = box(0, 1000);
  Playtest play{{.game = game, .rooms = {plain}, .files = std::move(files)}};
  play.standAt(10);
  return play;
}

/// A floor that rises to the east at 45 degrees, with the player on it at (100, 100, 100).
Playtest onHill(const std::string& physics = "", std::uint32_t flags = 0) {
  Playtest play{{outlaws,
                 {{.name = "hill",
                   .outline = box(0, 200, 0, 200),
                   .ceiling = 300,
                   .flags = 1U << 30 | flags,
                   .physics = physics,
                   .slope = "SLOPEDFLOOR 0 0 2048"}}}};
  play.standAt(100, 100, 100);
  return play;
}

double topSpeed(Playtest play, const std::string& how = "") {
  play("walk forward " + how + "; wait 3");
  return play.speed();
}

auto about(double value) { return Approx(value).epsilon(0.02); }

struct Ramble {
  std::set<SectorIndex> visited; // on foot
  std::string fault;
};

std::string faultIn(const World& world) {
  const Body& body = playerBody(world);
  const Pose eye = playerEye(world, 0.5);
  if (!std::isfinite(glm::length(body.position + eye.eye + world.player.motion.velocity) + eye.yaw))
    return "not a number";
  const MapPoint place = onMap(body.position);
  if (!encloses(world.geometry, body.sector, place)) return "outside its sector";
  const Sector& sector = world.geometry.sector(body.sector);
  const double depth =
      std::max(sector.secondAltitude, 0.0) + (isOpenPit(world.geometry, body.sector) ? 100 : 0);
  const double floor = floorAt(world.geometry, body.sector, place) - depth;
  return body.position.y < floor - 0.001 ? "under the floor" : "";
}

/// Ten minutes of random input. The player is put down somewhere else every 20 s, as a pit or a
/// locked door would otherwise keep it from most of a level.
Ramble ramble(World world) {
  std::minstd_rand random{1};
  const auto oneIn = [&](unsigned count) { return random() % count == 0; };
  const Level& level = world.geometry.level();
  const Ticks end = world.tickRate().ticksAt(std::chrono::minutes{10});
  const Ticks choiceGap = world.tickRate().ticksAt(std::chrono::milliseconds{400});
  const std::int64_t moveGap = choiceGap.count * 50;
  Ramble result;
  for (SimOutput out; world.now < end && result.fault.empty(); out.clear()) {
    if (world.now.count % moveGap == moveGap - 1) {
      const SectorIndex sector{random() % level.sectors.size()};
      const MapPoint location = pointInside(world.geometry, sector);
      const Pose pose{atHeight(location, floorAt(world.geometry, sector, location)), 0, 0, sector};
      if (encloses(world.geometry, sector, location)) {
        world.execute(commands::Goto{convertPose(pose, level)}, out);
      }
    }
    if (world.now.count % choiceGap.count == 0) {
      commands::Walk walk{oneIn(8) ? 0.0 : 1.0, oneIn(5) ? 1.0 : 0.0, oneIn(2), oneIn(8), oneIn(5)};
      if (oneIn(2)) walk.yaw = random() % 72 * 5;
      world.execute(walk, out);
      world.execute(commands::Use{}, out);
      if (oneIn(10)) world.execute(commands::Shoot{}, out);
      if (oneIn(10)) world.execute(commands::Explode{}, out);
    }
    const SectorIndex before = playerBody(world).sector;
    world.tick(out);
    if (playerBody(world).sector != before) result.visited.insert(playerBody(world).sector);
    if (const auto fault = faultIn(world); !fault.empty()) {
      result.fault =
          fmt::format("{} at tick {}: {}", fault, world.now.count, describe(playerEye(world)));
    }
  }
  return result;
}

} // namespace

TEST_CASE("A wall stops the player a radius away, who slides along it") {
  const auto [game, radius] = GENERATE(std::pair{darkForces, 1.8}, std::pair{outlaws, 1.5});
  Playtest play{{game, {{"hall", box(0, 20)}}}};
  play.standAt(10);
  play("walk forward run; wait 2");
  play(fmt::format("expect player.position = ({}, 0, 10)", 20 - radius));
  play("walk forward yaw 70; wait 3");
  play(fmt::format("expect player.position = ({0}, 0, {0})", 20 - radius));
}

TEST_CASE("The player cannot squeeze through a gap narrower than the body") {
  const auto [width, reached] = GENERATE(std::pair{3.4, "hall"}, std::pair{3.8, "slot"});
  const double south = 10 - width / 2;
  const double north = 10 + width / 2;
  Playtest play{{darkForces,
                 {{"hall", {{0, 0}, {0, 20}, {20, 20}, {20, north}, {20, south}, {20, 0}}},
                  {"slot", box(20, 40, south, north)}}}};
  play.standAt(10);
  play(fmt::format("walk forward; wait 2; expect player.sector = {}", reached));
}

TEST_CASE("In Dark Forces a running player crouches twice as fast") {
  const auto dropWith = [](const std::string& keys) {
    Playtest play{{darkForces, {{"hall", box(0, 20)}}}};
    play.standAt(5);
    play("wait 0.1");
    const double before = play.world().player.motion.eyeHeight;
    play("walk " + keys + "; wait 0.1");
    return before - play.world().player.motion.eyeHeight;
  };
  CHECK(dropWith("crouch") == Approx(1.14).margin(0.08));
  CHECK(dropWith("run crouch") == Approx(2 * dropWith("crouch")));
}

TEST_CASE("Each game has its own step, jump and crouch") {
  struct Limits {
    Game game;
    double step, ledge, standing, crouched;
  };
  const auto [game, step, ledge, standing, crouched] =
      GENERATE(Limits{darkForces, 3.5, 9.6, 6.8, 3}, Limits{outlaws, 3, 6.1, 6, 2});
  CHECK(roomReached(game, {.floor = step}) == "next");
  CHECK(roomReached(game, {.floor = step + 0.1}) == "hall");
  CHECK(roomReached(game, {.ceiling = standing}) == "next");
  CHECK(roomReached(game, {.ceiling = standing - 0.1}) == "hall");
  CHECK(roomReached(game, {.ceiling = crouched}, "crouch") == "next");
  CHECK(roomReached(game, {.ceiling = crouched - 0.1}, "crouch") == "hall");

  for (const auto& [height, reached] : {std::pair{ledge, "ledge"}, {ledge + 0.3, "hall"}}) {
    Playtest play{{game, {{"hall", box(0, 20)}, {"ledge", box(20, 40), height}}}};
    play.standAt(5);
    play("walk forward; wait 0.2; walk forward jump; wait 2");
    play(fmt::format("expect player.sector = {}", reached));
  }
}

TEST_CASE("Wall flags bar the way or waive the step") {
  CHECK(roomReached(darkForces, {}, "", 2) == "hall");
  CHECK(roomReached(darkForces, {}, "", 4) == "next"); // enemies only
  CHECK(roomReached(darkForces, {.floor = 10}, "", 1) == "next");
  CHECK(roomReached(outlaws, {}, "", 2048) == "hall");
  CHECK(roomReached(outlaws, {.floor = 10}, "", 4096) == "next");
}

TEST_CASE("Speed follows the game, the gait and the ground") {
  CHECK(topSpeed(onPlain(darkForces)) == about(32));
  CHECK(topSpeed(onPlain(darkForces), "run") == about(64));
  CHECK(topSpeed(onPlain(darkForces), "crouch") == about(16.8));
  CHECK(topSpeed(onPlain(darkForces, {.second = 2}), "run") == about(25));
  CHECK(topSpeed(onPlain(outlaws)) == about(30));
  CHECK(topSpeed(onPlain(outlaws), "run") == about(45));
  CHECK(topSpeed(onPlain(outlaws), "crouch") == about(15));
  CHECK(topSpeed(onPlain(outlaws), "0.5") == about(15));
  CHECK(topSpeed(onPlain(outlaws, {}, {{"AIR.PHY", "PHYS 1.0\nMAX_VEL: 12\n"}})) == about(12));
}

TEST_CASE("Ice and low friction lengthen a slide, and snow shortens it") {
  const auto slide = [](Playtest play) {
    play("walk forward; wait 3; walk stop");
    return play.speed();
  };
  const double plain = slide(onPlain(darkForces));
  CHECK(slide(onPlain(darkForces, {.flags = 16})) > 3 * plain);
  CHECK(slide(onPlain(darkForces, {.flags = 32})) < 0.6 * plain);
  CHECK(slide(onPlain(outlaws, {.physics = "FRICTION 0.5"})) > 1.9 * slide(onPlain(outlaws)));
}

TEST_CASE("A current moves the player, in mid-air only if it is not flagged for the floor") {
  const auto [flags, x] = GENERATE(std::pair{0U, 13}, std::pair{64U, 10});
  Playtest play = onPlain(outlaws, {.flags = flags, .physics = "VELOCITY 6 0 0"});
  play(fmt::format("walk jump; wait 0.5; expect player.x = {}; wait 1", x));
  CHECK(play.speed() == about(6));
}

TEST_CASE("The feet stay on a slope, up and down") {
  Playtest play{{outlaws,
                 {{.name = "ramp",
                   .outline = box(0, 60),
                   .ceiling = 60,
                   .flags = 1U << 30,
                   .slope = "SLOPEDFLOOR 0 0 1024"}}}};
  play.standAt(8, 10, 3);
  play("expect player.y = 3.314");
  for (const char* way : {"walk forward", "walk back run"}) {
    play(way);
    for (int i = 0; i < 20; ++i) {
      play("wait 0.05; expect player.on_ground = yes");
      CHECK(play.body().position.y == Approx(play.body().position.x * 0.414214));
    }
  }
}

TEST_CASE("Outlaws' top speed is measured along the slope that the player faces") {
  const auto speedOnMap = [](const std::string& how) {
    Playtest play = onHill();
    play(how + "; wait 1");
    return glm::length(onMap(play.world().player.motion.velocity));
  };
  CHECK(speedOnMap("walk forward yaw 90") == about(21.21));
  CHECK(speedOnMap("walk forward yaw 270") == about(21.21));
  CHECK(speedOnMap("walk forward yaw 0") == about(30));
}

TEST_CASE("The player slides down a slope by as much as its friction is under 1") {
  const auto distanceSlid = [](const std::string& physics, std::uint32_t flags = 0) {
    Playtest play = onHill(physics, flags);
    play("wait 1; expect player.on_ground = yes; expect player.z = 100");
    return 100 - play.body().position.x;
  };
  CHECK(distanceSlid("FRICTION 0") == about(30.5));
  CHECK(distanceSlid("FRICTION 0\nGRAVITY -30") == about(15.25));
  CHECK(distanceSlid("FRICTION 0.25") == about(13.04)); // a pull of 45 against braking of 20
  CHECK(distanceSlid("FRICTION 1") == 0);
  CHECK(distanceSlid("FRICTION 0", 32) == 0);
}

TEST_CASE("A double adjoin leads to the storey that the body is level with") {
  const auto [feet, reached] = GENERATE(std::pair{0.0, "cellar"}, std::pair{11.0, "loft"});
  Playtest play{{outlaws,
                 {{"hall", box(0, 20), 0, 30},
                  {"loft", box(20, 40), 10, 30},
                  {"cellar", box(20, 40), 0, 8}}}};
  play.standAt(18, 10, feet);
  play(fmt::format("walk forward; wait 2; expect player.sector = {}", reached));
}

TEST_CASE("The player sinks in Outlaws' water, swims up and climbs out") {
  Playtest play{{outlaws,
                 {{.name = "air", .outline = box(0, 20), .physics = "VADJOIN 1"},
                  {.name = "water",
                   .outline = box(0, 20),
                   .floor = -15,
                   .ceiling = 0,
                   .flags = 128,
                   .physics = "GRAVITY -10\nVADJOIN 0"},
                  {"bank", box(20, 40), 1}}}};
  play.standAt(10);
  play("wait 0.3; expect player.sector = air; wait 0.3; expect player.swimming = yes; wait 5");
  play("expect player.y = -15; walk forward; wait 2; expect player.sector = water");
  play("walk forward jump; wait 4; expect player.sector = bank; expect player.y = 1");
}

TEST_CASE("A second altitude is water to wade in, or a platform to be on or under") {
  Playtest pool = onPlain(darkForces, {.second = 8});
  pool("wait 1; expect player.y = -8; expect player.eye = 0.25");
  Playtest bridge = onPlain(darkForces, {.second = -8});
  bridge("walk jump; wait 0.1; expect player.y = 1 +- 0.3; wait 1; expect player.y = 0");
  bridge.standAt(10, 10, 10);
  bridge("walk stop; wait 1; expect player.y = 8");
}

TEST_CASE("In Dark Forces, sky and pit each give 100 units more") {
  CHECK(roomReached(darkForces, {.ceiling = 1, .flags = 1}) == "next");
  onPlain(darkForces, {.flags = 128})("wait 3; expect player.y = -100");
}

TEST_CASE("In Outlaws the floor of a pit is solid") {
  onPlain(outlaws, {.flags = 2})("wait 3; expect player.y = 0; expect player.alive = yes");
}

TEST_CASE("A solid object is in the way unless it is low enough to stand on") {
  const auto [height, x] = GENERATE(std::pair{8.0, 13.2}, std::pair{2.0, 18.2});
  const ObjectDef crate{.placed = {.position = {18, 0, 10}},
                        .sector = SectorIndex{0},
                        .radius = 3,
                        .height = height,
                        .solid = true};
  Playtest play{{.rooms = {{"hall", box(0, 20)}}, .defs = {crate}}};
  play.standAt(5);
  play(fmt::format("walk forward; wait 2; expect player.position = ({}, {}, 10)", x,
                   height < 3 ? height : 0));
}

TEST_CASE("The eye rises smoothly over a step and is always in the sector it names") {
  Playtest play{{outlaws, {{"hall", box(0, 20)}, {"step", box(20, 40), 3}}}};
  play.standAt(10);
  play("walk forward");
  for (int tick = 0; tick < 60; ++tick) {
    const Pose before = playerEye(play.world());
    play.tick();
    CHECK(glm::distance(playerEye(play.world(), 0).eye, before.eye) < 1e-9);
    CHECK(playerEye(play.world()).eye.y - before.eye.y < 0.5);
    for (const double blend : {0.05, 0.5, 0.95}) {
      const Pose eye = playerEye(play.world(), blend);
      CHECK(holds(play.world().geometry, eye.sector, eye.eye));
    }
  }
  play("expect player.eye = 8.5");
}

TEST_CASE("A random walk never leaves a real level", "[shared]") {
  std::vector<std::filesystem::path> paths{sharedPath("corpus/outlaws/house2.lvt")};
  for (const auto& entry :
       std::filesystem::directory_iterator{sharedPath("corpus/dark-forces/missions")}) {
    paths.push_back(entry.path());
  }
  std::size_t levels = 0;
  for (const auto& path : paths) {
    Diagnostics diagnostics;
    const Library library{{{path}}, diagnostics};
    for (const LevelEntry& entry : library.levels()) {
      CAPTURE(path, entry.name);
      const auto levelAssets = loadAssets({library, entry}, {}, diagnostics);
      const Ramble walk = ramble(World{loadLevel(levelAssets, diagnostics)});
      CHECK_THAT(walk.fault, Catch::Equals(""));
      CHECK(walk.visited.size() >=
            std::min<std::size_t>(40, levelAssets->level.sectors.size() / 2));
      ++levels;
    }
  }
  CHECK(levels == 18);
}

} // namespace adjoin::test::walking::player_movement_test
