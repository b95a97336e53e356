#include "tests/retro/breakout/support.hpp"

#include <catch2/catch.hpp>
#include <glm/geometric.hpp>

#include <set>

template <> struct Catch::StringMaker<glm::dvec2> {
  static std::string convert(glm::dvec2 pair) { return fmt::format("({}, {})", pair.x, pair.y); }
};

namespace adjoin::retro::breakout::breakout_rules_test {
namespace {

using enum Brick;

Brick numbered(int number) { return static_cast<Brick>(number); }

auto near(Vector wanted, double tolerance = 0.01) {
  return Catch::Predicate<Vector>(
      [=](Vector found) { return glm::distance(found, wanted) <= tolerance; },
      fmt::format("is near ({}, {})", wanted.x, wanted.y));
}

/// Runs a paddle up into a brick.
GameFixture afterTouching(Brick brick) {
  GameFixture fixture;
  fixture.put({15, 15}, brick);
  fixture.paddle.target = centreOf({15, 15});
  fixture.run(1);
  return fixture;
}

void dropBall(GameFixture& fixture) {
  fixture.balls.back().body.corner.y = fieldSize.y;
  fixture.balls.back().velocity = {0, 1};
  fixture.run(1);
}

GameFixture lifeOf(const std::vector<Cell>& cells, Brick brick = Plain) {
  Level level{.gravity = glm::dvec3{0}};
  for (const Cell cell : cells) level.bricks[cell] = brick;
  return GameFixture{{level}};
}

} // namespace

TEST_CASE("Each breakable brick pays its points and vanishes", "[breakout]") {
  const auto [first, last, points] = GENERATE(table<int, int, int>(
      {{20, 20, 25},  {21, 21, 125}, {22, 22, 75},  {23, 23, 125}, {24, 24, 150}, {25, 25, 250},
       {26, 29, 25},  {30, 30, 300}, {31, 31, 200}, {32, 32, 225}, {33, 35, 25},  {36, 36, 75},
       {37, 40, 100}, {41, 41, 0},   {42, 42, 90},  {43, 48, 125}, {49, 49, 150}, {50, 50, 300},
       {51, 51, 30},  {52, 52, 40},  {54, 56, 0}}));
  for (int number = first; number <= last; ++number) {
    CAPTURE(number);
    GameFixture fixture;
    fixture.hit(numbered(number));
    CHECK(fixture.score == points);
    CHECK(fixture.bricks[GameFixture::target] == Empty);
    CHECK_FALSE(fixture.output.sounds.empty());
  }
}

TEST_CASE("A brick or a wall reverses one component without loss", "[breakout]") {
  GameFixture fixture;
  const Brick brick = GENERATE(Plain, IdleMagnet, Killer, Solid, SolidKiller, PaddleOnly);
  fixture.hit(brick);
  CHECK(fixture.ball().velocity == Vector{1, 3});
  fixture.hit(brick, Side::Left, {3, 1});
  CHECK(fixture.ball().velocity == Vector{-3, 1});
  CHECK((fixture.bricks[GameFixture::target] == brick) == (isSolid(brick) || brick == PaddleOnly));

  fixture.ball() = {{{1, 1}, {16, 16}}, {-2, -5}};
  fixture.run(1);
  CHECK(fixture.ball().velocity == Vector{2, 5});
  CHECK(fixture.ball().body.corner == Vector{0, 0});
}

TEST_CASE("A multi-hit brick steps down to a plain one", "[breakout]") {
  GameFixture fixture;
  Brick brick = numbered(13);
  for (const int next : {12, 11, 10, 20, 0}) {
    fixture.hit(brick);
    brick = fixture.bricks[GameFixture::target];
    CHECK(numberOf(brick) == next);
  }
  CHECK(fixture.score == 4 * 50 + 25);
}

TEST_CASE("Gravity", "[breakout]") {
  const auto gainOver10Ticks = [](GameFixture& fixture) {
    fixture.ball() = {{{100, 100}, {16, 16}}};
    fixture.run(10);
    return fixture.ball().velocity;
  };
  SECTION("is set by its bricks") {
    const auto [brick, g] = GENERATE(table<Brick, double>(
        {{ZeroGravity, 0}, {LightGravity, 0.5}, {NormalGravity, 0.9}, {HeavyGravity, 1.8}}));
    GameFixture fixture;
    fixture.gravity.pull = {1, 1};
    fixture.hit(brick);
    CHECK_THAT(gainOver10Ticks(fixture), near({0, g / 200 * 180}));
  }
  SECTION("follows a RON file's, between the presets and sideways too") {
    CHECK_THAT(gravityOf(std::nullopt).pull, near({0, 0.1}));
    CHECK_THAT(gravityOf(glm::dvec3{6, 99, 0}).pull, near({0, 0.7}));
    CHECK_THAT(gravityOf(glm::dvec3{-2, 0, 10}).pull, near({-0.9, -0.5}));
    CHECK_THAT(gravityOf(glm::dvec3{30, 0, 0}).pull, near({0, 2.7}));
    CHECK(gravityOf(glm::dvec3{-1, -0.5, 0}).isQueer);
  }
  SECTION("never takes a ball past 8 pixels a tick") {
    GameFixture fixture;
    fixture.gravity.pull = {0, 90};
    CHECK(gainOver10Ticks(fixture) == Vector{0, 8});
  }
  SECTION("turns once a second when it is queer") {
    GameFixture fixture;
    fixture.hit(QueerGravity);
    std::set<std::pair<double, double>> pulls;
    for (int tick = 0; tick < 560; ++tick) {
      fixture.run(1);
      pulls.emplace(fixture.gravity.pull.x, fixture.gravity.pull.y);
      REQUIRE(std::max(std::abs(fixture.gravity.pull.x), std::abs(fixture.gravity.pull.y)) <= 1.5);
      fixture.ball() = {{{100, 100}, {16, 16}}};
    }
    CHECK(pulls.size() == 11);
  }
}

TEST_CASE("A multiplier pays as labelled, until the level ends", "[breakout]") {
  const int times = GENERATE(1, 2, 3, 4);
  GameFixture fixture{{quietLevel(), quietLevel()}};
  fixture.multiplier = 2;
  fixture.hit(numbered(25 + times));
  fixture.hit(Plain);
  CHECK(fixture.score == 50 + 25 * times);
  fixture.hit(NextLevel);
  CHECK(fixture.multiplier == 1);
}

TEST_CASE("Bricks change the paddle", "[breakout]") {
  GameFixture fixture;
  const Vector centre = fixture.paddle.body.centre();
  const auto widthAfter = [&](int ticks) {
    fixture.ball().velocity = {};
    fixture.run(ticks);
    return fixture.paddle.body.size.x;
  };
  fixture.hit(Widen);
  CHECK(widthAfter(1) == 64);
  fixture.hit(Shrink);
  CHECK(widthAfter(47) == 28);
  CHECK(widthAfter(47) == 8);
  CHECK(widthAfter(1) == 48);
  CHECK(fixture.paddle.body.centre() == centre);

  fixture.hit(Slow);
  CHECK(fixture.ball().velocity == Vector{0.5, 1.5});
  fixture.paddle.target = centre - Vector{20, 0};
  fixture.run(1);
  CHECK(fixture.paddle.body.centre() == centre - Vector{10, 0});
  dropBall(fixture);
  CHECK_FALSE(fixture.paddle.slowed);
}

TEST_CASE("Bricks change the ball's size, once there is room", "[breakout]") {
  GameFixture fixture;
  for (const auto& [brick, width] : {std::pair{BigBall, 32}, {MediumBall, 24}, {SmallBall, 16}}) {
    fixture.hit(brick);
    CHECK(fixture.ball().body.size == Vector(width));
  }
  for (const int x : {8, 9, 10, 11}) {
    for (const int y : {7, 9}) fixture.put({x, y}, Solid);
  }
  fixture.hit(BigBall, Side::Left, {4, 0});
  CHECK(fixture.ball().body.size.x == 16);
  fixture.run(20);
  CHECK(fixture.ball().body.size.x == 32);
}

TEST_CASE("Bricks leave exactly one, two or three balls", "[breakout]") {
  GameFixture fixture;
  fixture.hit(ThreeBalls);
  REQUIRE(fixture.balls.size() == 3);
  CHECK(fixture.balls[2].velocity == Vector{-3, 3});
  fixture.hit(TwoBalls);
  REQUIRE(fixture.balls.size() == 2);
  CHECK(fixture.balls[0].velocity == Vector{1, 3});
  CHECK(fixture.balls[1].velocity == Vector{-1, 3});
  SECTION("and only the last to fall costs a life") {
    dropBall(fixture);
    CHECK(fixture.lives == 5);
    dropBall(fixture);
    CHECK(fixture.lives == 4);
  }
  SECTION("down to one") {
    fixture.hit(OneBall);
    CHECK(fixture.balls.size() == 1);
  }
}

TEST_CASE("Pushing bricks point the ball and add 4", "[breakout]") {
  // Each ball arrives at 2 along the axis that it hits on, and 1 along the other.
  const auto [number, side, after] = GENERATE(table<int, Side, Vector>({
      {43, Side::Top, {1, 6}},     {44, Side::Right, {-6, 1}}, {45, Side::Top, {5, -2}},
      {46, Side::Bottom, {1, -6}}, {47, Side::Left, {6, -5}},  {48, Side::Bottom, {-5, -6}},
      {92, Side::Bottom, {1, 6}},  {92, Side::Top, {1, -2}},   {93, Side::Top, {-5, -2}},
      {93, Side::Left, {-6, 1}},   {93, Side::Right, {2, 1}},  {94, Side::Bottom, {5, 2}},
      {94, Side::Left, {-2, 1}},   {95, Side::Top, {1, -6}},   {95, Side::Left, {-2, 1}},
      {96, Side::Top, {-5, -6}},   {96, Side::Left, {-6, -5}}, {96, Side::Right, {2, 1}},
      {97, Side::Top, {5, -6}},    {97, Side::Right, {6, -5}}, {97, Side::Bottom, {1, 2}},
  }));
  CAPTURE(number, side);
  const std::array<Vector, 4> arriving{{{2, 1}, {-2, 1}, {1, 2}, {1, -2}}};
  GameFixture fixture;
  fixture.hit(numbered(number), side, arriving.at(static_cast<std::size_t>(side)));
  CHECK(fixture.ball().velocity == after);
  CHECK((fixture.bricks[GameFixture::target] == Empty) == (number < 90));
}

TEST_CASE("Bricks with random effects keep to their ranges", "[breakout]") {
  std::set<int> kinds;
  std::set<double> speeds;
  std::set<std::int64_t> prizes;
  GameFixture fixture;
  for (int round = 0; round < 600; ++round) {
    fixture.hit(Scatter);
    speeds.insert({fixture.ball().velocity.x, fixture.ball().velocity.y});
    fixture.score = 0;
    fixture.hit(Mystery);
    kinds.insert(numberOf(fixture.bricks[GameFixture::target]));
    prizes.insert(fixture.score);
  }
  CHECK(speeds == std::set<double>{-7, -6, -5, -4, -3, -2, -1, 0, 1, 2, 3, 4, 5});
  CHECK(kinds.size() == 37);
  CHECK(*kinds.begin() == 10);
  CHECK(*kinds.rbegin() == 52);
  CHECK(prizes.size() > 200);
  CHECK(*prizes.rbegin() < 500);
}

TEST_CASE("A teleport sends the ball to any teleport, and only that one vanishes", "[breakout]") {
  constexpr Cell other{2, 2};
  GameFixture fixture;
  int jumps = 0;
  for (int round = 0; round < 40; ++round) {
    fixture.put(other, Teleport);
    fixture.hit(Teleport);
    const bool jumped = fixture.bricks[other] == Empty;
    CHECK((fixture.bricks[GameFixture::target] == Teleport) == jumped);
    CHECK(fixture.ball().body.centre() == centreOf(jumped ? other : GameFixture::target));
    jumps += jumped ? 1 : 0;
  }
  CHECK((jumps > 8 && jumps < 32));
}

TEST_CASE("The first active magnet attracts, and hands over when it breaks", "[breakout]") {
  GameFixture fixture;
  fixture.put({3, 3}, IdleMagnet);
  fixture.put({15, 12}, Magnet);
  fixture.put({2, 14}, Magnet);
  fixture.ball().body.corner = centreOf({15, 12}) - Vector{80 + 8, 8};
  fixture.run(1);
  CHECK_THAT(fixture.ball().velocity, near({18 * (10.0 / 100) / 10, 0}, 1e-9));

  fixture.put({15, 12}, Empty);
  fixture.put({2, 14}, Empty);
  fixture.hit(Magnet, Side::Bottom, {0, -3});
  CHECK_THAT(fixture.ball().velocity, near({0, 0.7 * (3 + 1.8 * 8 / 21)}));
  CHECK(fixture.bricks[{3, 3}] == Magnet);
  CHECK(fixture.magnet == Cell{3, 3});
}

TEST_CASE("Enemies", "[breakout]") {
  GameFixture fixture;
  const auto flyFor = [&](int ticks) {
    for (; ticks > 0; --ticks) moveEnemies(fixture);
  };
  SECTION("a skull wraps round the edges") {
    fixture.hit(Skull);
    const double speed = glm::length(fixture.enemies.at(0).velocity);
    CHECK((speed > 1.99 && speed < 9.1));
    fixture.enemies[0] = {Enemy::Kind::Skull, {630, 100}, {5, 0}};
    flyFor(20);
    CHECK(fixture.enemies.at(0).centre == Vector{730 - 682, 100});
  }
  SECTION("a rotor bounces at the edges") {
    fixture.hit(Rotor);
    const double speed = glm::length(fixture.enemies.at(0).velocity);
    CHECK((speed > 1.99 && speed < 4.1));
    fixture.enemies[0] = {Enemy::Kind::Rotor, {620, 20}, {2, -2}};
    flyFor(20);
    CHECK(fixture.enemies.at(0).velocity == Vector{-2, 2});
  }
  SECTION("a bomb's three fragments spread out and leave") {
    fixture.hit(Bomb);
    REQUIRE(fixture.enemies.size() == 3);
    for (int i = 0; i < 3; ++i) {
      CHECK(glm::dot(glm::normalize(fixture.enemies[i].velocity),
                     glm::normalize(fixture.enemies[(i + 1) % 3].velocity)) ==
            Approx(-0.5).margin(0.25));
    }
    flyFor(250);
    CHECK(fixture.enemies.empty());
  }
  SECTION("a sixth rotor replaces the first") {
    for (int i = 0; i < 6; ++i) fixture.hit(Rotor);
    CHECK(fixture.enemies.size() == 5);
  }
  SECTION("each kills the paddle, and is gone after the restart") {
    const auto sort = GENERATE(Enemy::Kind::Skull, Enemy::Kind::Rotor, Enemy::Kind::Fragment);
    fixture.enemies = {{sort, fixture.paddle.body.centre() - Vector{0, 40}, {0, 2}}};
    fixture.run(4);
    CHECK(fixture.lives == 5);
    fixture.run(10);
    CHECK(fixture.lives == 4);
    CHECK(fixture.enemies.empty());
  }
}

TEST_CASE("Bricks stop the paddle, and some do more", "[breakout]") {
  const GameFixture blocked = afterTouching(GENERATE(Plain, Solid));
  CHECK(blocked.paddle.body.corner.y == 16 * 24);
  CHECK(blocked.bricks[{15, 15}] != Empty);
  CHECK(blocked.lives == 5);

  CHECK(afterTouching(Killer).lives == 4);
  CHECK(afterTouching(SolidKiller).lives == 4);
  CHECK(afterTouching(PaddleOnly).bricks[{15, 15}] == Empty);
  CHECK(afterTouching(PaddleOnly).score == 250);
}

TEST_CASE("The paddle", "[breakout]") {
  GameFixture fixture;
  const Vector centre = fixture.paddle.body.centre();
  SECTION("starts on its cell, with the ball at rest on its own") {
    fixture.run(100);
    CHECK(fixture.paddle.body.corner == Vector{15 * 32, 17 * 24});
    CHECK(fixture.ball().body.corner == Vector{5 * 32, 12 * 24});
  }
  SECTION("returns a ball less, the bigger it is, and recoils") {
    const auto [size, k] = GENERATE(Catch::Generators::table<BallSize, double>(
        {{BallSize::Small, 0.9}, {BallSize::Medium, 0.8}, {BallSize::Big, 0.7}}));
    const double width = widthOf(size);
    fixture.ball() = {{centre - Vector{8, 8 + width + 1}, Vector{width}}, {1, 4}, size};
    fixture.run(1);
    CHECK_THAT(fixture.ball().velocity, near({k, -4 * k}));
    fixture.run(3);
    CHECK(fixture.paddle.body.centre().y > centre.y + 3);
  }
  SECTION("gives the ball its own movement, from the top") {
    fixture.ball() = {{centre - Vector{8, 24.25}, Vector{16}}, {1, 2}};
    fixture.paddle.target = centre + Vector{3, -0.5};
    fixture.run(1);
    CHECK_THAT(fixture.ball().velocity, near({(1 + 0.9 * 3) * 0.9, (9 * -0.5 - 2) * 0.9}));
  }
  SECTION("and from the side") {
    fixture.ball() = {{centre + Vector{25, -8}, Vector{16}}, {-2, 1}};
    fixture.paddle.target = centre + Vector{3, 1};
    fixture.run(1);
    CHECK_THAT(fixture.ball().velocity, near({(0.9 * 3 + 2) * 0.9, (1 + 1) * 0.81}));
  }
  SECTION("never passes through a ball, or pushes it into steel") {
    fixture.put({15, 14}, Solid);
    fixture.ball().body.corner = {15 * 32, 15 * 24};
    fixture.paddle.target = Vector{centre.x, 0};
    for (int tick = 0; tick < 50; ++tick) {
      fixture.run(1);
      REQUIRE(fixture.ball().body.corner.y >= 15 * 24);
      REQUIRE(fixture.ball().body.end().y <= fixture.paddle.body.corner.y);
    }
  }
  SECTION("nudges the balls when it bumps a wall") {
    fixture.paddle.target = Vector{640, centre.y};
    fixture.run(5);
    CHECK(fixture.paddle.body.end().x == 640);
    CHECK(fixture.ball().velocity.x < 0);
  }
}

TEST_CASE("Lives", "[breakout]") {
  GameFixture fixture;
  SECTION("a fall is free until something is scored") {
    dropBall(fixture);
    CHECK(fixture.lives == 5);
    fixture.hit(Plain);
    dropBall(fixture);
    dropBall(fixture);
    CHECK(fixture.lives == 4);
  }
  SECTION("a restart keeps the bricks, gravity and multiplier") {
    fixture.hit(TimesThree);
    fixture.hit(HeavyGravity);
    fixture.hit(FiveHits);
    dropBall(fixture);
    CHECK(fixture.bricks[GameFixture::target] == FourHits);
    CHECK(nameOf(fixture.gravity) == "heavy");
    CHECK(fixture.multiplier == 3);
    CHECK(fixture.ball() == GameFixture{}.ball());
  }
  SECTION("the game ends with the fifth") {
    for (int life = 0; life < 5; ++life) {
      CHECK(fixture.ending == Ending::NotYet);
      restart(fixture, Restart::GaveUp, fixture.output);
    }
    CHECK(fixture.ending == Ending::Lost);
  }
  SECTION("one comes with each 5,000 points and each heart, up to 16 spare and two more") {
    fixture.score = 4950;
    fixture.hit(Plain);
    CHECK(fixture.lives == 5);
    fixture.hit(Plain);
    CHECK(fixture.lives == 6);
    fixture.hit(ExtraLife);
    CHECK(fixture.lives == 7);
    for (int i = 0; i < 20; ++i) fixture.hit(ExtraLife);
    CHECK(fixture.lives == 18);
  }
}

TEST_CASE("Levels lead to one another, with the score and lives", "[breakout]") {
  GameFixture fixture{{quietLevel(), quietLevel(), quietLevel()}, 1};
  fixture.lives = 3;
  SECTION("by clearing all but steel and the way back") {
    fixture.put({1, 1}, Solid);
    fixture.put({2, 1}, PreviousLevel);
    fixture.put({19, 0}, Empty);
    fixture.hit(Plain);
    CHECK(fixture.level == LevelIndex{2});
    CHECK(fixture.lastCleared == LevelIndex{1});
    CHECK(fixture.score == 25);
  }
  SECTION("by a jump forwards, which wins after the last") {
    fixture.hit(NextLevel);
    CHECK(fixture.level == LevelIndex{2});
    CHECK(fixture.ending == Ending::NotYet);
    fixture.hit(NextLevel);
    CHECK(fixture.ending == Ending::Won);
  }
  SECTION("by a jump back, which restores the bricks") {
    for (int jump = 0; jump < 2; ++jump) {
      fixture.put({3, 3}, Plain);
      fixture.hit(PreviousLevel);
      CHECK(fixture.level == LevelIndex{0});
      CHECK(fixture.bricksLeft == 1);
    }
  }
  CHECK(fixture.lives == 3);
}

TEST_CASE("A level with neither marker lives by Conway's rules", "[breakout]") {
  const std::vector<Cell> across{{4, 5}, {5, 5}, {6, 5}};
  const std::vector<Cell> upright{{5, 4}, {5, 5}, {5, 6}};
  GameFixture fixture = lifeOf(across);
  SECTION("every 0.7 seconds") {
    CHECK(fixture.ball().body.corner == Vector{320, 240});
    CHECK(fixture.paddle.body.corner == Vector{320, 460});
    fixture.run(38);
    CHECK(cellsHolding(fixture.bricks, Plain) == across);
    fixture.run(1);
    CHECK(cellsHolding(fixture.bricks, Plain) == upright);
  }
  SECTION("with newborns of the kinds in the top row, in turn") {
    fixture.put({2, 0}, Bomb);
    fixture.put({4, 0}, Solid);
    for (const auto& [cell, sort] : {std::pair{upright[0], Bomb},
                                     {across[0], Plain},
                                     {upright[0], Solid},
                                     {across[0], Bomb}}) {
      fixture.run(39);
      CHECK(fixture.bricks[cell] == sort);
    }
  }
  SECTION("but not along its edges") {
    fixture = lifeOf({{0, 4}, {0, 5}, {0, 6}});
    fixture.run(39);
    CHECK(cellsHolding(fixture.bricks, Plain) == std::vector<Cell>{{0, 4}, {0, 5}, {1, 5}, {0, 6}});
  }
  SECTION("a brick born on the ball is hit, and steel is not born there") {
    const Brick sort = GENERATE(Plain, Solid);
    fixture = lifeOf({{9, 9}, {10, 9}, {11, 9}});
    fixture.put({2, 0}, sort);
    fixture.run(39);
    CHECK(fixture.bricks[{10, 8}] == sort);
    CHECK(fixture.bricks[{10, 10}] == Empty);
    CHECK(fixture.score == (sort == Plain ? 25 : 0));
  }
  SECTION("and its ball never starts in steel") {
    CHECK(lifeOf({{10, 10}, {10, 9}, {9, 10}}, Solid).ball().body.corner == Vector{352, 240});
  }
  SECTION("unlike one with a marker") {
    GameFixture still;
    for (const Cell cell : across) still.put(cell, Plain);
    still.run(39);
    CHECK(still.bricks[across[0]] == Plain);
  }
}

} // namespace adjoin::retro::breakout::breakout_rules_test
