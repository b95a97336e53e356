#pragma once

#include "renderer/scene/camera.hpp"

namespace adjoin {

/// A depth buffer on the CPU, holding 1/depth. It culls a cutaway's hidden patches in far less time
/// than a driver takes to set up their triangles.
class DepthMap {
public:
  void clear(ScreenSize size);

  /// Whether any pixel of a convex, anticlockwise polygon is nearer than what is there. Always true
  /// once many screens' worth of pixels have been tested, which bounds the work.
  [[nodiscard]] bool isVisible(std::span<const ScreenPoint> corners, ScreenFunction inverseDepth);
  /// Like `isVisible`, and also writes the polygon's depths.
  bool insert(std::span<const ScreenPoint> corners, ScreenFunction inverseDepth);
  /// Whether that bound has been reached.
  [[nodiscard]] bool hasGivenUp() const { return pixelsLeft_ <= 0; }

private:
  /// Calls `visit` with each row's pixels and the first pixel's 1/depth, until `visit` returns
  /// false. Returns whether every row was visited.
  bool forEachRow(std::span<const ScreenPoint> corners, ScreenFunction inverseDepth, auto visit);

  ScreenSize size_;
  ScreenPoint firstCentre_{0};
  std::int64_t pixelsLeft_ = 0;
  std::vector<float> inverseDepth_;
  std::vector<int> starts_; // the current polygon's first pixel in each row
  std::vector<int> ends_;
};

} // namespace adjoin
