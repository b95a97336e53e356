#include "viewer/panels/line_picture.hpp"

#include <catch2/catch.hpp>

namespace adjoin::test::line_picture_test {
namespace {

/// The red of each pixel of a black picture, 3 by 2, after one red line.
std::vector<int> redsAfter(glm::dvec2 from, glm::dvec2 to) {
  LinePicture picture;
  picture.clear({3, 2}, 0);
  picture.draw(from, to, 200);
  std::vector<int> reds;
  for (const auto& pixel : picture.image().pixels) reds.push_back(pixel[0]);
  return reds;
}

} // namespace

TEST_CASE("A map's line inks each pixel by how much of it is covered", "[map]") {
  CHECK(redsAfter({0, 0.5}, {2.5, 0.5}) == std::vector{200, 200, 100, 0, 0, 0});
  CHECK(redsAfter({2, 2}, {2, 0}) == std::vector{0, 100, 100, 0, 100, 100});
  CHECK(redsAfter({0, 0}, {2, 2}) == std::vector{200, 0, 0, 0, 200, 0});

  SECTION("and is cut off at the edges, however far out it goes") {
    CHECK(redsAfter({-1e12, 2}, {1e12, 2}) == std::vector{0, 0, 0, 100, 100, 100});
    CHECK(redsAfter({0, -1e12}, {0, 1e12}) == std::vector{100, 0, 0, 100, 0, 0});
    CHECK(redsAfter({-1e12, 1e11}, {1e12, 2e11}) == std::vector(6, 0));
    CHECK(redsAfter({1, 1}, {1, 1}) == std::vector(6, 0));
  }
}

} // namespace adjoin::test::line_picture_test
