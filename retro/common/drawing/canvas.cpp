#include "retro/common/drawing/canvas.hpp"

#include <glm/common.hpp>

#include <algorithm>

namespace adjoin::retro {
namespace {

constexpr int opaque = 255;

void blend(Colour& under, Colour over) {
  if (over[3] == opaque) {
    under = over;
  } else if (over[3] != 0) {
    const int alpha = over[3] + under[3] * (opaque - over[3]) / opaque;
    under = mix(under, over, over[3] * opaque / alpha);
    under[3] = static_cast<std::uint8_t>(alpha);
  }
}

/// Weighted by alpha, so that transparent pixels add no colour.
Colour meanOf(const Canvas& canvas, Box box) {
  std::array<std::int64_t, 4> sum{};
  for (int y = box.corner.y; y < box.end().y; ++y) {
    for (const Colour pixel : canvas.row(y).subspan(box.corner.x, box.size.x)) {
      for (int i = 0; i < 3; ++i) sum[i] += std::int64_t{pixel[i]} * pixel[3];
      sum[3] += pixel[3];
    }
  }
  if (sum[3] == 0) return transparent;
  const auto channel = [&](int i) { return static_cast<std::uint8_t>(sum[i] / sum[3]); };
  return {channel(0), channel(1), channel(2),
          static_cast<std::uint8_t>(sum[3] / box.size.x / box.size.y)};
}

} // namespace

Colour mix(Colour from, Colour to, int part) {
  for (std::size_t i = 0; i < from.size(); ++i) {
    from[i] = static_cast<std::uint8_t>((from[i] * (opaque - part) + to[i] * part) / opaque);
  }
  return from;
}

Canvas::Canvas(Point size, Colour colour)
    : Canvas{RgbaImage{size.x, size.y,
                       std::vector(static_cast<std::size_t>(size.x) * size.y, colour)}} {}

Canvas::Canvas(RgbaImage image) : image_{std::move(image)}, clip_{bounds()} {}

void Canvas::plot(Point p, Colour colour) {
  if (clip_.contains(p)) blend((*this)[p], colour);
}

void Canvas::fill(Box box, Colour colour) {
  box = box.intersect(clip_);
  for (int y = box.corner.y; y < box.end().y; ++y) {
    for (Colour& pixel : row(y).subspan(box.corner.x, box.size.x)) blend(pixel, colour);
  }
}

void Canvas::outline(Box box, Colour colour) {
  const Point last = box.end() - 1;
  fill({box.corner, {box.size.x, 1}}, colour);
  fill({{box.corner.x, last.y}, {box.size.x, 1}}, colour);
  fill({{box.corner.x, box.corner.y + 1}, {1, box.size.y - 2}}, colour);
  fill({{last.x, box.corner.y + 1}, {1, box.size.y - 2}}, colour);
}

void Canvas::ellipse(Box box, Colour colour) {
  for (int y = 0; y < box.size.y; ++y) {
    const double height = (2.0 * y + 1) / box.size.y - 1;
    const auto gap =
        static_cast<int>(std::lround(box.size.x * (1 - std::sqrt(1 - height * height)) / 2));
    fill({box.corner + Point{gap, y}, {box.size.x - 2 * gap, 1}}, colour);
  }
}

void Canvas::line(Point from, Point to, Colour colour) {
  const int steps = std::max({std::abs(to.x - from.x), std::abs(to.y - from.y), 1});
  for (int step = 0; step <= steps; ++step) {
    const double part = static_cast<double>(step) / steps;
    plot(Point{glm::round(glm::mix(glm::dvec2{from}, glm::dvec2{to}, part))}, colour);
  }
}

void Canvas::draw(const Canvas& sprite, Point corner, Mirror mirror) {
  draw(sprite, sprite.bounds(), corner, mirror);
}

void Canvas::draw(const Canvas& sheet, Box part, Point corner, Mirror mirror) {
  const Box source = part.intersect(sheet.bounds());
  Point shift = source.corner - part.corner;
  if (mirror == Mirror::Yes) shift.x = part.end().x - source.end().x;
  const Box full{corner + shift, source.size};
  const Box shown = full.intersect(clip_);
  const Point skipped = shown.corner - full.corner;
  for (int y = 0; y < shown.size.y; ++y) {
    const auto from =
        sheet.row(source.corner.y + skipped.y + y).subspan(source.corner.x, source.size.x);
    const auto to = row(shown.corner.y + y).subspan(shown.corner.x, shown.size.x);
    for (int x = 0; x < shown.size.x; ++x) {
      blend(to[x], from[mirror == Mirror::Yes ? source.size.x - 1 - skipped.x - x : skipped.x + x]);
    }
  }
}

Canvas Canvas::resized(Point wanted) const {
  Canvas result{wanted};
  if (image_.pixels.empty()) return result;
  for (const Point p : pointsIn(result.bounds())) {
    const Point low = p * size() / wanted;
    const Point high = (p + 1) * size() / wanted;
    result[p] = meanOf(*this, {low, glm::max(high - low, 1)});
  }
  return result;
}

Canvas spriteFromText(std::span<const std::string_view> rows,
                      std::span<const PaletteEntry> palette) {
  Point size{0, rows.size()};
  for (const auto row : rows) size.x = std::max(size.x, static_cast<int>(row.size()));
  Canvas canvas{size};
  for (int y = 0; y < size.y; ++y) {
    for (int x = 0; x < std::ssize(rows[y]); ++x) {
      const auto entry = std::ranges::find(palette, rows[y][x], &PaletteEntry::letter);
      if (entry != palette.end()) canvas.row(y)[x] = entry->colour;
    }
  }
  return canvas;
}

} // namespace adjoin::retro
