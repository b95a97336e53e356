#include "renderer/gl/offscreen.hpp"
#include "retro/common/drawing/canvas_presenter.hpp"
#include "retro/common/drawing/text.hpp"
#include "viewer/platform.hpp"

#include <catch2/catch.hpp>

#include <set>

namespace adjoin::retro::canvas_test {
namespace {

constexpr Colour red = rgb(0xFF0000);
constexpr Colour blue = rgb(0x0000FF);

Canvas drawn(std::initializer_list<std::string_view> rows) {
  return spriteFromText(std::vector(rows),
                        std::array{PaletteEntry{'r', red}, PaletteEntry{'b', blue}});
}

bool same(const Canvas& a, const Canvas& b) { return a.image().pixels == b.image().pixels; }

} // namespace

TEST_CASE("Sprites are clipped, mirrored and see-through") {
  const Canvas sprite = drawn({"rrb", ".b."});
  Canvas canvas{Point{3, 2}};
  SECTION("off the left edge") {
    canvas.draw(sprite, {-1, 0});
    CHECK(same(canvas, drawn({"rb.", "b.."})));
  }
  SECTION("mirrored there") {
    canvas.draw(sprite, {-1, 0}, Mirror::Yes);
    CHECK(same(canvas, drawn({"rr.", "b.."})));
  }
  SECTION("within a clip") {
    canvas.clipTo({{1, 1}, {9, 9}});
    canvas.fill({{-5, -5}, {20, 20}}, red);
    canvas.draw(sprite, {1, 0});
    CHECK(same(canvas, drawn({"...", ".rb"})));
  }
  SECTION("blended") {
    canvas.fill(canvas.bounds(), rgb(0));
    canvas.plot({0, 0}, rgb(0xFFFFFF, 51));
    CHECK(canvas.at({0, 0}) == rgb(0x333333));
  }
}

TEST_CASE("Shrinking takes no colour from clear pixels") {
  CHECK(drawn({"r.", ".r"}).resized({1, 1}).at({0, 0}) == rgb(0xFF0000, 127));
}

TEST_CASE("Every letter looks different, and text keeps to its width") {
  std::set<std::vector<Colour>> shapes;
  for (char letter = ' '; letter <= '~'; ++letter) {
    Canvas canvas{Point{8, lineHeight}};
    drawText(canvas, {&letter, 1}, {0, 0});
    shapes.insert(canvas.image().pixels);
  }
  CHECK(shapes.size() == '~' - ' ' + 1);
  CHECK(wrapText("one two three", textWidth("one two")) ==
        std::vector<std::string>{"one two", "three"});
  CHECK(textWidth(fitText("a very long title", 40)) <= 40);
  CHECK(textWidth("é") == textWidth("?"));
}

TEST_CASE("A canvas fills a window that no whole number suits") {
  const Point window = GENERATE(Point{1366, 700}, Point{600, 340}, Point{1000, 1000});
  const CanvasFit fit{{640, 360}, {{0, 0}, window}};
  CHECK((fit.size.x >= 640 && fit.size.y >= 360));
  CHECK((fit.size.x == 640 || fit.size.y == 360));
  CHECK(fit.corner == Point{0, 0});
}

TEST_CASE("A canvas is enlarged by a whole number, with black round it") {
  const CanvasFit fit{{2, 2}, {{0, 0}, {8, 7}}};
  REQUIRE(fit.scale == 3);
  REQUIRE(fit.size == Point{2, 2});
  platform::useHeadlessContext();
  const OffscreenTarget target{{8, 7}};
  CanvasPresenter{}.show(drawn({"rb", "bb"}), fit, 7);
  const RgbImage picture = readPixels({8, 7});
  std::string seen;
  for (const Rgb pixel : picture.pixels)
    seen += pixel == Rgb{255, 0, 0}   ? 'r'
            : pixel == Rgb{0, 0, 255} ? 'b'
            : pixel == Rgb{}          ? '.'
                                      : '?';
  CHECK(seen == ".rrrbbb..rrrbbb..rrrbbb..bbbbbb..bbbbbb..bbbbbb.........");
}

} // namespace adjoin::retro::canvas_test
