#include "renderer/surfaces/sector_surfaces.hpp"
#include "tests/renderer/level_support.hpp"

#include <catch2/catch.hpp>

// Every expected value here is worked out by hand from the formulas in docs/rendering.md.
namespace adjoin::test::surfaces_test {
namespace {

using Kind = Surface::Kind;
using Corners = std::vector<glm::dvec3>;

constexpr SectorIndex yardSector{0};
constexpr WallRef westWall{yardSector, WallIndex{0}};
constexpr WallRef northWall{yardSector, WallIndex{1}};

struct YardSurfaces {
  explicit YardSurfaces(const Yard& yard)
      : world{yard.load()}, textures{world.loadedLevel->levelAssets},
        all{surfacesOf({world.levelAssets(), world.geometry, 0, textures}, yardSector)} {}

  [[nodiscard]] std::vector<SurfacePolygon> of(Surface surface) const {
    auto found = all;
    std::erase_if(found, [&](const auto& polygon) { return polygon.material.surface != surface; });
    return found;
  }
  [[nodiscard]] SurfacePolygon only(Surface surface) const {
    const auto found = of(surface);
    REQUIRE(found.size() == 1);
    return found.front();
  }

  World world;
  TextureCache textures;
  std::vector<SurfacePolygon> all;
};

/// The corners must come in this order, but may start anywhere.
bool hasCorners(const SurfacePolygon& polygon, Corners expected) {
  const auto near = [](glm::dvec3 a, glm::dvec3 b) { return glm::distance(a, b) < 1e-6; };
  for (std::size_t turn = 0; turn < expected.size(); ++turn) {
    if (std::ranges::equal(polygon.corners, expected, near)) return true;
    std::ranges::rotate(expected, expected.begin() + 1);
  }
  return false;
}

Corners northBand(double low, double high) {
  return {{0, low, 40}, {0, high, 40}, {40, high, 40}, {40, low, 40}};
}

glm::dvec2 texelOf(const SurfacePolygon& polygon, glm::dvec3 point) {
  const auto& [column, row] = polygon.material.axes;
  return {column.texelAt(point), row.texelAt(point)};
}

} // namespace

TEST_CASE("A sector's floor and ceiling are polygons that face into it") {
  const YardSurfaces yard{{.floor = "2 0 1 2 0", .ambient = 12}};
  const auto floor = yard.only(Surface::of(yardSector, Kind::Floor));
  CHECK(hasCorners(floor, {{0, 2, 0}, {0, 2, 40}, {40, 2, 40}, {40, 2, 0}}));
  CHECK(texelOf(floor, {14, 2, 25}) == glm::dvec2{-8 * 13, 8 * 23});
  CHECK(floor.material.lighting.ambient == 12);
  CHECK(hasCorners(yard.only(Surface::of(yardSector, Kind::Ceiling)),
                   {{40, 30, 0}, {40, 30, 40}, {0, 30, 40}, {0, 30, 0}}));
  CHECK(yard.all.size() == 2 + 3 + 3); // flats, solid walls, and the parts of the north wall
}

TEST_CASE("A solid wall's polygon has its picture, texture axes and light") {
  const YardSurfaces yard{{.westPaint = "MID: 1 1.5 0.25 TOP: 0 0 0 BOT: 0 0 0 OVERLAY: -1 0 0",
                           .westFlags = "0 0 LIGHT: 3",
                           .ambient = 12,
                           .extras = {greyPcx("OTHER.PCX", 16, 32, [](int, int) { return 40; })}}};
  const auto wall = yard.only(Surface::of(westWall, WallPart::Middle));
  CHECK(hasCorners(wall, {{0, 2, 0}, {0, 30, 0}, {0, 30, 40}, {0, 2, 40}}));
  CHECK(texelOf(wall, {0, 7, 11}) == glm::dvec2{8 * 12.5, 8 * 5.25});
  CHECK(yard.textures.images()[wall.material.image].image->height == 32);
  CHECK(wall.material.lighting.ambient == 12);
  CHECK(wall.material.lighting.offset == 3);
}

TEST_CASE("A double adjoin leaves polygons above, between and below its openings") {
  const YardSurfaces yard{{}};
  const auto top = yard.only(Surface::of(northWall, WallPart::Top));
  const auto band = yard.only(Surface::of(northWall, WallPart::Middle));
  CHECK(hasCorners(top, northBand(26, 30)));
  CHECK(hasCorners(band, northBand(10, 18)));
  CHECK(hasCorners(yard.only(Surface::of(northWall, WallPart::Bottom)), northBand(2, 4)));
  CHECK(texelOf(top, {5, 27, 40}) == glm::dvec2{40, 8});
  CHECK(texelOf(band, {5, 12, 40}) == glm::dvec2{40, 16});
}

TEST_CASE("A see-through texture has a polygon over each opening") {
  const auto middle =
      YardSurfaces{{.northFlags = "1 0 LIGHT: 0"}}.of(Surface::of(northWall, WallPart::Middle));
  REQUIRE(middle.size() == 3);
  CHECK(hasCorners(middle[0], northBand(18, 26)));
  CHECK(hasCorners(middle[2], northBand(4, 10)));
  CHECK(middle[2].material.transparency == Transparency::ColourZero);
  CHECK(texelOf(middle[2], {0, 5, 40}) == glm::dvec2{0, 8});
}

TEST_CASE("A sign's polygon is its picture, cut off where its host ends") {
  // The placeholder is 4 units square. It starts 39 - 1 along the wall and 2 + 5 up.
  const YardSurfaces yard{{.westPaint = "MID: 0 1 0 TOP: 0 0 0 BOT: 0 0 0 OVERLAY: 1 39 -5"}};
  const auto sign = yard.only(Surface::of(westWall, WallPart::Sign));
  CHECK(hasCorners(sign, {{0, 7, 38}, {0, 11, 38}, {0, 11, 40}, {0, 7, 40}}));
  CHECK(texelOf(sign, {0, 8, 40}) == glm::dvec2{16, 8});
  CHECK_FALSE(sign.material.repeats);
}

TEST_CASE("A floor overlay's polygon is its picture") {
  const YardSurfaces yard{{.floorOverlay = "1 20 10 0",
                           .extras = {greyPcx("OTHER.PCX", 16, 32, [](int, int) { return 40; })}}};
  CHECK(hasCorners(yard.only(Surface::of(yardSector, Kind::FloorOverlay)),
                   {{18, 2, 10}, {18, 2, 14}, {20, 2, 14}, {20, 2, 10}}));
}

TEST_CASE("A floor that slopes through the ceiling leaves a triangle of wall") {
  // It rises at 45 degrees from the south wall, and so meets the ceiling after 28 units.
  const YardSurfaces yard{{.flags = "1073741824 0\nSLOPEDFLOOR 0 3 2048"}};
  CHECK(hasCorners(yard.only(Surface::of(westWall, WallPart::Middle)),
                   {{0, 2, 0}, {0, 30, 0}, {0, 30, 28}}));
  CHECK(hasCorners(yard.only(Surface::of(yardSector, Kind::Floor)),
                   {{0, 2, 0}, {0, 42, 40}, {40, 42, 40}, {40, 2, 0}}));
}

TEST_CASE("The sky has no polygons") {
  const YardSurfaces roofless{{.flags = "1 0"}};
  CHECK(roofless.of(Surface::of(yardSector, Kind::Ceiling)).empty());
  CHECK(roofless.all.size() == 7);
  CHECK(YardSurfaces{{.flags = "19 0"}}.all.empty()); // sky, pit and no walls
}

} // namespace adjoin::test::surfaces_test
