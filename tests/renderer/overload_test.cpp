#include "tests/renderer/studio.hpp"
#include "tests/support/bytes.hpp"
#include "tests/support/sketch.hpp"

#include <catch2/catch.hpp>

#include <random>

namespace adjoin::test::overload_test {
namespace {

const Camera inYard{{{20, 8, 5}, 0, 0}, {320, 200}};

std::string copiesOf(std::string_view name, int flags, double z, int count) {
  std::string text;
  for (int i = 0; i < count; ++i) {
    text += fmt::format("NAME: {} ID: 1 SECTOR: 0 X: 20 Y: 7 Z: {} PCH: 0 YAW: 0 ROL: 0 "
                        "FLAGS: {} -1\n",
                        name, z, flags);
  }
  return text;
}

DrawList drawn(const Yard& yard) {
  const World world{yard.load()};
  return Scene{world.loadedLevel->levelAssets}.build(world, inYard);
}

std::string findingsOn(const std::vector<File>& files, const LevelEntry& level = {.name = "YARD"}) {
  Diagnostics diagnostics;
  (void)loadAssets({stackOf(files), level}, {}, diagnostics);
  return describeAll(diagnostics);
}

/// Twelve thousand cells stand in rows beside the yard.
std::shared_ptr<const LoadedLevel> yardWithCells() {
  constexpr int side = 110;
  std::string level = Yard{}.text();
  for (int cell = 0; cell < side * side; ++cell) {
    const int x = 50 + cell % side * 3;
    const int z = cell / side * 3;
    level += fmt::format("SECTOR {0}\nFLOOR Y 0 0 0 0 0\nCEILING Y 2 0 0 0 0\nVERTICES 4\n"
                         "X: {1} Z: {2}\nX: {1} Z: {4}\nX: {3} Z: {4}\nX: {3} Z: {2}\nWALLS 4\n",
                         cell + 3, x, z, x + 2, z + 2);
    for (int wall = 0; wall < 4; ++wall) {
      level +=
          fmt::format("WALL: {0} V1: {0} V2: {1} MID: 0 0 0 TOP: 0 0 0 BOT: 0 0 0 OVERLAY: -1 "
                      "0 0 ADJOIN: -1 MIRROR: -1 DADJOIN: -1 DMIRROR: -1 FLAGS: 0 0 LIGHT: 0\n",
                      wall, (wall + 1) % 4);
    }
  }
  return Yard{.extras = {{"YARD.LVB", level}}}.load();
}

} // namespace

TEST_CASE("Objects that would cover the screen thousands of times are not all drawn") {
  const DrawList near = drawn({.objects = copiesOf("SIGN", 0, 5.2, 5000)});
  CHECK(near.cutShort);
  double area = 0;
  for (const Patch& patch : near.overlays) area += near.polygons.areaOf(patch.polygon);
  CHECK(area / (320 * 200) == Approx(256).margin(17));

  const DrawList far = drawn({.objects = copiesOf("SIGN", 0, 39, 5000)});
  CHECK_FALSE(far.cutShort);
  CHECK(far.overlays.size() >= 5000);
}

TEST_CASE("Nor are the surfaces of a cutaway") {
  const auto fromAbove = [](std::size_t sectors) {
    const std::string one = Yard{}.text();
    const std::string level = one + repeated(one.substr(one.find("SECTOR 0")), sectors);
    const World world{Yard{.extras = {{"YARD.LVB", level}}}.load()};
    return Scene{world.loadedLevel->levelAssets}.build(world, {{{20, 31, 20}, 0, -89}, {320, 200}});
  };
  CHECK_FALSE(fromAbove(100).cutShort);
  const DrawList many = fromAbove(1000);
  CHECK(many.cutaway);
  CHECK(many.cutShort);
}

TEST_CASE("Nor are many copies of a huge model") {
  std::string text =
      "3DO 1.2\nOBJECT \"a\"\nVERTICES 3\n0: 0 0 0\n1: 0 1 0\n2: 0 2 0\nTRIANGLES 1\n";
  for (int i = 0; i < 10'000; ++i) text += "0: 0 1 2 4 FLAT\n";
  const auto copies = [&](int count) {
    return drawn({.objects = copiesOf("TOWER", 8, 30, count), .extras = {{"TOWER.3DO", text}}});
  };
  CHECK_FALSE(copies(10).cutShort);
  CHECK(copies(200).cutShort);
}

TEST_CASE("The cutaway of a huge level leaves out what is smallest on screen") {
  const World world{yardWithCells()};
  const Camera above{{{190, 300, 0}, 0, -65}, {1280, 1280}};
  const DrawList full =
      Scene{world.loadedLevel->levelAssets, CutawayDetail::Full}.build(world, above);
  const DrawList bounded = Scene{world.loadedLevel->levelAssets}.build(world, above);
  const auto patchesOf = [](const DrawList& list, int sector) {
    return std::ranges::count(list.solid, SectorIndex{sector},
                              [](const Patch& patch) { return patch.surface.sector; });
  };
  CHECK(full.solid.size() > 30'000);
  CHECK(bounded.solid.size() < 26'000);
  REQUIRE(patchesOf(full, 0) > 1);
  CHECK(patchesOf(bounded, 0) == patchesOf(full, 0));
}

TEST_CASE("A cutaway that is drawn while it is built is the same picture") {
  Studio studio{yardWithCells()};
  const Camera camera{
      {{215, 150, -40}, 0, -45}, Studio::size, 90, GENERATE(Look::Original, Look::Smooth)};
  int parts = 0;
  studio.rasteriser.buildAndDraw([&](const DrawListSink& onProgress) -> const DrawList& {
    return studio.scene.build(studio.world, camera, 1, [&](const DrawList& soFar) {
      ++parts;
      onProgress(soFar);
    });
  });
  const RgbImage inParts = readPixels(Studio::size);
  CHECK(parts > 2);
  CHECK((inParts.pixels == studio.shoot(studio.scene.list()).pixels));
}

TEST_CASE("A tangle of crossing walls is cut into a bounded number of pieces") {
  constexpr std::uint32_t count = 2000;
  Level level{.dialect = &outlawsLevel};
  level.sectors.emplace_back();
  level.info.add({.vertices = {0, count}, .walls = {0, count}});
  std::minstd_rand random;
  for (std::uint32_t i = 0; i < count; ++i) {
    level.vertices.emplace_back(random() % 9999, random() % 9999);
    level.walls.push_back({.left = VertexIndex{i}, .right = VertexIndex{(i + 1) % count}});
  }
  CHECK(trapezoidsOf(Geometry{level}, SectorIndex{0}).size() < 40'000);
}

TEST_CASE("Art past a level's limit is left out and reported") {
  const auto findings = [](int uses, const File& art, std::string_view line) {
    std::string level = Yard{}.text();
    for (int i = 0; i < uses; ++i) level += line;
    return findingsOn({{"YARD.LVT", level}, art});
  };
  const auto leftOut = Catch::Contains("art may take at most 256 MiB");

  File padded = greyPcx("BIG.PCX", 1, 1, [](int, int) { return 1; });
  padded.bytes.append(1 << 20, 'x');
  CHECK_THAT(findings(200, padded, "PALETTE: BIG\n"), !leftOut);
  CHECK_THAT(findings(300, padded, "PALETTE: BIG\n"), leftOut);

  File animation{"LONG.ATX", "ATX 1.0\nINST 5000\n"};
  for (int i = 0; i < 5000; ++i) animation.bytes += "TEXTURE A.PCX\n";
  CHECK_THAT(findings(5, animation, "TEXTURE: LONG.ATX\n"), !leftOut);
  CHECK_THAT(findings(5000, animation, "TEXTURE: LONG.ATX\n"), leftOut);
}

TEST_CASE("So is a path that too many objects follow") {
  const auto findings = [](std::size_t objects) {
    const std::string follower = lines("CLASS: SPIRIT X: 5 Y: 0 Z: 5; LOGIC: KEY; VUE: P.VUE a; ");
    return findingsOn({Sketch{}.geometryFile(),
                       {"TEST.O", repeated(follower, objects)},
                       {"P.VUE", repeated("transform \"b\" 1 0 0 0 1 0 0 0 1 0 0 0\n", 2000)}},
                      {.name = "TEST", .game = Game::DarkForces});
  };
  CHECK_THAT(findings(10), !Catch::Contains("left out"));
  CHECK_THAT(findings(1100), Catch::Contains("P.VUE: error: left out"));
}

TEST_CASE("A damaged picture is charged for the pixels that it set out to decode") {
  const auto findings = [](int side) {
    File ruin = greyPcx("RUIN.PCX", 1, 1, [](int, int) { return 1; });
    ruin.bytes.replace(8, 4, u16s(side - 1, side - 1));
    ruin.bytes.resize(40'000); // too short for its rows
    return findingsOn({{"YARD.LVT", Yard{}.text() + repeated("PALETTE: RUIN\n", 70)}, ruin});
  };
  CHECK_THAT(findings(512), Catch::Contains("cut short") && !Catch::Contains("left out"));
  CHECK_THAT(findings(2048), Catch::Contains("RUIN.PCX: error: left out"));
}

TEST_CASE("Many points at once are each put in the smallest sector that holds it") {
  std::minstd_rand random;
  const auto below = [&](unsigned limit) { return static_cast<double>(random() % limit); };
  Level level{.dialect = &outlawsLevel};
  for (std::uint32_t first = 0; first < 600; first += 3) {
    level.sectors.add({.floor = {.height = below(9)}, .ceiling = {.height = 8 + below(9)}});
    SectorInfo& info = level.info[level.info.add({.vertices = {first, 3}, .walls = {first, 3}})];
    for (std::uint32_t i = 0; i < 3; ++i) {
      info.bounds.include(level.vertices.emplace_back(below(40), below(40)));
      level.walls.push_back({.left = VertexIndex{i}, .right = VertexIndex{(i + 1) % 3}});
    }
  }
  std::vector<glm::dvec3> points(500);
  for (glm::dvec3& point : points) point = {below(40), below(18), below(40)};

  const Geometry geometry{level};
  std::vector<SectorIndex> expected(points.size());
  for (std::size_t i = 0; i < points.size(); ++i) {
    for (const SectorIndex sector : level.sectors.indices()) {
      SectorIndex& best = expected[i];
      if (!holds(geometry, sector, points[i])) continue;
      if (!best || geometry.bounds(sector).area() < geometry.bounds(best).area()) best = sector;
    }
  }
  CHECK(std::ranges::count(expected, SectorIndex{}) < 250);
  CHECK(sectorsAt(geometry, points) == expected);
}

} // namespace adjoin::test::overload_test
