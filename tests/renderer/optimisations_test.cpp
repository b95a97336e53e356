// What is done only to save time must not change what is seen.

#include "renderer/scene/patch_optimiser.hpp"
#include "tests/renderer/level_support.hpp"

#include <catch2/catch.hpp>

#include <numeric>
#include <random>

namespace adjoin::test::optimisations_test {
namespace {

constexpr ScreenSize size{640, 400};

struct Demo {
  double between(double low, double high) {
    return low + (high - low) * static_cast<double>(random()) / 4294967296.0;
  }
  ScreenPoint anyPixel(ScreenSize screen) {
    return {std::floor(between(0, screen.width)) + 0.5 - screen.width / 2.0,
            std::floor(between(0, screen.height)) + 0.5 - screen.height / 2.0};
  }
  /// From somewhere in the street, under the sky.
  const DrawList& anyView(Look look) {
    const Body& player = world.bodies[world.levelAssets().objects.player];
    const glm::dvec3 eye = player.position + glm::dvec3{between(-3, 3), 6, between(0, 40)};
    const DrawList& list =
        scene.build(world, {{eye, between(0, 360), between(-20, 40)}, size, 90, look});
    REQUIRE_FALSE(list.cutaway);
    return list;
  }

  World world{loadedLevelAt(sourcePath("data/demo"))};
  Scene scene{world.loadedLevel->levelAssets};
  std::mt19937 random{1};
};

/// The one that is drawn last there.
const Patch* patchOver(std::span<const PatchPiece> pieces, ScreenPoint point) {
  const Patch* found = nullptr;
  for (const PatchPiece& piece : pieces) {
    if (piece.polygons->contains(piece.polygon, point)) found = piece.patch;
  }
  return found;
}

} // namespace

TEST_CASE("Joined pieces show the same surfaces, and nothing more") {
  const Look look = GENERATE(Look::Original, Look::Smooth);
  Demo demo;
  PatchOptimiser optimiser;
  std::size_t patchCount = 0;
  std::size_t pieceCount = 0;
  for (int view = 0; view < 20; ++view) {
    const DrawList& list = demo.anyView(look);
    const auto pieces = optimiser.solid(list);
    patchCount += list.solid.size();
    pieceCount += pieces.size();
    double surplus = 0;
    for (const PatchPiece& piece : pieces) surplus += piece.polygons->areaOf(piece.polygon);
    for (const Patch& patch : list.solid) surplus -= list.polygons.areaOf(patch.polygon);
    CHECK(std::abs(surplus) < 5); // a part too thin to hold a pixel's centre is dropped

    for (int sample = 0; sample < 100; ++sample) {
      const ScreenPoint point = demo.anyPixel(size);
      const Patch* patch = patchOver(pieces, point);
      const auto whole = std::ranges::find_if(list.solid, [&](const Patch& each) {
        return list.polygons.contains(each.polygon, point);
      });
      REQUIRE((patch != nullptr) == (whole != list.solid.end()));
      if (patch != nullptr) REQUIRE(texelAt(*patch, point) == texelAt(*whole, point));
    }
  }
  CHECK(pieceCount < patchCount);
}

TEST_CASE("Strips of sky never spill over another sky") {
  Demo demo;
  PatchOptimiser optimiser;
  std::size_t saved = 0;
  for (int view = 0; view < 20; ++view) {
    DrawList list = demo.anyView(view % 2 == 0 ? Look::Original : Look::Smooth);
    for (std::size_t i = 3; i < list.sky.size(); i += 4) list.sky[i].horizonRow += 1;
    const auto pieces = optimiser.sky(list);
    saved += list.sky.size() - pieces.size();
    for (const SkyPatch& sky : list.sky) {
      const auto corners = list.polygons.corners(sky.polygon);
      const ScreenPoint inside = std::reduce(corners.begin(), corners.end(), ScreenPoint{0}) /
                                 static_cast<double>(corners.size());
      const Patch* shown = patchOver(pieces, inside);
      REQUIRE(shown != nullptr);
      REQUIRE(static_cast<const SkyPatch*>(shown)->horizonRow == sky.horizonRow);
    }
  }
  CHECK(saved > 100);
}

TEST_CASE("Mipmaps are left out only where no pixel spans more than a texel") {
  Demo demo;
  PatchOptimiser optimiser;
  double areaWithout = 0;
  for (int view = 0; view < 20; ++view) {
    for (const PatchPiece& piece : optimiser.solid(demo.anyView(Look::Smooth))) {
      if (piece.mipmaps == Mipmaps::Needed) continue;
      areaWithout += piece.polygons->areaOf(piece.polygon);
      constexpr double step = 1e-3;
      for (const ScreenPoint corner : piece.corners()) {
        for (const ScreenPoint way : {ScreenPoint{step, 0}, ScreenPoint{0, step}}) {
          REQUIRE(glm::distance(texelAt(*piece.patch, corner),
                                texelAt(*piece.patch, corner + way)) < 1.001 * step);
        }
      }
    }
  }
  CHECK(areaWithout > 2 * size.width * size.height);
}

TEST_CASE("A cutaway loses only patches that are hidden") {
  // So large a picture keeps them all, and has a pixel's centre wherever the small one does.
  constexpr int scale = 9;
  Demo demo;
  Scene large{demo.world.loadedLevel->levelAssets};
  const MapPoint middle = Bounds::around(demo.world.levelAssets().level.vertices).centre();
  int seen = 0;
  for (int view = 0; view < 8; ++view) {
    Pose pose{{}, demo.between(0, 360), demo.between(-60, -20)};
    pose.eye = atHeight(middle, 0) - pose.forward() * 500.0;
    const DrawList& culled = demo.scene.build(demo.world, {pose, {320, 200}, 40, Look::Smooth});
    const DrawList& all =
        large.build(demo.world, {pose, {320 * scale, 200 * scale}, 40, Look::Smooth});
    REQUIRE(culled.cutaway);
    CHECK(culled.solid.size() < all.solid.size() * 2 / 3);
    for (int sample = 0; sample < 300; ++sample) {
      const ScreenPoint point = demo.anyPixel({320, 200});
      const Patch* shown = culled.patchAt(point);
      const Patch* wanted = all.patchAt(point * double{scale});
      REQUIRE((shown == nullptr) == (wanted == nullptr));
      if (shown == nullptr) continue;
      ++seen;
      REQUIRE(shown->inverseDepth.at(point) ==
              Approx(wanted->inverseDepth.at(point * double{scale})).epsilon(0.005));
    }
  }
  CHECK(seen > 1000);
}

TEST_CASE("A scene that is kept from frame to frame builds what a new one does") {
  Demo demo;
  const auto summaryOf = [](const DrawList& list) {
    std::vector<std::tuple<Surface, ObjectIndex, ScreenFunction, ScreenFunction, double>> patches;
    for (const auto* layer : {&list.solid, &list.overlays}) {
      for (const Patch& patch : *layer)
        patches.emplace_back(patch.surface, patch.object, patch.u, patch.v,
                             list.polygons.areaOf(patch.polygon));
    }
    return patches;
  };
  SimOutput out;
  const glm::dvec3 start = demo.world.bodies[demo.world.levelAssets().objects.player].position;
  for (int view = 0; view < 20; ++view) {
    const Camera camera{{start + glm::dvec3{0, 6, demo.between(0, 100)}, demo.between(0, 360)},
                        size};
    demo.scene.build(demo.world, camera, 0.5);
    for (int tick = 0; tick < 10; ++tick) demo.world.tick(out);
    Scene fresh{demo.world.loadedLevel->levelAssets};
    REQUIRE((summaryOf(demo.scene.build(demo.world, camera, 0.5)) ==
             summaryOf(fresh.build(demo.world, camera, 0.5))));
  }
}

} // namespace adjoin::test::optimisations_test
