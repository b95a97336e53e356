#include "tests/retro/breakout/support.hpp"

#include <catch2/catch.hpp>
#include <glm/geometric.hpp>

#include <set>

template <> struct Catch::StringMaker<glm::dvec2> {
  static std::string convert(glm::dvec2 pair) { return fmt::format("({}, {})", pair.x, pair.y); }
};

namespace adjoin::breakout::breakout_rules_test {
namespace {

using enum Brick;
using retro::Ending;

Brick numbered(int number) { return static_cast<Brick>(number); }

auto near(Vector wanted, double tolerance = 0.01) {
  return Catch::Predicate<Vector>(
      [=](Vector found) { return glm::distance(found, wanted) <= tolerance; },
      fmt::format("is near ({}, {})", wanted.x, wanted.y));
}

/// Runs a paddle up into a brick.
Table afterTouching(Brick brick) {
  Table table;
  table.put({15, 15}, brick);
  table.paddle.target = centreOf({15, 15});
  table.run(1);
  return table;
}

void dropBall(Table& table) {
  table.balls.back().body.corner.y = fieldSize.y;
  table.balls.back().velocity = {0, 1};
  table.run(1);
}

Table lifeOf(const std::vector<Cell>& cells, Brick brick = Plain) {
  Level level{.gravity = glm::dvec3{0}};
  for (const Cell cell : cells) level.bricks[cell] = brick;
  return Table{{level}};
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
    Table table;
    table.hit(numbered(number));
    CHECK(table.score == points);
    CHECK(table.bricks[Table::target] == Empty);
    CHECK_FALSE(table.heard.sounds.empty());
  }
}

TEST_CASE("A brick or a wall reverses one component without loss", "[breakout]") {
  Table table;
  const Brick brick = GENERATE(Plain, IdleMagnet, Killer, Solid, SolidKiller, PaddleOnly);
  table.hit(brick);
  CHECK(table.ball().velocity == Vector{1, 3});
  table.hit(brick, Side::Left, {3, 1});
  CHECK(table.ball().velocity == Vector{-3, 1});
  CHECK((table.bricks[Table::target] == brick) == (isSolid(brick) || brick == PaddleOnly));

  table.ball() = {{{1, 1}, {16, 16}}, {-2, -5}};
  table.run(1);
  CHECK(table.ball().velocity == Vector{2, 5});
  CHECK(table.ball().body.corner == Vector{0, 0});
}

TEST_CASE("A multi-hit brick steps down to a plain one", "[breakout]") {
  Table table;
  Brick brick = numbered(13);
  for (const int next : {12, 11, 10, 20, 0}) {
    table.hit(brick);
    brick = table.bricks[Table::target];
    CHECK(numberOf(brick) == next);
  }
  CHECK(table.score == 4 * 50 + 25);
}

TEST_CASE("Gravity", "[breakout]") {
  const auto gainOver10Ticks = [](Table& table) {
    table.ball() = {{{100, 100}, {16, 16}}};
    table.run(10);
    return table.ball().velocity;
  };
  SECTION("is set by its bricks") {
    const auto [brick, g] = GENERATE(table<Brick, double>(
        {{ZeroGravity, 0}, {LightGravity, 0.5}, {NormalGravity, 0.9}, {HeavyGravity, 1.8}}));
    Table table;
    table.gravity.pull = {1, 1};
    table.hit(brick);
    CHECK_THAT(gainOver10Ticks(table), near({0, g / 200 * 180}));
  }
  SECTION("follows a RON file's, between the presets and sideways too") {
    CHECK_THAT(gravityOf(std::nullopt).pull, near({0, 0.1}));
    CHECK_THAT(gravityOf(glm::dvec3{6, 99, 0}).pull, near({0, 0.7}));
    CHECK_THAT(gravityOf(glm::dvec3{-2, 0, 10}).pull, near({-0.9, -0.5}));
    CHECK_THAT(gravityOf(glm::dvec3{30, 0, 0}).pull, near({0, 2.7}));
    CHECK(gravityOf(glm::dvec3{-1, -0.5, 0}).isQueer);
  }
  SECTION("never takes a ball past 8 pixels a tick") {
    Table table;
    table.gravity.pull = {0, 90};
    CHECK(gainOver10Ticks(table) == Vector{0, 8});
  }
  SECTION("turns once a second when it is queer") {
    Table table;
    table.hit(QueerGravity);
    std::set<std::pair<double, double>> pulls;
    for (int tick = 0; tick < 560; ++tick) {
      table.run(1);
      pulls.emplace(table.gravity.pull.x, table.gravity.pull.y);
      REQUIRE(std::max(std::abs(table.gravity.pull.x), std::abs(table.gravity.pull.y)) <= 1.5);
      table.ball() = {{{100, 100}, {16, 16}}};
    }
    CHECK(pulls.size() == 11);
  }
}

TEST_CASE("A multiplier pays as labelled, until the level ends", "[breakout]") {
  const int times = GENERATE(1, 2, 3, 4);
  Table table{{quietLevel(), quietLevel()}};
  table.multiplier = 2;
  table.hit(numbered(25 + times));
  table.hit(Plain);
  CHECK(table.score == 50 + 25 * times);
  table.hit(NextLevel);
  CHECK(table.multiplier == 1);
}

TEST_CASE("Bricks change the paddle", "[breakout]") {
  Table table;
  const Vector centre = table.paddle.body.centre();
  const auto widthAfter = [&](int ticks) {
    table.ball().velocity = {};
    table.run(ticks);
    return table.paddle.body.size.x;
  };
  table.hit(Widen);
  CHECK(widthAfter(1) == 64);
  table.hit(Shrink);
  CHECK(widthAfter(47) == 28);
  CHECK(widthAfter(47) == 8);
  CHECK(widthAfter(1) == 48);
  CHECK(table.paddle.body.centre() == centre);

  table.hit(Slow);
  CHECK(table.ball().velocity == Vector{0.5, 1.5});
  table.paddle.target = centre - Vector{20, 0};
  table.run(1);
  CHECK(table.paddle.body.centre() == centre - Vector{10, 0});
  dropBall(table);
  CHECK_FALSE(table.paddle.slowed);
}

TEST_CASE("Bricks change the ball's size, once there is room", "[breakout]") {
  Table table;
  for (const auto& [brick, width] : {std::pair{BigBall, 32}, {MediumBall, 24}, {SmallBall, 16}}) {
    table.hit(brick);
    CHECK(table.ball().body.size == Vector(width));
  }
  for (const int x : {8, 9, 10, 11}) {
    for (const int y : {7, 9}) table.put({x, y}, Solid);
  }
  table.hit(BigBall, Side::Left, {4, 0});
  CHECK(table.ball().body.size.x == 16);
  table.run(20);
  CHECK(table.ball().body.size.x == 32);
}

TEST_CASE("Bricks leave exactly one, two or three balls", "[breakout]") {
  Table table;
  table.hit(ThreeBalls);
  REQUIRE(table.balls.size() == 3);
  CHECK(table.balls[2].velocity == Vector{-3, 3});
  table.hit(TwoBalls);
  REQUIRE(table.balls.size() == 2);
  CHECK(table.balls[0].velocity == Vector{1, 3});
  CHECK(table.balls[1].velocity == Vector{-1, 3});
  SECTION("and only the last to fall costs a life") {
    dropBall(table);
    CHECK(table.lives == 5);
    dropBall(table);
    CHECK(table.lives == 4);
  }
  SECTION("down to one") {
    table.hit(OneBall);
    CHECK(table.balls.size() == 1);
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
  Table table;
  table.hit(numbered(number), side, arriving.at(static_cast<std::size_t>(side)));
  CHECK(table.ball().velocity == after);
  CHECK((table.bricks[Table::target] == Empty) == (number < 90));
}

TEST_CASE("Bricks with random effects keep to their ranges", "[breakout]") {
  std::set<int> kinds;
  std::set<double> speeds;
  std::set<std::int64_t> prizes;
  Table table;
  for (int round = 0; round < 600; ++round) {
    table.hit(Scatter);
    speeds.insert({table.ball().velocity.x, table.ball().velocity.y});
    table.score = 0;
    table.hit(Mystery);
    kinds.insert(numberOf(table.bricks[Table::target]));
    prizes.insert(table.score);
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
  Table table;
  int jumps = 0;
  for (int round = 0; round < 40; ++round) {
    table.put(other, Teleport);
    table.hit(Teleport);
    const bool jumped = table.bricks[other] == Empty;
    CHECK((table.bricks[Table::target] == Teleport) == jumped);
    CHECK(table.ball().body.centre() == centreOf(jumped ? other : Table::target));
    jumps += jumped ? 1 : 0;
  }
  CHECK((jumps > 8 && jumps < 32));
}

TEST_CASE("The first active magnet attracts, and hands over when it breaks", "[breakout]") {
  Table table;
  table.put({3, 3}, IdleMagnet);
  table.put({15, 12}, Magnet);
  table.put({2, 14}, Magnet);
  table.ball().body.corner = centreOf({15, 12}) - Vector{80 + 8, 8};
  table.run(1);
  CHECK_THAT(table.ball().velocity, near({18 * (10.0 / 100) / 10, 0}, 1e-9));

  table.put({15, 12}, Empty);
  table.put({2, 14}, Empty);
  table.hit(Magnet, Side::Bottom, {0, -3});
  CHECK_THAT(table.ball().velocity, near({0, 0.7 * (3 + 1.8 * 8 / 21)}));
  CHECK(table.bricks[{3, 3}] == Magnet);
  CHECK(table.magnet == Cell{3, 3});
}

TEST_CASE("Enemies", "[breakout]") {
  Table table;
  const auto flyFor = [&](int ticks) {
    for (; ticks > 0; --ticks) moveEnemies(table);
  };
  SECTION("a skull wraps round the edges") {
    table.hit(Skull);
    const double speed = glm::length(table.enemies.at(0).velocity);
    CHECK((speed > 1.99 && speed < 9.1));
    table.enemies[0] = {Enemy::Kind::Skull, {630, 100}, {5, 0}};
    flyFor(20);
    CHECK(table.enemies.at(0).centre == Vector{730 - 682, 100});
  }
  SECTION("a rotor bounces at the edges") {
    table.hit(Rotor);
    const double speed = glm::length(table.enemies.at(0).velocity);
    CHECK((speed > 1.99 && speed < 4.1));
    table.enemies[0] = {Enemy::Kind::Rotor, {620, 20}, {2, -2}};
    flyFor(20);
    CHECK(table.enemies.at(0).velocity == Vector{-2, 2});
  }
  SECTION("a bomb's three fragments spread out and leave") {
    table.hit(Bomb);
    REQUIRE(table.enemies.size() == 3);
    for (int i = 0; i < 3; ++i) {
      CHECK(glm::dot(glm::normalize(table.enemies[i].velocity),
                     glm::normalize(table.enemies[(i + 1) % 3].velocity)) ==
            Approx(-0.5).margin(0.25));
    }
    flyFor(250);
    CHECK(table.enemies.empty());
  }
  SECTION("a sixth rotor replaces the first") {
    for (int i = 0; i < 6; ++i) table.hit(Rotor);
    CHECK(table.enemies.size() == 5);
  }
  SECTION("each kills the paddle, and is gone after the restart") {
    const auto sort = GENERATE(Enemy::Kind::Skull, Enemy::Kind::Rotor, Enemy::Kind::Fragment);
    table.enemies = {{sort, table.paddle.body.centre() - Vector{0, 40}, {0, 2}}};
    table.run(4);
    CHECK(table.lives == 5);
    table.run(10);
    CHECK(table.lives == 4);
    CHECK(table.enemies.empty());
  }
}

TEST_CASE("Bricks stop the paddle, and some do more", "[breakout]") {
  const Table blocked = afterTouching(GENERATE(Plain, Solid));
  CHECK(blocked.paddle.body.corner.y == 16 * 24);
  CHECK(blocked.bricks[{15, 15}] != Empty);
  CHECK(blocked.lives == 5);

  CHECK(afterTouching(Killer).lives == 4);
  CHECK(afterTouching(SolidKiller).lives == 4);
  CHECK(afterTouching(PaddleOnly).bricks[{15, 15}] == Empty);
  CHECK(afterTouching(PaddleOnly).score == 250);
}

TEST_CASE("The paddle", "[breakout]") {
  Table table;
  const Vector centre = table.paddle.body.centre();
  SECTION("starts on its cell, with the ball at rest on its own") {
    table.run(100);
    CHECK(table.paddle.body.corner == Vector{15 * 32, 17 * 24});
    CHECK(table.ball().body.corner == Vector{5 * 32, 12 * 24});
  }
  SECTION("returns a ball less, the bigger it is, and recoils") {
    const auto [size, k] = GENERATE(Catch::Generators::table<BallSize, double>(
        {{BallSize::Small, 0.9}, {BallSize::Medium, 0.8}, {BallSize::Big, 0.7}}));
    const double width = widthOf(size);
    table.ball() = {{centre - Vector{8, 8 + width + 1}, Vector{width}}, {1, 4}, size};
    table.run(1);
    CHECK_THAT(table.ball().velocity, near({k, -4 * k}));
    table.run(3);
    CHECK(table.paddle.body.centre().y > centre.y + 3);
  }
  SECTION("gives the ball its own movement, from the top") {
    table.ball() = {{centre - Vector{8, 24.25}, Vector{16}}, {1, 2}};
    table.paddle.target = centre + Vector{3, -0.5};
    table.run(1);
    CHECK_THAT(table.ball().velocity, near({(1 + 0.9 * 3) * 0.9, (9 * -0.5 - 2) * 0.9}));
  }
  SECTION("and from the side") {
    table.ball() = {{centre + Vector{25, -8}, Vector{16}}, {-2, 1}};
    table.paddle.target = centre + Vector{3, 1};
    table.run(1);
    CHECK_THAT(table.ball().velocity, near({(0.9 * 3 + 2) * 0.9, (1 + 1) * 0.81}));
  }
  SECTION("never passes through a ball, or pushes it into steel") {
    table.put({15, 14}, Solid);
    table.ball().body.corner = {15 * 32, 15 * 24};
    table.paddle.target = Vector{centre.x, 0};
    for (int tick = 0; tick < 50; ++tick) {
      table.run(1);
      REQUIRE(table.ball().body.corner.y >= 15 * 24);
      REQUIRE(table.ball().body.end().y <= table.paddle.body.corner.y);
    }
  }
  SECTION("nudges the balls when it bumps a wall") {
    table.paddle.target = Vector{640, centre.y};
    table.run(5);
    CHECK(table.paddle.body.end().x == 640);
    CHECK(table.ball().velocity.x < 0);
  }
}

TEST_CASE("Lives", "[breakout]") {
  Table table;
  SECTION("a fall is free until something is scored") {
    dropBall(table);
    CHECK(table.lives == 5);
    table.hit(Plain);
    dropBall(table);
    dropBall(table);
    CHECK(table.lives == 4);
  }
  SECTION("a restart keeps the bricks, gravity and multiplier") {
    table.hit(TimesThree);
    table.hit(HeavyGravity);
    table.hit(FiveHits);
    dropBall(table);
    CHECK(table.bricks[Table::target] == FourHits);
    CHECK(nameOf(table.gravity) == "heavy");
    CHECK(table.multiplier == 3);
    CHECK(table.ball() == Table{}.ball());
  }
  SECTION("the game ends with the fifth") {
    for (int life = 0; life < 5; ++life) {
      CHECK(table.ending == Ending::NotYet);
      restart(table, Restart::GaveUp, table.heard);
    }
    CHECK(table.ending == Ending::Lost);
  }
  SECTION("one comes with each 5,000 points and each heart, up to 16 spare and two more") {
    table.score = 4950;
    table.hit(Plain);
    CHECK(table.lives == 5);
    table.hit(Plain);
    CHECK(table.lives == 6);
    table.hit(ExtraLife);
    CHECK(table.lives == 7);
    for (int i = 0; i < 20; ++i) table.hit(ExtraLife);
    CHECK(table.lives == 18);
  }
}

TEST_CASE("Levels lead to one another, with the score and lives", "[breakout]") {
  Table table{{quietLevel(), quietLevel(), quietLevel()}, 1};
  table.lives = 3;
  SECTION("by clearing all but steel and the way back") {
    table.put({1, 1}, Solid);
    table.put({2, 1}, PreviousLevel);
    table.put({19, 0}, Empty);
    table.hit(Plain);
    CHECK(table.level == LevelIndex{2});
    CHECK(table.lastCleared == LevelIndex{1});
    CHECK(table.score == 25);
  }
  SECTION("by a jump forwards, which wins after the last") {
    table.hit(NextLevel);
    CHECK(table.level == LevelIndex{2});
    CHECK(table.ending == Ending::NotYet);
    table.hit(NextLevel);
    CHECK(table.ending == Ending::Won);
  }
  SECTION("by a jump back, which restores the bricks") {
    for (int jump = 0; jump < 2; ++jump) {
      table.put({3, 3}, Plain);
      table.hit(PreviousLevel);
      CHECK(table.level == LevelIndex{0});
      CHECK(table.bricksLeft == 1);
    }
  }
  CHECK(table.lives == 3);
}

TEST_CASE("A level with neither marker lives by Conway's rules", "[breakout]") {
  const std::vector<Cell> across{{4, 5}, {5, 5}, {6, 5}};
  const std::vector<Cell> upright{{5, 4}, {5, 5}, {5, 6}};
  Table table = lifeOf(across);
  SECTION("every 0.7 seconds") {
    CHECK(table.ball().body.corner == Vector{320, 240});
    CHECK(table.paddle.body.corner == Vector{320, 460});
    table.run(38);
    CHECK(cellsHolding(table.bricks, Plain) == across);
    table.run(1);
    CHECK(cellsHolding(table.bricks, Plain) == upright);
  }
  SECTION("with newborns of the kinds in the top row, in turn") {
    table.put({2, 0}, Bomb);
    table.put({4, 0}, Solid);
    for (const auto& [cell, sort] : {std::pair{upright[0], Bomb},
                                     {across[0], Plain},
                                     {upright[0], Solid},
                                     {across[0], Bomb}}) {
      table.run(39);
      CHECK(table.bricks[cell] == sort);
    }
  }
  SECTION("but not along its edges") {
    table = lifeOf({{0, 4}, {0, 5}, {0, 6}});
    table.run(39);
    CHECK(cellsHolding(table.bricks, Plain) == std::vector<Cell>{{0, 4}, {0, 5}, {1, 5}, {0, 6}});
  }
  SECTION("a brick born on the ball is hit, and steel is not born there") {
    const Brick sort = GENERATE(Plain, Solid);
    table = lifeOf({{9, 9}, {10, 9}, {11, 9}});
    table.put({2, 0}, sort);
    table.run(39);
    CHECK(table.bricks[{10, 8}] == sort);
    CHECK(table.bricks[{10, 10}] == Empty);
    CHECK(table.score == (sort == Plain ? 25 : 0));
  }
  SECTION("and its ball never starts in steel") {
    CHECK(lifeOf({{10, 10}, {10, 9}, {9, 10}}, Solid).ball().body.corner == Vector{352, 240});
  }
  SECTION("unlike one with a marker") {
    Table still;
    for (const Cell cell : across) still.put(cell, Plain);
    still.run(39);
    CHECK(still.bricks[across[0]] == Plain);
  }
}

} // namespace adjoin::breakout::breakout_rules_test
