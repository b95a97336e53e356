#include "renderer/gl/offscreen.hpp"
#include "renderer/gl/rasteriser.hpp"
#include "tests/renderer/level_support.hpp"
#include "tests/support/process.hpp"
#include "viewer/platform.hpp"

#include <catch2/catch.hpp>
#include <glm/trigonometric.hpp>

#include <random>

namespace adjoin::test::picture_test {
namespace {

constexpr ScreenSize size{640, 400};

/// Draws one level through OpenGL.
struct Studio {
  explicit Studio(const std::shared_ptr<const LoadedLevel>& loadedLevel)
      : world{loadedLevel}, scene{loadedLevel->levelAssets} {}

  RgbImage shoot(const Pose& pose, Look look = Look::Original) {
    glClearColor(1, 0, 1, 1);
    glClear(GL_COLOR_BUFFER_BIT);
    rasteriser.draw(scene.build(world, {pose, size}), look);
    REQUIRE(glGetError() == GL_NO_ERROR);
    return readPixels(size);
  }

  bool hasContext = (platform::useHeadlessContext(), true);
  OffscreenTarget target{size};
  World world;
  Scene scene;
  Rasteriser rasteriser{scene.textureCache()};
};

int greyAt(const Yard& yard, const Pose& pose, int x = 320, int y = 200,
           Look look = Look::Original) {
  return Studio{yard.load()}.shoot(pose, look).at(x, y).g;
}

void checkNoPixelIsLeftUndrawn(const std::filesystem::path& level, int poses) {
  Studio studio{loadedLevelAt(level)};
  const Geometry& geometry = studio.world.geometry;
  std::mt19937 random{1};
  const auto between = [&](double low, double high) {
    return low + (high - low) * static_cast<double>(random()) / 4294967296.0;
  };
  for (int taken = 0; taken < poses;) {
    const SectorIndex sector{random() % geometry.level().sectors.size()};
    const Bounds bounds = geometry.bounds(sector);
    MapPoint place{between(bounds.low.x, bounds.high.x), between(bounds.low.y, bounds.high.y)};
    Pose pose{{}, between(0, 360), between(-89, 89), sector};
    if (taken % 4 == 0) { // round numbers line edges up with pixels, and put the eye on walls
      place = glm::round(place);
      pose = {{}, std::round(pose.yaw / 45) * 45, std::round(pose.pitch / 89) * 89, sector};
    }
    pose.eye = atHeight(
        place, between(floorAt(geometry, sector, place), ceilingAt(geometry, sector, place)));
    if (!holds(geometry, sector, pose.eye + eyeNudge)) continue;
    ++taken;
    INFO(describe(pose));
    REQUIRE(std::ranges::count(studio.shoot(pose).pixels, Rgb{255, 0, 255}) == 0);
  }
}

} // namespace

TEST_CASE("Light falls off with depth, through the colour map") {
  Yard yard;
  yard.ambient = 20;
  // Light level L turns every colour into the grey 5 L.
  yard.extras = {
      greyPcx("COLOURS.PCX", 256, 128, [](int, int y) { return std::max(5 * (31 - y), 1); }),
      greyPcx("PLAIN.PCX", 64, 64, [](int, int) { return 200; })};
  const auto fromDepth = [&](double depth) { return greyAt(yard, {{depth, 14, 20}, 270, 0}); };

  CHECK(fromDepth(15.5) == 5 * 20);
  CHECK(fromDepth(16.5) == 5 * 19);
  CHECK(fromDepth(33) == 5 * 17);

  SECTION("a wall's own light comes last, and may be written unsigned") {
    yard.westFlags = "0 0 LIGHT: 65533";
    CHECK(fromDepth(33) == 5 * 14);
  }
  SECTION("full light skips the map, the distance and the wall's light") {
    yard.ambient = 31;
    yard.westFlags = "0 0 LIGHT: -3";
    CHECK(fromDepth(33) == 200);
  }
}

TEST_CASE("The smooth look has light between the levels") {
  Yard yard;
  yard.ambient = 20;
  yard.extras = {greyPcx("PLAIN.PCX", 64, 64, [](int, int) { return 248; })};
  // With no colour map, level L is L / 31 of the colour, here 8 L. At depth 24, L is 18.5.
  CHECK(greyAt(yard, {{24, 14, 20}, 270, 0}) == 8 * 19);
  CHECK(greyAt(yard, {{24, 14, 20}, 270, 0}, 320, 200, Look::Smooth) ==
        Approx(8 * 18.5).margin(1.5));
}

TEST_CASE("Tinted glass changes what lies behind it") {
  Yard yard;
  yard.northFlags = "33 0 LIGHT: 0";
  yard.extras = {greyPcx("PLAIN.PCX", 64, 64, [](int x, int) { return x < 32 ? 1 : 200; })};
  // Shade 1 halves a colour. The glass shows column 16 here, and the wall behind it column 48.
  CHECK(greyAt(yard, {{14, 7, 20}, glm::degrees(std::atan2(4.0, 20.0)), 0}) ==
        Approx(100).margin(1));
}

TEST_CASE("The sky goes by direction alone") {
  Yard yard;
  yard.flags = "1 0";
  yard.ceiling = "30 1 10 20 0";
  const Pose pose{{20, 29, 20}, 90, 0};

  SECTION("its column is the bearing") {
    yard.extras = {greyPcx("OTHER.PCX", 200, 8, [](int x, int) { return x + 1; })};
    // Pixel 480 is atan(160.5 / 320) = 26.64 degrees right: 10 + 116.64 x 1024 / 360 = 341.8.
    CHECK(greyAt(yard, pose, 480, 100) == 341 - 200 + 1);
    CHECK(greyAt(yard, {{5, 25, 30}, 90 + 26.55, 40}) == 341 - 200 + 1);
  }
  SECTION("its row is 160 to a slope of one") {
    yard.extras = {greyPcx("OTHER.PCX", 8, 200, [](int, int y) { return y + 1; })};
    // Row 100 of 400 is 99.5 above the centre: 20 + 100 - 160 x 99.5 / 320 = 70.25.
    CHECK(greyAt(yard, pose, 480, 100) == 70 + 1);
    CHECK(greyAt(yard, {pose.eye, 90, glm::degrees(std::atan(99.5 / 320))}) == 70 + 1);
  }
}

TEST_CASE("The demo levels have no cracks") {
  checkNoPixelIsLeftUndrawn(sourcePath("data/demo"), 150);
  checkNoPixelIsLeftUndrawn(sourcePath("data/dark-forces"), 100);
}

TEST_CASE("Real and generated levels have no cracks", "[shared]") {
  checkNoPixelIsLeftUndrawn(sharedPath("corpus/outlaws/house2.lvt"), 300);
  checkNoPixelIsLeftUndrawn(sharedPath("corpus/dark-forces/missions/hotm_modern.zip"), 200);

  const TemporaryFolder town;
  REQUIRE(
      runToEnd({"python3", sharedPath("tools/make-town").string(), ".", "--seed", "7"}, town.path())
          .status == 0);
  checkNoPixelIsLeftUndrawn(town / "outlaws/loose", 300);
}

} // namespace adjoin::test::picture_test
