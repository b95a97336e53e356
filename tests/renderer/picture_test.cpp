#include "tests/renderer/level_support.hpp"
#include "tests/renderer/other_driver.hpp"
#include "tests/renderer/studio.hpp"
#include "tests/support/process.hpp"

#include <catch2/catch.hpp>
#include <glm/trigonometric.hpp>

#include <random>

namespace adjoin::test::picture_test {
namespace {

constexpr ScreenSize size = Studio::size;
constexpr Rgb undrawn = Studio::undrawn;

int greyAt(const Yard& yard, const Pose& pose, int x = 320, int y = 200,
           Look look = Look::Original) {
  return Studio{yard.load()}.shoot(pose, look).at(x, y).g;
}

std::vector<Pose> posesInside(const Geometry& geometry, std::size_t count) {
  std::vector<Pose> poses;
  std::mt19937 random{1};
  const auto between = [&](double low, double high) {
    return low + (high - low) * static_cast<double>(random()) / 4294967296.0;
  };
  while (poses.size() < count) {
    const SectorIndex sector{random() % geometry.level().sectors.size()};
    const Bounds bounds = geometry.bounds(sector);
    MapPoint place{between(bounds.low.x, bounds.high.x), between(bounds.low.y, bounds.high.y)};
    Pose pose{{}, between(0, 360), between(-89, 89), sector};
    if (poses.size() % 4 ==
        0) { // round numbers line edges up with pixels, and put the eye on walls
      place = glm::round(place);
      pose = {{}, std::round(pose.yaw / 45) * 45, std::round(pose.pitch / 89) * 89, sector};
    }
    pose.eye = atHeight(
        place, between(floorAt(geometry, sector, place), ceilingAt(geometry, sector, place)));
    if (holds(geometry, sector, pose.eye + eyeNudge)) poses.push_back(pose);
  }
  return poses;
}

void checkNoPixelIsLeftUndrawn(const std::filesystem::path& level, std::size_t poses,
                               Look look = Look::Original) {
  Studio studio{loadedLevelAt(level)};
  for (const Pose& pose : posesInside(studio.world.geometry, poses)) {
    INFO(describe(pose));
    REQUIRE(std::ranges::count(studio.shoot(pose, look).pixels, undrawn) == 0);
  }
}

/// A driver that rounds corners to a sixteenth of a pixel, and says that it has `bits`.
OtherDriver::Traits coarseDriver(int bits) {
  return {.limits = {{GL_SUBPIXEL_BITS, bits}},
          .stepsAcross = size.width * 16,
          .stepsUp = size.height * 16};
}

/// Undrawn pixels between drawn ones, in a row and in a column.
int pinholesIn(const RgbImage& picture) {
  int count = 0;
  for (int y = 1; y + 1 < picture.height; ++y) {
    for (int x = 1; x + 1 < picture.width; ++x) {
      count += static_cast<int>(picture.at(x, y) == undrawn && picture.at(x - 1, y) != undrawn &&
                                picture.at(x + 1, y) != undrawn &&
                                picture.at(x, y - 1) != undrawn && picture.at(x, y + 1) != undrawn);
    }
  }
  return count;
}

} // namespace

TEST_CASE("The original look samples a pixel's top left corner, and the smooth look its centre") {
  Yard yard;
  yard.extras = {greyPcx("PLAIN.PCX", 64, 64,
                         [](int x, int y) { return 10 + (x < 32 ? 0 : 100) + (y < 32 ? 0 : 50); })};
  Studio studio{yard.load()};
  // The four quarters of the picture meet a third of a pixel right of the axis, and a third below.
  const Pose pose{{20, 14.02, 19.98}, 270, 0};
  const RgbImage picture = studio.shoot(pose);
  CHECK(picture.at(320, 200).g == 10);
  CHECK(picture.at(321, 200).g == 110);
  CHECK(picture.at(320, 201).g == 60);

  // Picking finds what the pixel shows, and aiming finds the same place in both looks.
  for (const auto& [look, shown] :
       {std::pair{Look::Original, glm::ivec2{31, 32}}, {Look::Smooth, {32, 31}}}) {
    const DrawList& list = studio.scene.build(studio.world, {pose, size, 90, look});
    const auto texel = [&](ScreenPoint point) {
      return glm::mod(texelAt(*list.patchAt(point), point), 64.0);
    };
    CHECK(glm::ivec2{texel({0.5, -0.5})} == shown);
    CHECK(glm::distance(texel(list.ahead), {31.84, 32.16}) < 0.001);
    const Projection view{{pose, size, 90, look}};
    CHECK(glm::distance(view.project({0, 15.02, 20.98}), list.ahead + 16.0) < 0.001);
  }
}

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
    // Pixel 480 is atan(160 / 320) = 26.57 degrees right: 10 + 116.57 x 1024 / 360 = 341.6.
    CHECK(greyAt(yard, pose, 480, 100) == 341 - 200 + 1);
    CHECK(greyAt(yard, {{5, 25, 30}, 90 + 26.55, 40}) == 341 - 200 + 1);
  }
  SECTION("its row is 160 to a slope of one") {
    yard.extras = {greyPcx("OTHER.PCX", 8, 200, [](int, int y) { return y + 1; })};
    // Row 101 of 400 starts 99 above the centre: 20 + 100 - 160 x 99 / 320 = 70.5.
    CHECK(greyAt(yard, pose, 480, 101) == 70 + 1);
    CHECK(greyAt(yard, {pose.eye, 90, glm::degrees(std::atan(99.0 / 320))}) == 70 + 1);
  }
}

TEST_CASE("The demo levels have no cracks") {
  checkNoPixelIsLeftUndrawn(sourcePath("data/demo"), 150);
  checkNoPixelIsLeftUndrawn(sourcePath("data/dark-forces"), 100);
  checkNoPixelIsLeftUndrawn(sourcePath("data/demo"), 40, Look::Smooth);
}

TEST_CASE("With 4 sub-pixel bits, cracks are sealed by the wider margin") {
  {
    const OtherDriver driver{coarseDriver(4)};
    checkNoPixelIsLeftUndrawn(sourcePath("data/demo"), 100);
    checkNoPixelIsLeftUndrawn(sourcePath("data/dark-forces"), 60);
  }
  const OtherDriver boastful{coarseDriver(8)};
  Studio studio{loadedLevelAt(sourcePath("data/demo"))};
  CHECK(std::ranges::any_of(posesInside(studio.world.geometry, 20),
                            [&](const Pose& pose) { return pinholesIn(studio.shoot(pose)) > 0; }));
}

TEST_CASE("With 4 sub-pixel bits, a grate that is cut into pieces has no cracks") {
  const auto pinholes = [](int bits) {
    const OtherDriver driver{coarseDriver(bits)};
    Studio studio{Yard{}.load()};
    DrawList list = studio.scene.build(studio.world, {{{10, 14, 20}, 270, 0}, size});
    Patch grate = list.solid.front();
    grate.transparency = Transparency::ColourZero;
    // One piece on the left of a slanted line, and many on its right.
    const auto onLine = [](double y) { return ScreenPoint{y * 0.37, y}; };
    const auto add = [&](double low, double high, double side) {
      std::vector corners{onLine(low), ScreenPoint{side, low}, ScreenPoint{side, high},
                          onLine(high)};
      if (side < 0) std::ranges::reverse(corners);
      grate.polygon = list.polygons.add(corners);
      list.overlays.push_back(grate);
    };
    add(-200, 200, -300);
    for (int piece = 0; piece < 37; ++piece)
      add(piece * 400 / 37.0 - 200, (piece + 1) * 400 / 37.0 - 200, 300);
    list.solid.clear();
    return pinholesIn(studio.shoot(list));
  };
  CHECK(pinholes(4) == 0);
  CHECK(pinholes(8) > 0);
}

TEST_CASE("With 4 sub-pixel bits, a sign does not wrap round at its edges") {
  const OtherDriver driver{coarseDriver(4)};
  Yard yard;
  yard.westPaint = "MID: 0 0 0 TOP: 0 0 0 BOT: 0 0 0 OVERLAY: 1 16 -8";
  yard.extras = {greyPcx("PLAIN.PCX", 64, 64, [](int, int) { return 10; }),
                 greyPcx("OTHER.PCX", 64, 64, [](int x, int) { return 100 + x; })};
  Studio studio{yard.load()};
  for (int step = 0; step < 20; ++step) {
    const RgbImage picture = studio.shoot({{20, 14, 20 + step * 0.003}, 270, 0});
    std::vector<int> columns;
    for (int x = 0; x < size.width; ++x) {
      if (picture.at(x, 200).g >= 100) columns.push_back(picture.at(x, 200).g);
    }
    REQUIRE(columns.size() > 64);
    REQUIRE(std::ranges::is_sorted(columns));
  }
}

TEST_CASE(
    "Art beyond the driver's limits is refused in the original look, and shrunk in the smooth") {
  const OtherDriver driver{
      {.limits = {{GL_MAX_TEXTURE_BUFFER_SIZE, 65'536}, {GL_MAX_TEXTURE_SIZE, 64}}}};
  Yard yard;
  yard.extras = {greyPcx("PLAIN.PCX", 512, 256, [](int x, int) { return x < 128 ? 50 : 200; })};
  Studio studio{yard.load()};
  const auto westWallAt = [](double z) { return Pose{{4, 14, z}, 270, 0}; };
  CHECK(studio.shoot(westWallAt(8), Look::Smooth).at(320, 200).g == 50);
  CHECK(studio.shoot(westWallAt(24), Look::Smooth).at(320, 200).g == 200);
  GLint width = 0;
  glGetTexLevelParameteriv(GL_TEXTURE_2D, 0, GL_TEXTURE_WIDTH, &width);
  CHECK(width == 64);
  CHECK_THROWS_WITH(studio.rasteriser.draw(studio.scene.build(studio.world, {westWallAt(8), size})),
                    Catch::Contains("64 KiB"));
}

TEST_CASE("A shader that the driver refuses is found before it is needed") {
  const OtherDriver driver{{.refusedSource = "OVERLAY 1\n#define LAMP 1\n#define SMOOTH 1"}};
  CHECK_THROWS_WITH(PatchPrograms::allLinked(),
                    Catch::Contains("refused a shader") && Catch::Contains("not on this card"));
}

TEST_CASE("On a graphics card, the smooth look keeps a slanted floor sharp") {
  const auto contrastOn = [](const char* renderer) {
    const OtherDriver driver{{.renderer = renderer}};
    Yard yard;
    yard.extras = {
        greyPcx("PLAIN.PCX", 64, 64, [](int x, int) { return x / 4 % 2 == 0 ? 50 : 200; })};
    // The stripes run away from the eye, and this row shows the floor 20 units ahead.
    const RgbImage picture = Studio{yard.load()}.shoot({{20, 3, 2}, 0, 0}, Look::Smooth);
    const auto row = std::span{picture.pixels}.subspan(216 * size.width + 280, 80);
    const auto [darkest, lightest] = std::ranges::minmax(row, {}, &Rgb::g);
    return lightest.g - darkest.g;
  };
  CHECK(contrastOn("llvmpipe") < 30);
  CHECK(contrastOn("A graphics card") > 100);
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
