#include "tests/renderer/stage_support.hpp"

#include <catch2/catch.hpp>

#include <random>

namespace adjoin::test {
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
  return Scene{world.stage->scenery}.build(world, inYard);
}

std::string findingsOn(const std::vector<File>& files) {
  Diagnostics diagnostics;
  (void)loadScenery({stackOf(files), {.name = "YARD"}}, {}, diagnostics);
  return describeAll(diagnostics);
}

} // namespace

TEST_CASE("Objects that would cover the screen thousands of times are not all drawn") {
  const DrawList near = drawn({.objects = copiesOf("SIGN", 0, 5.2, 5000)});
  CHECK(near.cutShort);
  double area = 0;
  for (const Patch& patch : near.overlays) area += near.outlines.areaOf(patch.outline);
  CHECK(area / (320 * 200) == Approx(256).margin(17));

  const DrawList far = drawn({.objects = copiesOf("SIGN", 0, 39, 5000)});
  CHECK_FALSE(far.cutShort);
  CHECK(far.overlays.size() >= 5000);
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

} // namespace adjoin::test
