#include "tests/world/player_support.hpp"

namespace adjoin::test::walking::player_rails_test {
namespace {

constexpr std::uint32_t rail = 1U << 28;
constexpr std::uint32_t notRail = 1U << 16;

/// A track that runs north, and then `next`. The player is at its south end, at a walking speed.
Playtest onTrack(Room next, std::uint32_t wallFlags = 0) {
  next.name = "next";
  if (next.outline.empty()) next.outline = box(0, 10, 100, 300);
  next.ceiling = 200;
  Playtest play{
      {Game::Outlaws,
       {{.name = "track", .outline = box(0, 10, 0, 100), .flags = rail, .wallFlags = wallFlags},
        next}}};
  play.standAt(5, 5);
  play("walk forward yaw 0; wait 0.5");
  return play;
}

} // namespace

TEST_CASE("A rider on a rail coasts with no control until getting off") {
  Playtest play = onTrack({.flags = rail});
  play("expect player.on_rail = no; use; walk back left jump; wait 3");
  CHECK(play.speed() == Approx(30));
  play("expect player.on_rail = yes; expect player.x = 5; expect player.sector = next");
  play("use; walk stop; wait 1; expect player.on_rail = no");
  CHECK(play.speed() == 0);
}

TEST_CASE("A rider follows the track round a bend") {
  Playtest play =
      onTrack({.outline = {{0, 100}, {100, 200}, {110, 200}, {10, 100}}, .flags = rail});
  play("use; walk stop; wait 4");
  const glm::dvec3 velocity = play.world().player.motion.velocity;
  CHECK(velocity.x == Approx(21.21).margin(0.01));
  CHECK(velocity.z == Approx(21.21).margin(0.01));
}

TEST_CASE("A rider leaves the line only through a wall that is flagged as not a rail") {
  onTrack({})("use; walk stop; wait 5; expect player.z = 98.5; expect player.on_rail = yes");
  Playtest play = onTrack({}, notRail);
  play("use; walk stop; wait 5; expect player.sector = next; expect player.on_rail = no");
  play("use; expect player.on_rail = no");
}

TEST_CASE("A chain takes a rider up a slope, and without it the rider rolls back") {
  Playtest play = onTrack({.flags = rail | 1U << 30, .slope = "SLOPEDFLOOR 1 3 1024"});
  SECTION("with the chain that loading gives it") {
    play("use; walk stop; wait 25; expect player.z = 298.5 +- 0.5");
  }
  SECTION("with the chain cleared") {
    play("send CLEAR_BITS 1 134217728 to next; use; walk stop; wait 7");
    CHECK(play.world().player.motion.velocity.z == Approx(-30).margin(1.5));
  }
}

} // namespace adjoin::test::walking::player_rails_test
