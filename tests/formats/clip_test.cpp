#include "formats/image/decode.hpp"
#include "formats/image/flipbook.hpp"
#include "formats/image/gif.hpp"
#include "formats/image/quantise.hpp"

#include <catch2/catch.hpp>

#include <algorithm>
#include <random>

namespace adjoin::test::clip_test {
namespace {

using namespace std::chrono_literals;
using Catch::Contains;

RgbImage filled(int width, int height, Rgb colour = {}) {
  return {width, height, std::vector(static_cast<std::size_t>(width) * height, colour)};
}

bool shows(const AnimationFrame& frame, const RgbImage& picture) {
  return std::ranges::equal(frame.image.pixels, picture.pixels, {}, {}, [](Rgb colour) {
    return RgbaImage::Pixel{colour.r, colour.g, colour.b, 255};
  });
}

} // namespace

TEST_CASE("A clip plays back each picture exactly, whatever part of it has changed", "[clip]") {
  std::mt19937 random{1};
  const auto anyByte = [&] { return static_cast<std::uint8_t>(random() % 256); };
  std::vector pictures{filled(31, 17)};
  for (const int changes : {0, 1, 255, 3, 0, 255, 255, 40}) {
    RgbImage next = pictures.back();
    for (int i = 0; i < changes; ++i)
      next.pixels[random() % next.pixels.size()] = {anyByte(), anyByte(), anyByte()};
    pictures.push_back(next);
  }
  const auto pictureAt = [&](auto time) { return pictures.at(time / 40ms); };
  const auto frames = decodeAnimation({"a.gif", encodeClip(360ms, pictureAt, "a.gif")});
  CHECK(std::ranges::equal(frames, pictures, shows));
}

TEST_CASE("A clip lasts as long as asked, in frames that browsers do not slow down", "[clip]") {
  const std::chrono::milliseconds length{GENERATE(20, 30, 40, 50, 60, 90, 1000, 1010)};
  const auto still = [](auto) { return filled(2, 2); };
  std::chrono::milliseconds total{};
  for (const AnimationFrame& frame : decodeAnimation({"a.gif", encodeClip(length, still, "")})) {
    CHECK(frame.length >= 20ms);
    total += frame.length;
  }
  CHECK(total == length);
}

TEST_CASE("A clip past a limit is refused before a second picture is drawn", "[clip]") {
  int drawn = 0;
  const auto large = [&](auto) { return ++drawn, filled(1280, 720); };
  CHECK_THROWS_WITH(encodeClip(601s, large, "a.gif"), Contains("a.gif") && Contains("600 seconds"));
  CHECK_THROWS_WITH(encodeClip(47s, large, "a.gif"), Contains("[over-limit]"));
  CHECK(drawn == 1);
}

TEST_CASE("Too many colours become near ones, and a rare bright one survives", "[clip]") {
  std::vector<Rgb> pixels{{255, 255, 0}};
  for (std::uint8_t red = 0; red < 128; ++red) {
    for (std::uint8_t blue = 0; blue < 128; ++blue) pixels.push_back({red, 40, blue});
  }
  const auto [palette, indices] = quantise(pixels);
  REQUIRE(indices.size() == pixels.size());
  CHECK(std::ranges::count(indices, 0) == 0);
  int worst = 0;
  for (std::size_t i = 0; i < pixels.size(); ++i) {
    const Rgb got = palette[indices[i]];
    const auto [r, g, b] = pixels[i];
    worst = std::max({worst, std::abs(got.r - r), std::abs(got.g - g), std::abs(got.b - b)});
  }
  CHECK(worst <= 8); // 255 colours give the square cells of 8 or 16 a side
}

TEST_CASE("Enlarging repeats each pixel, within the limit on a picture's size", "[clip]") {
  Flipbook book;
  Image image{2, 1};
  image.pixels = {3, 4};
  book.pages.add({image, {}});
  CHECK(enlarged(book, 2, "A.PCX").pages.front().image.pixels ==
        std::vector<std::uint8_t>{3, 3, 4, 4, 3, 3, 4, 4});
  CHECK_THROWS_WITH(enlarged(book, 4097, "A.PCX"), Contains("A.PCX"));
}

} // namespace adjoin::test::clip_test
