#pragma once

#include "renderer/scene/camera.hpp"

namespace adjoin {

/// A convex polygon on screen, anticlockwise, kept in an `Outlines`. The default is empty.
struct Outline {
  std::uint32_t first = 0;
  std::uint32_t count = 0;

  explicit operator bool() const { return count != 0; }
};

/// In pixels. The direction of a shorter edge is only rounding error.
inline constexpr double shortestEdge = 1e-7;

/// Anticlockwise.
[[nodiscard]] inline std::array<ScreenPoint, 4> cornersOf(const Bounds& box) {
  return {box.low, {box.high.x, box.low.y}, box.high, {box.low.x, box.high.y}};
}

/// Holds every polygon of a frame and cuts them along lines.
class Outlines {
public:
  /// Forgets all polygons, and returns one that holds every pixel centre of the screen.
  Outline reset(ScreenPoint halfSize);

  [[nodiscard]] std::span<const ScreenPoint> corners(Outline outline) const {
    return {corners_.data() + outline.first, outline.count};
  }

  /// Returns the part of `rest` where `side` is positive, and leaves the other part in `rest`. A
  /// part too thin to hold a pixel's centre comes out empty, which is what bounds a long view.
  Outline takeFrom(Outline& rest, ScreenFunction side);
  /// The same when the other part is not wanted.
  [[nodiscard]] Outline within(Outline outline, ScreenFunction side);
  /// A copy of a polygon that is not kept here.
  Outline add(std::span<const ScreenPoint> corners);

  /// The point after which polygons are yet to be made.
  enum class Mark : std::uint32_t {};
  [[nodiscard]] Mark mark() const { return static_cast<Mark>(corners_.size()); }
  /// Forgets those made since `mark` but the `wanted`, which move. Most are steps on the way to
  /// others, and would crowd the processor's cache.
  void sweep(Mark mark, std::span<Outline* const> wanted);

  /// Appends a function for each edge that is positive on the inside.
  void appendSides(Outline outline, std::vector<ScreenFunction>& sides) const;
  [[nodiscard]] double areaOf(Outline outline) const;
  [[nodiscard]] bool contains(Outline outline, ScreenPoint point) const;

private:
  template <bool KeepsRest> Outline cut(Outline& rest, ScreenFunction side);
  Outline keep(std::span<const ScreenPoint> corners);

  ScreenPoint firstCentre_{0};
  std::vector<ScreenPoint> corners_;
  std::vector<ScreenPoint> scratch_;
  std::vector<ScreenPoint> sweepings_;
};

} // namespace adjoin
