#include "tests/renderer/studio.hpp"
#include "tests/support/sketch.hpp"

#include <catch2/catch.hpp>

// Every expected value here is worked out by hand from the formulas in docs/rendering.md.
namespace adjoin::test::water_test {
namespace {

/// The grey where the yard's floor would show this texel if it lay still.
int greyOfTexel(Studio& studio, int column, int row, Look look = Look::Original) {
  const glm::dvec3 point{24 - (column + 0.5) / 8, 2, 16 + (row + 0.5) / 8};
  return studio.greyOf(point, point + glm::dvec3{0, 5, -1}, look);
}

/// A room, 10 units square and 40 high, over a pool that is 3 deep.
World poolWith(const std::string& objects) {
  const Sketch sketch{.game = Game::Outlaws, .rooms = {{"AIR"}, {"POOL", -3, 0, {128}}}};
  std::string text = sketch.geometryFile().bytes;
  text = replaced(text, lines("X: 10 Z: 0; X: 10 Z: 10; X: 20 Z: 10; X: 20 Z: 0"),
                  lines("X: 0 Z: 0; X: 0 Z: 10; X: 10 Z: 10; X: 10 Z: 0"));
  text = replaced(text, "NAME AIR\n", "NAME AIR\nVADJOIN 1\n");
  text = replaced(text, "NAME POOL\n", "NAME POOL\nVADJOIN 0\n");
  return World{loadedLevelIn(
      stackOf(
          {{"TEST.LVT", text}, {"TEST.OBT", "OBT 1.0\n" + objects}, postNwx("POST.NWX", 50, 50)}),
      Game::Outlaws)};
}

Patch seen(const World& world, const glm::dvec3& point, const glm::dvec3& eye) {
  Scene scene{world.loadedLevel->levelAssets};
  const DrawList& list = scene.build(world, {lookingAt(point, eye), Studio::size});
  REQUIRE_FALSE(list.cutaway);
  return *list.patchAt(list.ahead);
}

constexpr glm::dvec3 inAir{5, 5, 1};
constexpr glm::dvec3 inPool{5, -2, 1};

} // namespace

TEST_CASE("A rippling floor's rows slide by a cosine, and its columns by a sine") {
  Yard yard;
  yard.flags = "2048 0";

  SECTION("rows") {
    yard.extras = {greyPcx("PLAIN.PCX", 64, 64, [](int x, int) { return 10 + 3 * x; })};
    Studio studio{yard.load()};
    CHECK(greyOfTexel(studio, 20, 4) == 10 + 3 * 23); // 4 cos 22.5 = 3.7
    CHECK(greyOfTexel(studio, 20, 16) == 10 + 3 * 20);
    CHECK(greyOfTexel(studio, 1, 28) == 10 + 3 * 62);
    CHECK(greyOfTexel(studio, 20, 4, Look::Smooth) == Approx(10 + 3 * 23.6).margin(1));
    CHECK(studio.greyOf({21.45, 30, 16.55}, {21.45, 25, 16}) == 10 + 3 * 20); // the ceiling

    // A quarter of a period later, row 4 is at 4 cos 112.5 = -1.5.
    SimOutput out;
    while (studio.world.now < studio.world.tickRate().ticksAt(std::chrono::milliseconds{1024}))
      studio.world.tick(out);
    CHECK(greyOfTexel(studio, 20, 4) == 10 + 3 * 19);
  }
  SECTION("columns") {
    yard.extras = {greyPcx("PLAIN.PCX", 64, 64, [](int, int y) { return 10 + 3 * (63 - y); })};
    Studio studio{yard.load()};
    CHECK(greyOfTexel(studio, 12, 20) == 10 + 3 * 23);
    CHECK(greyOfTexel(studio, 32, 20) == 10 + 3 * 20);
    CHECK(greyOfTexel(studio, 44, 20) == 10 + 3 * 17);
  }
}

TEST_CASE("The surface of water ripples on both sides, and nothing else does") {
  const World world = poolWith("");
  CHECK(seen(world, {5, 0, 5}, inAir).ripples);
  CHECK(seen(world, {5, 0, 5}, inPool).ripples);
  CHECK_FALSE(seen(world, {5, 40, 5}, inAir).ripples);
  CHECK_FALSE(seen(world, {5, -3, 5}, inPool).ripples);
}

TEST_CASE("A post in a pool shows on each side of the surface, and is cut off there") {
  const World world = poolWith(objectLine("POST", 1, {5, -3, 7}));
  CHECK(seen(world, {5, 0.2, 7}, inAir).object);
  CHECK_FALSE(seen(world, {5, -0.2, 7}, inAir).object);
  CHECK(seen(world, {5, -0.2, 7}, inPool).object);
  CHECK_FALSE(seen(world, {5, 0.2, 7}, inPool).object);
}

} // namespace adjoin::test::water_test
