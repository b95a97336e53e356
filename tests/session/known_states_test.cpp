#include "retro/breakout/rules/game.hpp"
#include "session/games/retro_world.hpp"
#include "session/scenario/scenario.hpp"
#include "tests/support/files.hpp"
#include "world/world.hpp"

#include <catch2/catch.hpp>

// Every system must reach these hashes. They change only with a game's rules or its demo level.
namespace adjoin::test::known_states_test {
namespace {

/// The exact bits of what moves.
std::string bytesOfState(const World& world) {
  std::string bytes = bytesOf(world.bodies[world.player.body].position,
                              world.player.motion.velocity, world.player.turnedByWorld);
  for (const Elevator& elevator : world.elevators) bytes += bytesOf(elevator.counter);
  for (const SectorIndex sector : world.geometry.level().sectors.indices()) {
    const Sector& state = world.geometry.sector(sector);
    bytes += bytesOf(state.floor.height, state.ceiling.height, state.light);
    for (const MapPoint vertex : world.geometry.vertices(sector)) bytes += bytesOf(vertex);
  }
  return bytes;
}

std::string bytesOfState(const retro::RetroWorld& world) {
  std::string bytes;
  for (const retro::Property& property : world.game().properties()) bytes += property.value + ',';
  // Breakout's properties are rounded. The other games count in whole numbers.
  if (const auto* game = dynamic_cast<const retro::breakout::BreakoutLogic*>(&world.game())) {
    for (const auto& ball : game->state().balls) bytes += bytesOf(ball.body.corner, ball.velocity);
    for (const auto& enemy : game->state().enemies) bytes += bytesOf(enemy.centre);
  }
  return bytes;
}

/// Plays a demo's scenario and then `more`, and hashes the last state and that of every 16th tick.
std::string hashOfRun(const std::string& scenario, const std::string& more) {
  File file = readFile(sourcePath("data/" + scenario));
  file.name = sourcePath("data/" + scenario).string();
  file.bytes += more;
  const ScenarioResult result = runScenario(file);
  for (const Diagnostic& failure : result.failures) FAIL(describe(failure));

  Playback& playback = *result.playback;
  const auto state = [&] {
    return std::visit([](auto* world) { return bytesOfState(*world); }, playback.simulation());
  };
  std::string hash = retro::fingerprintOf(state());
  const Ticks end = playback.now();
  playback.seek(Ticks{0}, std::chrono::hours{1});
  while (playback.now() < end) {
    playback.step();
    if (playback.now().count % 16 == 0) hash = retro::fingerprintOf(hash.append(state()));
  }
  return hash;
}

} // namespace

TEST_CASE("A walk through a level gives the same states on every system", "[portable]") {
  // C libraries differ for about one angle in a thousand.
  std::string wandering;
  for (int turn = 0; turn < 3000; ++turn) {
    const int yaw = turn * 3719 % 36'000;
    wandering += fmt::format("walk forward yaw {}.{:02}\nwait 0.02\n", yaw / 100, yaw % 100);
  }
  CHECK(hashOfRun("demo/walk.scenario", wandering) == "8a1eac7a8b333dd2");
  CHECK(hashOfRun("demo/doors.scenario", "") == "0dd004ca97f61e76");
  CHECK(hashOfRun("dark-forces/walk.scenario", wandering) == "41698934c6f29db1");
  CHECK(hashOfRun("dark-forces/machines.scenario", "") == "c15bbf404006baa8");
}

TEST_CASE("A 2D game gives the same states on every system", "[portable]") {
  CHECK(hashOfRun("lemmings/tricky1.scenario", "") == "6c142a873f084cfa");
  CHECK(hashOfRun("breakout/level_006.scenario", "wait 120\n") == "421b9de6762b6346");
  CHECK(hashOfRun("breach/1-cold-ford.scenario", "") == "6ffbead3e6163d34");
}

} // namespace adjoin::test::known_states_test
