#include "renderer/art/mipmap.hpp"
#include "tests/renderer/studio.hpp"
#include "tests/support/sketch.hpp"
#include "world/check/check.hpp"

#include <catch2/catch.hpp>

// Every expected value here is worked out by hand from the formulas in docs/rendering.md.
namespace adjoin::test::art_test {
namespace {

using Catch::Contains;

constexpr glm::dvec3 inRoom{5, 5, 1};

/// One fully lit room, 10 units square, whose art is WALL and FLOOR.
std::vector<File> roomFiles(Game game, std::uint32_t flags = 0) {
  const std::string extension = game == Game::Outlaws ? ".PCX" : ".BM";
  const Sketch sketch{.game = game,
                      .rooms = {{.name = "A",
                                 .flags = {flags},
                                 .wallPicture = "WALL" + extension,
                                 .floorPicture = "FLOOR" + extension}}};
  File level = sketch.geometryFile();
  level.bytes = replaced(level.bytes, "AMBIENT 10", "AMBIENT 31");
  return {level, greyPal()};
}

/// Dark Forces' objects: one of this class, with its art in `file`.
File objectsWith(std::string_view table, std::string_view file, std::string_view kind) {
  return {"TEST.O", lines(fmt::format("O 1.1; {0}S 1; {0}: {1}; OBJECTS 1; CLASS: {2} DATA: 0 X: 5 "
                                      "Y: -2 Z: 6 PCH: 0 YAW: 0 ROL: 0 DIFF: 1",
                                      table, file, kind))};
}

/// A square with sides of 2 that faces south, as one quad or two triangles.
File squareModel(std::string name, bool asTriangles) {
  const std::string faces = asTriangles ? "TRIANGLES 2; 0: 0 1 2 40 TEXTURE; 1: 0 2 3 40 TEXTURE"
                                        : "QUADS 1; 0: 0 1 2 3 40 TEXTURE";
  return {std::move(name),
          lines(fmt::format("3DO 2.0; TEXTURE: SKIN.PCX; OBJECT \"a\"; TEXTURE 0; VERTICES 4; 0: "
                            "-1 0 0; 1: -1 -2 0; 2: 1 -2 0; 3: 1 0 0; {0}; TEXTURE VERTICES 4; 0: "
                            "0 0; 1: 0 0.5; 2: 1 0.5; 3: 1 0; TEXTURE {0}",
                            faces))};
}

/// Two faces in colour 62, which meet at an upright edge over the origin. One faces south-west and
/// the other south-east.
File wedgeModel(std::string_view shading) {
  return {"WEDGE.3DO",
          lines(fmt::format(
              "3DO 1.2; OBJECT \"a\"; TEXTURE -1; VERTICES 6; 0: -2 0 2; 1: -2 -4 2; 2: 0 -4 0; 3: "
              "0 0 0; 4: 2 -4 2; 5: 2 0 2; QUADS 2; 0: 0 1 2 3 62 {0}; 1: 3 2 4 5 62 {0}",
              shading))};
}

FileStack installWith(const std::vector<File>& files) {
  FileStack stack = stackOf(files);
  for (const char* archive :
       {"dark.gob", "textures.gob", "sprites.gob", "outlaws.lab", "oltex.lab", "olobj.lab"})
    stack.push(std::make_shared<Source>(archive));
  return stack;
}

} // namespace

TEST_CASE("Light falls on a tinted sprite's solid colours, and not on its see-through ones") {
  Yard yard;
  yard.ambient = 15;
  yard.objects = objectLine("POST", 0, {4, 2, 20});
  yard.extras = {greyPcx("COLOURS.PCX", 1, 1, [](int, int) { return 1; }),
                 greyPcx("PLAIN.PCX", 64, 64, [](int, int) { return 124; }),
                 postNwx("POST.NWX", 1, 248, true)};
  Studio studio{yard.load()};
  const Look look = GENERATE(Look::Original, Look::Smooth);
  CHECK(studio.greyOf({4, 4, 20.5}, {8, 4, 20}, look) == Approx(248 * 15 / 31.0).margin(1));
  // Shade 1 halves the wall behind.
  CHECK(studio.greyOf({4, 4, 19.5}, {8, 4, 20}, look) == Approx(124 * 15 / 31.0 / 2).margin(1));
}

TEST_CASE("Dark Forces' PARALLAX turns the sky, and does not stretch it") {
  auto files = roomFiles(Game::DarkForces, 1);
  files[0].bytes = replaced(files[0].bytes, "LEVELNAME TEST", "LEVELNAME TEST\nPARALLAX 512 512");
  files.push_back(bmFile("WALL.BM", 256, 8, [](int column, int) { return column / 4; }));
  const RgbImage picture =
      Studio{loadedLevelIn(stackOf(files), Game::DarkForces)}.shoot({{5, 39, 5}, 100, 0});
  CHECK(picture.at(320, 20).g / 4 == 142 / 4); // 512 x 100 / 360
  CHECK(picture.at(480, 20).g / 4 == 217 / 4); // and 1024 x 26.57 / 360 more
}

TEST_CASE("A Dark Forces flat of 128 by 128 is scrambled only in the original look") {
  auto files = roomFiles(Game::DarkForces);
  files.push_back(bmFile("FLOOR.BM", 128, 128,
                         [](int column, int row) { return 10 + column / 32 * 10 + row / 64 * 5; }));
  Studio studio{loadedLevelIn(stackOf(files), Game::DarkForces)};
  // Column -20.5 and row 40. Read 64 to a column, texel (43, 40) is the picture's (21, 104).
  const glm::dvec3 point{20.5 / 8, 0, 5};
  CHECK(studio.greyOf(point, inRoom) / 4 == 15);
  CHECK(studio.greyOf(point, inRoom, Look::Smooth) / 4 == 40);
}

TEST_CASE("An Outlaws model's texture is trimmed, and on triangles its V counts in widths") {
  const bool asTriangles = GENERATE(false, true);
  Yard yard;
  yard.objects = objectLine("SQUARE", 0, {20, 2, 20}, 8);
  // A picture of 16 by 64 in the corner of its canvas, whose grey is 100 plus its row.
  yard.extras = {
      squareModel("SQUARE.3DO", asTriangles),
      greyPcx("SKIN.PCX", 100, 100, [](int x, int y) { return x < 16 && y < 64 ? 163 - y : 0; })};
  // V is 0.4 at this height.
  CHECK(Studio{yard.load()}.greyOf({20.5, 3.6, 20}, {20, 4, 15}) == 100 + (asTriangles ? 6 : 25));
}

TEST_CASE("Three lights shine on a model, from the west, the south and above") {
  auto files = roomFiles(Game::DarkForces);
  files[0].bytes = replaced(files[0].bytes, "AMBIENT 31", "AMBIENT 20");
  files.push_back(objectsWith("POD", "WEDGE.3DO", "3D"));
  // With no colour map, level L of colour 62 is about the grey 8.1 L.
  const auto levelsWith = [&](std::string_view shading) {
    auto all = files;
    all.push_back(wedgeModel(shading));
    Studio studio{loadedLevelIn(stackOf(all), Game::DarkForces)};
    std::vector<long> levels;
    for (const double x : {-1.9, -1.0, -0.1, 1.0})
      levels.push_back(std::lround(studio.greyOf({5 + x, 4, 6 + std::abs(x)}, inRoom) / 8.1));
    return levels;
  };
  // Facing south-west gives 31 x 20 / 32 x 1.41 = 27.4. South gives less than the ambient.
  CHECK(levelsWith("FLAT") == std::vector<long>{27, 27, 27, 20});
  CHECK(levelsWith("GOURAUD") == std::vector<long>{27, 23, 20, 20});
}

TEST_CASE("The lamp adds to the three lights on a model") {
  Yard yard;
  yard.ambient = 4;
  yard.objects = objectLine("SQUARE", 0, {20, 2, 20}, 8);
  yard.extras = {squareModel("SQUARE.3DO", false),
                 greyPcx("SKIN.PCX", 8, 8, [](int, int) { return 248; })};
  Studio studio{yard.load()};
  const Camera camera{
      .pose = lookingAt({20, 3, 20}, {20, 3, 7.5}), .size = Studio::size, .lamp = true};
  const RgbImage picture = studio.shoot(studio.scene.build(studio.world, camera));
  // The lights give 2 x 31 x 4 / 32 = 7.75, and the lamp 31 - 12.
  CHECK(picture.at(Studio::size.width / 2, Studio::size.height / 2).g == 8 * 26);
}

TEST_CASE("Outlaws' lights on a model are twice as strong, and do not turn with it") {
  const auto greyAt = [](int yaw, const glm::dvec3& eye) {
    Yard yard;
    yard.ambient = 10;
    yard.objects = objectLine("SQUARE", 0, {20, 2, 20}, 8, yaw);
    yard.extras = {squareModel("SQUARE.3DO", false),
                   greyPcx("SKIN.PCX", 8, 8, [](int, int) { return 248; })};
    return Studio{yard.load()}.greyOf({20, 3, 20}, eye);
  };
  CHECK(greyAt(0, {20, 4, 15}) == 8 * 19); // 2 x 31 x 10 / 32 = 19.4
  CHECK(greyAt(180, {20, 4, 25}) == 8 * 10);
}

TEST_CASE("With the game's art, Outlaws shows DEFAULT.PCX and skips an object that has none") {
  auto files = roomFiles(Game::Outlaws);
  files[0].bytes = replaced(files[0].bytes, "FLOOR.PCX", "FLOOR.ATX");
  files.insert(files.end(), {greyPcx("DEFAULT.PCX", 8, 8, [](int, int) { return 77; }),
                             squareModel("SQUARE.3DO", false),
                             {"TEST.OBT", "OBT 1.0\n" + objectLine("GONE", 0, {5, 0, 6}) +
                                              objectLine("SQUARE", 0, {2, 0, 6}, 8)}});
  const auto markerCount = [](const LoadedLevel& level) {
    return std::ranges::count_if(level.levelAssets->objects.defs, [](const ObjectDef& def) {
      return std::holds_alternative<Marker>(def.objectArt);
    });
  };

  Diagnostics findings;
  const auto level = loadLevel(LevelFiles{installWith(files), {.name = "TEST"}}, {}, findings);
  Studio studio{level};
  for (const glm::dvec3 point : {glm::dvec3{5, 5, 10}, {5, 0, 5}, {5, 0.5, 6}, {2, 1, 6}})
    CHECK(studio.greyOf(point, inRoom) == 77);
  CHECK(markerCount(*level) == 0);
  CHECK(findings.count(codes::missingFiles) == 0);
  checkLoadedLevel(level, findings);
  for (const std::string name : {"WALL.PCX", "FLOOR.ATX", "GONE.NWX", "SKIN.PCX"})
    CHECK_THAT(describeAll(findings), Contains(name + " is in neither the level nor the game"));

  SECTION("but a level's own DEFAULT.PCX does not stand for the game") {
    Diagnostics alone;
    const auto bare = loadLevel(LevelFiles{stackOf(files), {.name = "TEST"}}, {}, alone);
    CHECK(Studio{bare}.greyOf({5, 5, 10}, inRoom) != 77);
    CHECK(markerCount(*bare) == 1);
    CHECK_THAT(describeAll(alone), Contains("name your Outlaws folder"));
  }
}

TEST_CASE("With the game's art, Dark Forces shows the default of each kind") {
  auto files = roomFiles(Game::DarkForces);
  files.insert(files.end(), {bmFile("DEFAULT.BM", 64, 64, [](int, int) { return 20; }),
                             objectsWith("POD", "GONE.3DO", "3D")});
  const auto colourOf = [&](const glm::dvec3& point) {
    return Studio{loadedLevelIn(installWith(files), Game::DarkForces)}.greyOf(point, inRoom) / 4;
  };
  CHECK(colourOf({5, 0, 5}) == 20);
  CHECK(colourOf({5, 2.5, 6}) == 20); // there is no DEFAULT.3DO yet
  files.push_back({"DEFAULT.3DO", wedgeModel("FLAT").bytes});
  CHECK(colourOf({5, 2.5, 6}) == 62);
}

TEST_CASE("A mipmap is the mean of four pixels, or a bilinear sample at an odd size") {
  const auto halved = [](int width, int height, std::initializer_list<std::uint8_t> greys) {
    RgbaImage image{width, height};
    for (const std::uint8_t grey : greys) image.pixels.push_back({grey, grey, grey, grey});
    std::vector<int> result;
    for (const auto& pixel : nextMipmap(image).pixels) result.push_back(pixel[3]);
    return result;
  };
  CHECK(halved(4, 2, {0, 10, 255, 255, 20, 50, 255, 255}) == std::vector{20, 255});
  CHECK(halved(1, 4, {0, 10, 100, 200}) == std::vector{5, 150});
  CHECK(halved(5, 1, {0, 100, 7, 200, 240}) == std::vector{75, 210});
  CHECK(halved(1, 1, {9}) == std::vector{9});
}

} // namespace adjoin::test::art_test
