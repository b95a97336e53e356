#include "renderer/export/glb.hpp"
#include "renderer/export/level_mesh.hpp"
#include "tests/renderer/level_support.hpp"
#include "tests/support/glb.hpp"

#include <catch2/catch.hpp>

namespace adjoin::test::glb_test {
namespace {

using Triangles = std::vector<Glb::Triangle>;

constexpr int side = 64;

/// The yard with a palette of greys. PLAIN.PCX has a different grey in each 8 by 8 block.
Glb exported(Yard yard) {
  const auto blocks = [](int x, int y) { return 100 + x / 8 + 8 * (y / 8); };
  yard.extras.push_back(greyPcx("COLOURS.PCX", 2, 2, blocks));
  yard.extras.push_back(greyPcx("PLAIN.PCX", side, side, blocks));
  yard.extras.push_back(greyPcx("OTHER.PCX", side, side, [](int x, int) { return x % 2 * 200; }));
  return Glb{encodeGlb(meshSceneOf(World{yard.load()}))};
}

glm::vec3 inMetres(glm::vec3 units) { return units * glm::vec3{0.3F, 0.3F, -0.3F}; }

/// Towards the front, from which glTF's corners run anticlockwise, and as long as the area.
glm::vec3 normalOf(const Glb::Triangle& triangle) {
  const auto& [a, b, c] = triangle.corners;
  return glm::cross(b.position - a.position, c.position - a.position) / 2.0F;
}

/// Those in the plane where the level's coordinate `axis` is `units`.
Triangles inPlane(Triangles triangles, int axis, float units) {
  std::erase_if(triangles, [&](const Glb::Triangle& triangle) {
    return std::ranges::any_of(triangle.corners, [&](const Glb::Corner& corner) {
      return std::abs(corner.position[axis] - inMetres(glm::vec3{units})[axis]) > 1e-4;
    });
  });
  return triangles;
}

bool faces(const Triangles& triangles, glm::vec3 areaNormal) {
  for (const Glb::Triangle& triangle : triangles) areaNormal -= normalOf(triangle);
  return glm::length(areaNormal) < 1e-3;
}

/// The colour that a reader shows at a point of the level, which must be on one of the triangles.
RgbaImage::Pixel colourAt(const Glb& glb, const Triangles& triangles, glm::vec3 units) {
  for (const Glb::Triangle& triangle : triangles) {
    glm::vec2 uv{0};
    float total = 0;
    for (std::size_t i = 0; i < 3; ++i) {
      Glb::Triangle part = triangle;
      part.corners.at(i).position = inMetres(units);
      const float share = glm::length(normalOf(part)) / glm::length(normalOf(triangle));
      uv += share * glm::vec2{part.corners.at(i).uv[0], part.corners.at(i).uv[1]};
      total += share;
    }
    if (total > 1.001F) continue;
    const RgbaImage picture = glb.pictureOf(triangle);
    const glm::ivec2 texel{glm::fract(uv) * glm::vec2{picture.width, picture.height}};
    return picture.pixels.at(static_cast<std::size_t>(texel.y) * picture.width + texel.x);
  }
  throw std::runtime_error{"no triangle has that point"};
}

} // namespace

TEST_CASE("A model is upright and in metres, and its surfaces face into the room", "[glb]") {
  const Triangles all = exported({}).trianglesOf("YARD");
  CHECK(faces(inPlane(all, 1, 2), {0, 12 * 12, 0}));
  CHECK(faces(inPlane(all, 1, 30), {0, -12 * 12, 0}));
  CHECK(faces(inPlane(all, 2, 0), {0, 0, -12 * 8.4F})); // the south wall faces north
  CHECK(faces(inPlane(all, 2, 60), {0, 0, 12 * (2.4F + 1.8F)}));
}

TEST_CASE("A model's textures lie as the games place them", "[glb]") {
  const Glb glb = exported({});
  const Triangles all = glb.trianglesOf("YARD");
  // The west wall: column 8 x 10.5 = 20 and row 8 x 1.5 = 12, which is 51 from the top.
  CHECK(colourAt(glb, all, {0, 3.5F, 10.5F})[0] == 100 + 2 + 8 * 6);
  // The floor: column -8 x 1.5 = 52 and row 8 x 2.5 = 20, which is 43 from the top.
  CHECK(colourAt(glb, all, {1.5F, 2, 2.5F})[0] == 100 + 6 + 8 * 5);
  CHECK(glb.json.at("images").size() == 1);
}

TEST_CASE("A model's light is in its vertex colours", "[glb]") {
  const auto floorLight = [](int ambient) {
    const Glb glb = exported({.ambient = ambient});
    const Glb::Triangle floor = inPlane(glb.trianglesOf("YARD"), 1, 2).at(0);
    CHECK(glb.materialOf(floor).at("extensions").contains("KHR_materials_unlit"));
    return floor.corners[0].colour.g;
  };
  CHECK(floorLight(31) == Approx(1).margin(0.02));
  CHECK(floorLight(16) == Approx(std::pow(0.5, 2.2)).margin(0.04));
  CHECK(floorLight(0) < 0.01);
}

TEST_CASE("A model leaves out the sky, and has holes in a see-through wall", "[glb]") {
  const Glb glb = exported({.flags = "1 0",
                            .northPaint = "MID: 1 0 0 TOP: 0 0 0 BOT: 0 0 0 OVERLAY: -1 0 0",
                            .northFlags = "1 0 LIGHT: 0"});
  Triangles all = glb.trianglesOf("YARD");
  CHECK(inPlane(all, 1, 30).empty());
  std::erase_if(all, [&](const auto& each) {
    return glb.materialOf(each).value("alphaMode", "OPAQUE") != "MASK";
  });
  CHECK(colourAt(glb, all, {1.0625F, 20, 40})[3] == 0);
  CHECK(colourAt(glb, all, {1.1875F, 20, 40}) == RgbaImage::Pixel{200, 200, 200, 255});
}

TEST_CASE("A scripted sector is a node, with the face of its step", "[glb]") {
  const Glb glb = exported({.script = "ITEM: SECTOR NAME: CELLAR\nSEQ\nCLASS: ELEVATOR MOVE_FLOOR\n"
                                      "STOP: 4 HOLD\nSTOP: 8 HOLD\nSEQEND\n"});
  CHECK(glb.node("LOFT").is_null());
  const Triangles lift = glb.trianglesOf("CELLAR");
  CHECK(faces(inPlane(lift, 1, 4), {0, 12 * 6, 0}));
  CHECK(colourAt(glb, lift, {20.5F, 3, 40})[3] == 255);
  CHECK(inPlane(glb.trianglesOf("YARD"), 1, 4).empty());
}

TEST_CASE("A sprite stands in a model at its own size, turned as its object is", "[glb]") {
  const Glb glb =
      exported({.objects = objectLine("POST", 0, {10, 2, 20}, 0, 90),
                .extras = {{"POST.ITM", "ITEM 1.0\nNAME POST\nFUNC NULL\nANIM POST.NWX\n"},
                           postNwx("POST.NWX", 50, 60)}});
  const Triangles post = glb.trianglesOf(glb.json.at("nodes").back().at("name"));
  CHECK(faces(post, {0.6F * 1.2F, 0, 0}));
  CHECK(glb.materialOf(post.at(0)).at("doubleSided") == true);
  // Seen from the east, the left is south.
  CHECK(colourAt(glb, post, {10, 5.9F, 19.5F})[0] == 50);
  CHECK(colourAt(glb, post, {10, 2.1F, 20.5F})[0] == 60);
}

TEST_CASE("A name in a model stays text, whatever its bytes", "[glb]") {
  MeshScene scene{"A.LEV"};
  const MeshNodeIndex node = scene.addNode({"\"},\\ \xFF é"});
  CHECK_THROWS_WITH(encodeGlb(scene),
                    Catch::Contains("A.LEV") && Catch::Contains("nothing to draw"));
  scene.addPolygon(node, scene.addMaterial({"\xFE"}, {1, 1, {{}}}), std::array{MeshCorner{}});
  CHECK(Glb{encodeGlb(scene)}.json.at("nodes").at(0).at("name") == "\"},\\ ? é");
}

} // namespace adjoin::test::glb_test
