#pragma once

#include "renderer/scene/camera.hpp"

namespace adjoin {

/// A convex polygon on screen, anticlockwise, kept in a `PolygonPool`. The default is empty.
struct ScreenPolygon {
  std::uint32_t first = 0;
  std::uint32_t count = 0;

  explicit operator bool() const { return count != 0; }
};

/// In pixels. The direction of a shorter edge is only rounding error.
inline constexpr double minEdgeLength = 1e-7;

/// Anticlockwise.
[[nodiscard]] inline std::array<ScreenPoint, 4> cornersOf(const Bounds& box) {
  return {box.low, {box.high.x, box.low.y}, box.high, {box.low.x, box.high.y}};
}

/// Holds every polygon of a frame and cuts them along lines.
class PolygonPool {
public:
  /// Forgets all polygons, and returns one that holds every pixel centre of the screen.
  ScreenPolygon reset(ScreenPoint halfSize);

  [[nodiscard]] std::span<const ScreenPoint> corners(ScreenPolygon polygon) const {
    return {corners_.data() + polygon.first, polygon.count};
  }

  /// Returns the part of `rest` where `side` is positive, and leaves the other part in `rest`. A
  /// part too thin to hold a pixel's centre comes out empty, which ends the walk in a long view.
  ScreenPolygon splitOff(ScreenPolygon& rest, ScreenFunction side) {
    return cut<true>(rest, side.a, side.b, side.c);
  }
  /// The part of `polygon` where `side` is positive.
  [[nodiscard]] ScreenPolygon clip(ScreenPolygon polygon, ScreenFunction side) {
    return cut<false>(polygon, side.a, side.b, side.c);
  }
  /// Copies a polygon from outside this pool.
  ScreenPolygon add(std::span<const ScreenPoint> corners);

  /// A position in the pool, for `compact`.
  enum class Mark : std::uint32_t {};
  [[nodiscard]] Mark mark() const { return static_cast<Mark>(used_); }
  /// Frees the polygons made since `mark`, except the `wanted`, whose handles are updated. Most are
  /// intermediate results, which would crowd the CPU's cache.
  void compact(Mark mark, std::span<ScreenPolygon* const> wanted);

  /// Appends a function for each edge that is positive on the inside.
  void appendEdges(ScreenPolygon polygon, std::vector<ScreenFunction>& sides) const;
  [[nodiscard]] double areaOf(ScreenPolygon polygon) const;
  [[nodiscard]] bool contains(ScreenPolygon polygon, ScreenPoint point) const;

private:
  /// Takes a `ScreenFunction` as three numbers, which are passed in registers.
  template <bool KeepsRest> ScreenPolygon cut(ScreenPolygon& rest, double a, double b, double c);
  [[nodiscard]] bool holdsPixelCentre(ScreenPolygon polygon) const;
  /// Makes room for this many more corners.
  void grow(std::size_t count);

  ScreenPoint firstCentre_{0};
  std::vector<ScreenPoint> corners_;
  std::uint32_t used_ = 0;     // of `corners_`, which never shrinks
  std::vector<double> values_; // of the line that is cutting, at each corner
  std::vector<ScreenPoint> moved_;
};

} // namespace adjoin
