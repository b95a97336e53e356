#pragma once

#include "formats/image/image.hpp"
#include "retro/common/geometry.hpp"

#include <span>

namespace adjoin::retro {

using Colour = RgbaImage::Pixel;

[[nodiscard]] constexpr Colour rgb(std::uint32_t hex, std::uint8_t alpha = 255) {
  return {static_cast<std::uint8_t>(hex >> 16), static_cast<std::uint8_t>(hex >> 8),
          static_cast<std::uint8_t>(hex), alpha};
}
inline constexpr Colour transparent{};

/// Interpolates between two colours. `part` runs from 0 to 255.
[[nodiscard]] Colour mix(Colour from, Colour to, int part);

enum class Mirror : bool { No, Yes };

/// True-colour pixels, for the screen and for sprites alike. Drawing is clipped and blends by
/// alpha, but writing through `row` or `[]` does neither.
class Canvas {
public:
  Canvas() = default;
  explicit Canvas(Point size, Colour colour = transparent);
  explicit Canvas(RgbaImage image);

  [[nodiscard]] Point size() const { return {image_.width, image_.height}; }
  [[nodiscard]] Box bounds() const { return {{0, 0}, size()}; }
  [[nodiscard]] const RgbaImage& image() const { return image_; }
  [[nodiscard]] std::span<Colour> row(int y) {
    return std::span{image_.pixels}.subspan(std::int64_t{y} * image_.width, image_.width);
  }
  [[nodiscard]] std::span<const Colour> row(int y) const {
    return std::span{image_.pixels}.subspan(std::int64_t{y} * image_.width, image_.width);
  }
  /// `p` must be inside the canvas.
  [[nodiscard]] Colour& operator[](Point p) { return row(p.y)[p.x]; }
  /// Transparent outside the canvas.
  [[nodiscard]] Colour at(Point p) const {
    return bounds().contains(p) ? row(p.y)[p.x] : transparent;
  }

  /// Clips all later drawing to `box`. `clipTo(bounds())` removes the clip.
  void clipTo(Box box) { clip_ = box.intersect(bounds()); }
  void plot(Point p, Colour colour);
  void fill(Box box, Colour colour);
  void outline(Box box, Colour colour);
  void ellipse(Box box, Colour colour);
  void line(Point from, Point to, Colour colour);
  void draw(const Canvas& sprite, Point corner, Mirror mirror = Mirror::No);
  void draw(const Canvas& sheet, Box part, Point corner, Mirror mirror = Mirror::No);

  /// Averages pixels when shrinking, and repeats the nearest pixel when enlarging.
  [[nodiscard]] Canvas resized(Point wanted) const;

private:
  RgbaImage image_;
  Box clip_;
};

struct PaletteEntry {
  char letter;
  Colour colour;
};

/// Pixel art from text, a string a row. A letter not in `palette` is transparent.
[[nodiscard]] Canvas spriteFromText(std::span<const std::string_view> rows,
                                    std::span<const PaletteEntry> palette);

} // namespace adjoin::retro
