#include "formats/core/path.hpp"
#include "retro/breakout/files/map_file.hpp"
#include "retro/breakout/files/ron_file.hpp"
#include "retro/breakout/rules/brick_info.hpp"
#include "retro/breakout/rules/rules.hpp"
#include "session/games/loaded_campaign.hpp"
#include "session/project/project.hpp"
#include "session/scenario/scenario.hpp"
#include "tests/retro/breakout/support.hpp"
#include "tests/support/files.hpp"

#include <catch2/catch.hpp>

#include <set>

namespace adjoin::retro::breakout::breakout_campaign_test {
namespace {

using namespace test;
using namespace std::chrono_literals;
using Catch::Contains;

std::shared_ptr<const Campaign> campaignOf(const std::vector<File>& files,
                                           const std::string& named = {}) {
  Diagnostics ignored;
  return gameType.open({stackOf(files), named}, ignored);
}

std::shared_ptr<const Campaign> campaignAt(const std::filesystem::path& path) {
  Diagnostics ignored;
  const std::vector paths{path};
  return Project{paths, ignored}.choose("", ignored).campaign->contents;
}

State stateOf(const Campaign& campaign, LevelIndex level) {
  Diagnostics ignored;
  return static_cast<const BreakoutLogic&>(*campaign.start(level, ignored)).state();
}

File mapOf(const std::vector<std::string>& names) {
  std::vector<MapRecord> records;
  records.reserve(names.size());
  for (const std::string& name : names) records.push_back({name});
  return {"A.MAP", writeMap(records)};
}

File ronOf(std::uint32_t number) {
  Level level = quietLevel();
  level.number = number;
  return {fmt::format("level_{}.ron", number), writeRon(level)};
}

std::string findingsOf(const Level& level) {
  Diagnostics diagnostics;
  checkLevel(sequenceOf({level})->front(), diagnostics);
  return describeAll(diagnostics);
}

std::string failuresOf(const File& scenario) {
  const ScenarioResult result = runScenario(scenario);
  std::string text = result.expectations == 0 ? "it expects nothing\n" : "";
  for (const Diagnostic& failure : result.failures) text += describe(failure) + "\n";
  return text;
}

/// Whether a box, from the pixels alone, shares any area with steel or lies beyond a wall.
bool isInSteel(const Bricks& bricks, double x, double y, double width) {
  const int lastRow = std::min(static_cast<int>(std::ceil((y + width) / 24)), gridSide);
  const int lastColumn = static_cast<int>(std::ceil((x + width) / 32));
  if (x < 0 || y < 0 || lastColumn > gridSide) return true;
  for (int row = static_cast<int>(y / 24); row < lastRow; ++row) {
    for (int column = static_cast<int>(x / 32); column < lastColumn; ++column) {
      if (isSolid(bricks[{column, row}])) return true;
    }
  }
  return false;
}

/// A ball that was outside steel, and is so now, could only have passed through by jumping.
bool hasJumped(const Body& before, const Body& after) {
  const double maximum = maxBallSpeed + std::abs(after.size.x - before.size.x);
  return std::abs(after.corner.x - before.corner.x) > maximum ||
         std::abs(after.corner.y - before.corner.y) > maximum;
}

bool hasJustTeleported(const State& state) {
  return std::ranges::any_of(state.flashes, [&](const Flash& flash) {
    return flash.time == state.now && flash.brick == Brick::Teleport;
  });
}

/// What a player did before one tick.
struct Order {
  Vector target;
  bool givesUp = false;
};

void obey(State& state, const State& start, const Order& order, GameOutput& out) {
  if (order.givesUp) restart(state, Restart::GaveUp, out);
  state.paddle.target = order.target;
  advance(state, out);
  out.sounds.clear();
  if (state.level == start.level && state.ending == Ending::NotYet) return;
  // All of the time is to be spent on this level.
  const State ended = std::exchange(state, start);
  state.rng = ended.rng;
  state.score = state.scoreAtRestart = ended.score;
  state.now = state.restartedAt = ended.now;
}

/// Plays one level over and over, watching every ball, and replays that. Returns the score.
std::int64_t soak(const State& start, GameTime time) {
  GameOutput out;
  Autopilot autopilot{static_cast<std::uint32_t>(start.level.value())};
  std::vector<Order> orders;
  std::vector<Ball> before;
  State state = start;
  for (const Ticks end = tickRate.ticksAt(time); state.now < end;) {
    before = state.balls;
    obey(state, start,
         orders.emplace_back(Order{autopilot.aim(state), autopilot.wantsToForfeit(state)}), out);
    const bool mayJump = orders.back().givesUp || state.restartedAt == state.now;
    for (const Ball& ball : state.balls) {
      const Body& body = ball.body;
      const auto isFar = [&](const Ball& earlier) { return hasJumped(earlier.body, body); };
      if (isInSteel(state.bricks, body.corner.x, body.corner.y, body.size.x) ||
          (!mayJump && std::ranges::all_of(before, isFar) && !hasJustTeleported(state))) {
        FAIL(fmt::format("level {}, tick {}: a ball is in or through steel at ({}, {})",
                         start.level.value() + 1, state.now.count, body.corner.x, body.corner.y));
      }
    }
  }
  State replayed = start;
  for (const Order& order : orders) obey(replayed, start, order, out);
  CHECK(replayed == state);
  return state.score;
}

} // namespace

TEST_CASE("A folder of RON files is one campaign, which passes over a damaged one", "[breakout]") {
  const auto campaign =
      campaignOf({ronOf(10), {"level_3.ron", "(("}, ronOf(2), mapOf({"A"})}, "level_10.ron");
  REQUIRE(campaign->levels.size() == 3);
  CHECK(campaign->levels[LevelIndex{1}].name == "level_3");
  CHECK(campaign->named == LevelIndex{2});
  CHECK_THROWS_WITH(stateOf(*campaign, LevelIndex{1}), Contains("level_3.ron:1:3"));
  CHECK(stateOf(*campaign, LevelIndex{0}).currentEntry().next == LevelIndex{2});
  CHECK(stateOf(*campaign, LevelIndex{2}).currentEntry().previous == LevelIndex{0});
}

TEST_CASE("A MAP's title screen and placeholders are listed, but not played through",
          "[breakout]") {
  const auto campaign =
      campaignOf({mapOf({"MapIntro", "A", "a", "Place", "your", "own", "Levels"})}, "A.MAP");
  REQUIRE(campaign->levels.size() == 7);
  CHECK(campaign->first == LevelIndex{1});
  CHECK(campaign->levels[LevelIndex{2}].name == "a-2");
  const LevelSequence& sequence = *stateOf(*campaign, campaign->first).sequence;
  CHECK_FALSE(sequence[LevelIndex{0}].isLife);
  CHECK(sequence[LevelIndex{1}].previous == LevelIndex{1});
  CHECK_FALSE(sequence[LevelIndex{2}].next);
  CHECK(sequence[LevelIndex{3}].next == LevelIndex{4});

  CHECK(campaignOf({mapOf({"Mine", "Place", "B"})})->first == LevelIndex{0});
}

TEST_CASE("Levels added in place of placeholders, or after them, are played", "[breakout]") {
  const auto campaign =
      campaignOf({mapOf({"MapIntro", "A", "Mine", "your", "own", "Space", "B"})}, "A.MAP");
  const LevelSequence& sequence = *stateOf(*campaign, campaign->first).sequence;
  std::string played;
  for (LevelIndex level{0}; level; level = sequence[level].next) {
    played += campaign->levels[level].name + " ";
  }
  CHECK(played == "MapIntro A Mine Space B ");
  CHECK(sequence[LevelIndex{5}].previous == LevelIndex{2});
}

TEST_CASE("Checking a breakout level finds what would spoil it", "[breakout]") {
  Level level = quietLevel();
  CHECK(findingsOf(level).empty());
  SECTION("nothing to clear") {
    level.bricks[{19, 0}] = Brick::PreviousLevel;
    CHECK_THAT(findingsOf(level), Contains("[nothing-to-clear]"));
  }
  SECTION("a second marker, or only one kind") {
    level.bricks[{15, 17}] = Brick::BallStart;
    CHECK_THAT(findingsOf(level), Contains("second marker at row 18, column 16 [start-markers]") &&
                                      Contains("no 2 marks where the paddle starts"));
  }
  SECTION("a brick behind steel, unless there is a way round") {
    for (const Cell cell : {Cell{17, 0}, Cell{18, 1}, Cell{19, 1}})
      level.bricks[cell] = Brick::Solid;
    CHECK_THAT(findingsOf(level),
               Contains("1 brick, the first at row 1, column 20 [sealed-brick]"));
    level.bricks[{18, 0}] = level.bricks[{3, 3}] = GENERATE(Brick::Teleport, Brick::NextLevel);
    CHECK(findingsOf(level).empty());
  }
}

TEST_CASE("A scenario plays breakout in the game's own words", "[breakout]") {
  const TemporaryFolder folder;
  folder.write("level_1.ron", ronOf(1).bytes);
  const auto failures = [&](const std::string& lines) {
    return failuresOf({(folder / "a.scenario").string(), "open level_1.ron\n" + lines});
  };
  CHECK(failures("paddle 168 400\nat 1\nexpect paddle.position = (168, 400)\n"
                 "steer 0 -1\nat 1.5\nexpect ball1.velocity = (0, -8)\n"
                 "expect row1.column20 = 20\nexpect gravity = zero\n"
                 "forfeit\nexpect lives = 4\nexpect ball1.position = (168, 296)\n") == "");
  CHECK_THAT(failures("paddle 641 0"), Contains("X must be from 0 to 640"));
  CHECK_THAT(failures("steer 1"), Contains("a number for Y"));
  CHECK_THAT(failures("forfeit now"), Contains("one word too many"));
}

TEST_CASE("Autoplay earns neither a high score nor progress", "[breakout]") {
  GameFixture fixture{{quietLevel(), quietLevel()}};
  fixture.hit(Brick::NextLevel);
  BreakoutLogic game{fixture};
  CHECK(game.status().score == 300);
  CHECK(game.status().level == LevelIndex{1});
  CHECK(game.status().cleared == LevelIndex{0});
  for (const auto* rest : {"7", "off"}) {
    Tokens words{rest};
    game.execute(verbs.size() - 1, words, fixture.output);
  }
  CHECK_FALSE(game.isAutoplaying());
  CHECK_FALSE(game.status().score);
  CHECK_FALSE(game.status().cleared);
}

TEST_CASE("Our breakout levels show every brick, check clean, and can be won", "[breakout]") {
  const auto folder = sourcePath("data/breakout");
  const auto campaign = campaignAt(folder);
  CHECK(campaign->levels.size() >= 8);
  std::set<Brick> kinds;
  std::set<std::string_view> gravities;
  Diagnostics diagnostics;
  for (const LevelIndex level : campaign->levels.indices()) {
    const State state =
        static_cast<const BreakoutLogic&>(*campaign->start(level, diagnostics)).state();
    campaign->check(level, diagnostics);
    kinds.insert(state.bricks.cells.begin(), state.bricks.cells.end());
    gravities.insert(state.currentEntry().isLife ? "life" : nameOf(state.gravity));
    CHECK(failuresOf(readFile(folder / toPath(campaign->levels[level].name + ".scenario"))) == "");
    CHECK(soak(state, 60s) > 0);
  }
  CHECK(describeAll(diagnostics) == "");
  CHECK(kinds.size() == everyBrick.size() + 1);
  CHECK(gravities.size() == 7);
}

TEST_CASE("No ball gets into steel, whatever the bricks", "[breakout]") {
  Rng rng{1};
  for (int round = 0; round < 60; ++round) {
    Level level{.gravity = gravityPresets.at(round % gravityPresets.size()).ron};
    for (const Cell cell : everyCell) {
      const Brick brick = everyBrick[rng.below(everyBrick.size())].brick;
      if (brick != Brick::NextLevel && rng.below(3) == 0) level.bricks[cell] = brick;
    }
    if (round % 2 == 0) level.bricks[{9, 14}] = Brick::BallStart;
    soak(GameFixture{{level}}, 20s);
  }
}

TEST_CASE("Five minutes on each real level keep the balls out of steel, and replay exactly",
          "[breakout][shared]") {
  const auto campaign = campaignAt(sharedPath("corpus/yaac/YAAC.MAP"));
  REQUIRE(campaign->levels.size() == 100);
  CHECK(campaign->first == LevelIndex{1});
  int played = 0;
  int scored = 0;
  for (const LevelIndex level : campaign->levels.indices()) {
    const State start = stateOf(*campaign, level);
    const std::int64_t score = soak(start, 5min);
    if (start.currentEntry().role != Role::Play) continue;
    ++played;
    scored += score > 0 ? 1 : 0;
    CHECK(start.currentEntry().isLife == (level.value() + 1 >= 75));
    CHECK(!start.currentEntry().next == (level.value() + 1 == 78));
  }
  CHECK(played == 77);
  CHECK(scored >= 70); // or the balls have met too few bricks to show anything
}

TEST_CASE("A MAP written as one RON file opens as a campaign", "[breakout]") {
  const std::vector levels{levelOf({"One"}, 1), levelOf({"Two"}, 2)};
  const auto campaign = campaignOf({{"A.MAP.ron", writeRonMap(levels)}}, "A.MAP.ron");
  REQUIRE(campaign->levels.size() == 2);
  CHECK(campaign->levels.back().name == "Two");
}

TEST_CASE("Brick 3 is plain, and an author's link gives only the name", "[breakout]") {
  const auto facts = campaignOf({{"level_001.ron", R"ron((number: 1, matrix: [[3, 3]],
      author: Some("[A](https://example.org) and [B](b) [c]")))ron"}})
                         ->facts(LevelIndex{0});
  CHECK(std::get<std::int64_t>(facts.at(1).value) == 2);
  CHECK(std::get<std::string>(facts.back().value) == "A and B [c]");
}

} // namespace adjoin::retro::breakout::breakout_campaign_test
