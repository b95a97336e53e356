#include "tests/world/player_support.hpp"
#include "world/inf/trace_text.hpp"

namespace adjoin::test::walking::player_death_test {
namespace {

using Catch::EndsWith;

constexpr Game darkForces = Game::DarkForces;
constexpr Game outlaws = Game::Outlaws;

/// The trace's lines about deaths.
std::string deathsIn(const Playtest& play) {
  std::string text;
  for (const TraceEntry& entry : play.out.trace) {
    if (entry.outcome != Outcome::Died) continue;
    text += describeMessage(*play.world().loadedLevel, entry.posted, Wording::Script) + " " +
            describeOutcome(*play.world().loadedLevel, entry, Wording::Script);
  }
  return text;
}

/// The player stands for 2 s, and then runs east from a long hall into `next`.
Playtest runInto(Game game, Room next) {
  next.name = "next";
  next.outline = box(100, 200);
  Playtest play{{game, {{"hall", box(0, 100)}, next}}};
  play.standAt(10);
  play("wait 2; walk forward run; wait 6");
  return play;
}

Playtest underPress(Game game, const std::string& waitAtBottom) {
  return Playtest{
      {game,
       {{"press", box(0, 20), 0, 10, game == darkForces ? 512U : 0U}},
       item("press", "ELEVATOR MOVE_CEILING; SPEED: 0; STOP: 10 2; STOP: 1 " + waitAtBottom)}};
}

} // namespace

TEST_CASE("A fall kills from the height that takes all of each game's health") {
  const auto [game, height] = GENERATE(std::pair{darkForces, 82.0}, std::pair{outlaws, 76.0});
  CHECK(deathsIn(runInto(game, {.floor = 2 - height})).empty());
  Playtest play = runInto(game, {.floor = -height - 1});
  play("expect player.alive = no");
  CHECK(deathsIn(play) == "the player in next was killed by a long fall");
}

TEST_CASE("A pit kills in Dark Forces") {
  CHECK(deathsIn(runInto(darkForces, {.flags = 128})) ==
        "the player in next was killed by a fall into a pit");
}

TEST_CASE("Outlaws' deadly flags kill anywhere in the sector, or only on its floor") {
  Playtest air{{outlaws, {{"hall", box(0, 40), 0, 50}, {"fire", box(50, 60), 0, 50, 1U << 20}}}};
  air.standAt(55, 10, 30);
  air("wait 0.1; expect player.alive = no");
  CHECK_THAT(deathsIn(air), EndsWith("a deadly sector"));

  Playtest floor{{outlaws, {{"hall", box(0, 40), 0, 50}, {"fire", box(50, 60), 0, 50, 1U << 23}}}};
  floor.standAt(55, 10, 30);
  floor("wait 0.9; expect player.alive = yes; wait 0.2; expect player.alive = no");
  CHECK_THAT(deathsIn(floor), EndsWith("a deadly floor"));

  const std::uint32_t lesserDamage = 3U << 18 | 3U << 21;
  CHECK(deathsIn(runInto(outlaws, {.flags = lesserDamage})).empty());
}

TEST_CASE("Crushing kills once it has lasted as long as full health does") {
  Playtest slow = underPress(darkForces, "HOLD");
  slow("wait 11.9; expect player.alive = yes; wait 0.2; expect player.alive = no");
  CHECK(deathsIn(slow) == "the player in press was killed by crushing");
  underPress(outlaws,
             "HOLD")("wait 2.15; expect player.alive = yes; wait 0.15; expect player.alive = no");

  underPress(darkForces, "9")("wait 40; expect player.crushed = yes; expect player.alive = yes");
}

TEST_CASE("In Outlaws a ceiling that closes on the edge of the body does not kill") {
  Playtest play{{outlaws,
                 {{"hall", box(0, 20)}, {"door", box(20, 22), 0, 10}},
                 item("door", "ELEVATOR MOVE_CEILING; STOP: 10 1; STOP: 1.5 HOLD")}};
  play.standAt(19);
  play("wait 5; expect player.crushed = yes; expect player.alive = yes");
}

TEST_CASE("A dead player still moves, and goto brings the player back") {
  Playtest play = runInto(darkForces, {.flags = 128});
  play("walk back; wait 5; expect player.x = 101.8; expect player.alive = no");
  play.standAt(10);
  play("wait 1; expect player.alive = yes");
}

TEST_CASE("From the last safe moment the player can stop short of the ledge") {
  Playtest play = runInto(GENERATE(darkForces, outlaws), {.floor = -100});
  REQUIRE(play.world().player.death);
  play.scheduler.seek(play.world().player.lastSafeMoment);
  CHECK(play.body().position.x > 30);
  play("walk stop; wait 5; expect player.sector = hall; expect player.alive = yes");
}

TEST_CASE("A brief touch of a ledge on the way down is not a safe moment") {
  Playtest play{
      {outlaws,
       {{"hall", box(0, 100)}, {"ledge", box(100, 125), -5}, {"gorge", box(125, 200), -100}}}};
  play.standAt(10);
  play("walk forward run; wait 6");
  REQUIRE(play.world().player.death);
  play.scheduler.seek(play.world().player.lastSafeMoment);
  play("expect player.sector = hall; expect player.on_ground = yes");
}

} // namespace adjoin::test::walking::player_death_test
