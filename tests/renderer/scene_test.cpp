#include "tests/renderer/level_support.hpp"

#include <catch2/catch.hpp>
#include <glm/trigonometric.hpp>

// Every expected value here is worked out by hand from the formulas in docs/rendering.md.
namespace adjoin::test::scene_test {
namespace {

using Kind = Surface::Kind;

constexpr SectorIndex yardSector{0};
constexpr SectorIndex loft{1};
constexpr SectorIndex cellar{2};
constexpr WallRef westWall{yardSector, WallIndex{0}};
constexpr WallRef northWall{yardSector, WallIndex{1}};
constexpr glm::dvec3 middle{20, 14, 20};

/// In the smooth look, the point is in the very middle of the picture.
Camera cameraOn(glm::dvec3 point, glm::dvec3 eye) {
  return {lookingAt(point, eye), {640, 400}, 90, Look::Smooth};
}

/// What is in the middle of the picture when looking at a point.
Patch seen(const Yard& yard, glm::dvec3 point, glm::dvec3 eye = middle) {
  const World world{yard.load()};
  Scene scene{world.loadedLevel->levelAssets};
  const Patch* patch = scene.build(world, cameraOn(point, eye)).patchAt({0, 0});
  REQUIRE(patch != nullptr);
  return *patch;
}

/// Stand-in textures are 64 texels square.
void checkTexel(const Patch& patch, double column, double row) {
  const glm::dvec2 texel = glm::mod(texelAt(patch, {0, 0}), 64.0);
  CHECK(texel.x == Approx(column).margin(0.01));
  CHECK(texel.y == Approx(row).margin(0.01));
}

} // namespace

TEST_CASE("A solid wall's texture stands on the floor, eight texels to the unit") {
  Yard yard;
  yard.westPaint = "MID: 0 1.5 0.25 TOP: 0 0 0 BOT: 0 0 0 OVERLAY: -1 0 0";
  const glm::dvec3 point{0, 7, 11};

  SECTION("offsets are in world units") {
    const Patch patch = seen(yard, point);
    CHECK(patch.surface == Surface::of(westWall, WallPart::Middle));
    checkTexel(patch, 8 * (11 + 1.5) - 64, 8 * (7 - 2 + 0.25));
  }
  SECTION("the flip flag mirrors it") {
    yard.westFlags = "4 0 LIGHT: 0";
    checkTexel(seen(yard, point), 64 - 36, 42);
  }
  SECTION("a sloped floor does not move it") {
    yard.flags = "1073741824 0\nSLOPEDFLOOR 0 3 256";
    checkTexel(seen(yard, point), 36, 42);
  }
}

TEST_CASE("An overlay is drawn once, offset from its host") {
  Yard yard;
  yard.westPaint = "MID: 0 1 0 TOP: 0 0 0 BOT: 0 0 0 OVERLAY: 1 11 -5";
  // It starts 11 - 1 along the wall and 2 + 5 up, and a stand-in sign is 4 units square.
  const Patch patch = seen(yard, {0, 8, 12});
  CHECK(patch.surface == Surface::of(westWall, WallPart::Sign));
  checkTexel(patch, 16, 8);
  for (const glm::dvec3 beside :
       {glm::dvec3{0, 8, 9.9}, {0, 8, 14.1}, {0, 6.9, 12}, {0, 11.1, 12}}) {
    CHECK(seen(yard, beside).surface.part == WallPart::Middle);
  }
}

TEST_CASE("A level floor's texture runs against X, and turns") {
  Yard yard;
  SECTION("with offsets") {
    yard.floor = "2 0 1 2 0";
    checkTexel(seen(yard, {14, 2, 25}), 128 - 8 * 13, 8 * 23 - 128);
  }
  SECTION("by 90 degrees") {
    yard.floor = "2 0 1 2 90";
    checkTexel(seen(yard, {14, 2, 25}), 192 - 8 * 23, 128 - 8 * 13);
  }
  SECTION("and its overlay lies once") {
    yard.floorOverlay = "1 18 22 0";
    const Patch patch = seen(yard, {15, 2, 24});
    CHECK(patch.surface.kind == Kind::FloorOverlay);
    checkTexel(patch, 24, 16);
    CHECK(seen(yard, {19, 2, 24}).surface.kind == Kind::Floor);
  }
}

TEST_CASE("A slope rises to the right of its hinge, by 16384ths of a turn") {
  Yard yard;
  yard.floor = "5 0 1 2 45";
  yard.flags = "1073741824 0\nSLOPEDFLOOR 0 0 1024";
  const double height = 5 + 8 * std::tan(glm::radians(22.5));
  REQUIRE(height == Approx(8.314).margin(0.001));

  const glm::dvec3 point{8, height, 3};
  const Patch patch = seen(yard, point);
  CHECK(patch.surface == Surface::of(yardSector, Kind::Floor));
  CHECK(1 / patch.inverseDepth.at({0, 0}) == Approx(glm::distance(point, middle)).margin(0.001));
  // Measured along the surface from the hinge's second vertex, (0, 40), with no rotation.
  checkTexel(patch, 8 * (8 / std::cos(glm::radians(22.5)) - 2), 8 * (37 - 1) - 256);
}

TEST_CASE("A double adjoin has five parts from top to bottom") {
  Yard yard;
  const auto at = [&](double height) { return seen(yard, {21, height, 40}); };

  CHECK(at(27).surface == Surface::of(northWall, WallPart::Top));
  checkTexel(at(27), 40, 8 * (27 - 26));
  CHECK(at(22).surface.sector == loft);
  CHECK(at(13).surface == Surface::of(northWall, WallPart::Middle));
  checkTexel(at(13), 40, 8 * (13 - 10));
  CHECK(at(7).surface.sector == cellar);
  CHECK(at(3).surface == Surface::of(northWall, WallPart::Bottom));
  checkTexel(at(3), 40, 8 * (3 - 2));

  SECTION("TOP stands on the near floor when the far ceiling slopes") {
    yard.loftFlags = "-2147483648 0\nSLOPEDCEILING 1 3 256";
    checkTexel(at(27), 40, 8 * (27 - 2) - 192);
  }
  SECTION("a sky adjoin above takes away TOP and the band") {
    yard.loftFlags = "4 0";
    CHECK(at(27).surface.sector == loft);
    CHECK(at(13).surface.sector == cellar);
  }
  SECTION("a see-through MID stands on each opening") {
    yard.northFlags = "1 0 LIGHT: 0";
    CHECK(at(22).transparency == Transparency::ColourZero);
    checkTexel(at(22), 40, 8 * (22 - 18));
    checkTexel(at(7), 40, 8 * (7 - 4));
  }
}

TEST_CASE("With no BOT, a double adjoin's overlay lies on the band between its openings") {
  Yard yard;
  yard.northPaint = "MID: 0 1 0 TOP: 0 3 0 BOT: 0 2 0 OVERLAY: 1 11 -1";
  CHECK(seen(yard, {12, 12, 40}).surface == Surface::of(northWall, WallPart::Middle));

  // It starts 11 - 1 along the wall, and 1 above the cellar's ceiling.
  yard.floor = "4 0 0 0 0";
  const Patch patch = seen(yard, {12, 12, 40});
  CHECK(patch.surface == Surface::of(northWall, WallPart::Sign));
  checkTexel(patch, 16, 8);
  CHECK(seen(yard, {10, 28, 40}).surface == Surface::of(northWall, WallPart::Top));
}

TEST_CASE("A no-walls sector shows sky down to the horizon and no further") {
  Yard yard;
  yard.flags = "17 0";
  CHECK(seen(yard, {0, 15, 20}).isSky);
  CHECK(seen(yard, {0, 13, 20}).surface == Surface::of(westWall, WallPart::Middle));
}

TEST_CASE("From outside, the near wall and the ceiling fall away") {
  const Yard yard;
  CHECK(seen(yard, {20, 2, 20}, {20, 90, -40}).surface == Surface::of(yardSector, Kind::Floor));
  CHECK(seen(yard, {0, 9, 20}, {70, 9, 20}).surface == Surface::of(westWall, WallPart::Middle));
}

TEST_CASE("An object shows through an opening, and is hidden by the wall round it") {
  Yard yard;
  yard.objects =
      "NAME: CRATE ID: 1 SECTOR: 2 X: 20 Y: 4 Z: 50 PCH: 0 YAW: 0 ROL: 0 FLAGS: 0 4026531840\n";
  const glm::dvec3 marker{20, 5, 50};
  CHECK(seen(yard, marker, {20, 7, 20}).object);
  CHECK(seen(yard, marker, {20, 29, 20}).surface == Surface::of(northWall, WallPart::Middle));

  SECTION("even when it has strayed into the next sector") {
    yard.objects = replaced(yard.objects, "Z: 50", "Z: 39.5");
    CHECK(seen(yard, {20, 5, 39.5}, {20, 7, 20}).object);
  }
}

TEST_CASE("Moving things are drawn between ticks, and scrolling stays exact for a day") {
  Yard yard;
  yard.script =
      "ITEM: SECTOR NAME: YARD\nSEQ\nCLASS: ELEVATOR SCROLL_FLOOR\nANGLE: 90\nSPEED: 61\nSEQEND\n";
  World world{yard.load()};
  SimOutput out;
  const Ticks day = world.tickRate().ticksAt(std::chrono::hours{24});
  while (world.now < day + Ticks{1}) world.tick(out);

  // A day's scroll is 61 x 86400 texels, a whole number of repeats. One tick adds 61/60.
  Scene scene{world.loadedLevel->levelAssets};
  for (const double blend : {0.0, 0.25, 1.0}) {
    const DrawList& list = scene.build(world, cameraOn({14, 2, 25}, middle), blend);
    checkTexel(*list.patchAt({0, 0}), 128 - 8 * 14 + blend * 61 / 60, 8 * 25 - 192);
  }
}

} // namespace adjoin::test::scene_test
