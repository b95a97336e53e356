#include "formats/level/readers.hpp"
#include "tests/world/any_world.hpp"
#include "world/geometry/map_line.hpp"

#include <catch2/catch.hpp>
#include <rapidcheck.h>

namespace adjoin::test::geometry_test {
namespace {

/// One sector with a jagged outline round the origin.
Level anyLargeSector() {
  const int count = draw(17, 90);
  std::string text = fmt::format("LEV 2.1\nNUMSECTORS 1\nSECTOR 0\nVERTICES {}\n", count);
  for (int i = 0; i < count; ++i) {
    const MapPoint corner = glm::round(headingOf(360.0 * i / count) * (1.0 * draw(20, 50)));
    text += fmt::format("X: {} Z: {}\n", corner.x, corner.y);
  }
  text += fmt::format("WALLS {}\n", count);
  for (int i = 0; i < count; ++i) {
    text += fmt::format(
        "WALL LEFT: {} RIGHT: {} MID: -1 0 0 0 TOP: -1 0 0 0 BOT: -1 0 0 0 SIGN: -1 0 0 "
        "ADJOIN: -1 MIRROR: -1 WALK: -1 FLAGS: 0 0 0 LIGHT: 0\n",
        i, (i + 1) % count);
  }
  Diagnostics ignored;
  return readLev({"TEST.LEV", text}, ignored);
}

TEST_CASE("Skipping groups of walls changes no answer, also once the sector has morphed") {
  REQUIRE(rc::check([] {
    const SectorIndex sector{0};
    const Level grouped = anyLargeSector();
    RC_ASSERT(grouped.wallGroups.size() > 2U);
    Level plain = grouped;
    plain.info[sector].wallGroups = {};
    std::array geometries{Geometry{grouped}, Geometry{plain}};
    if (draw(0, 3) == 0) {
      for (Geometry& geometry : geometries) {
        for (MapPoint& vertex : geometry.editVertices(sector)) vertex.x += 15;
      }
    }
    for (int tries = 0; tries < 50; tries += 1) {
      const MapPoint from{draw(-50, 50), draw(-50, 50)};
      const Segment line{from, from + MapPoint{draw(-9, 9), draw(-9, 9)}};
      const auto answers = [&](const Geometry& geometry) {
        return std::pair{
            encloses(geometry, sector, from),
            nextWall(geometry, sector, line, {}).value_or(WallHit{}).wall.wall.value()};
      };
      RC_ASSERT(answers(geometries[0]) == answers(geometries[1]));
    }
  }));
}

} // namespace
} // namespace adjoin::test::geometry_test
