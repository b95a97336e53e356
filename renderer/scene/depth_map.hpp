#pragma once

#include "renderer/scene/camera.hpp"

namespace adjoin {

/// How near the nearest surface so far is at each pixel. It finds the hidden patches of a cutaway
/// for far less than a driver takes to set up their triangles.
class DepthMap {
public:
  void clear(ScreenSize size);

  /// Whether any pixel of a convex, anticlockwise polygon is nearer than what is there. It is also
  /// true once the screen has been gone over many times, which bounds the work.
  [[nodiscard]] bool isVisible(std::span<const ScreenPoint> corners, ScreenFunction inverseDepth);
  /// The same, and from now on the polygon hides what is behind it.
  bool insert(std::span<const ScreenPoint> corners, ScreenFunction inverseDepth);

private:
  /// Calls `visit` with each row's pixels and the nearness of the first, until it returns false.
  /// Returns whether it went through all.
  bool forEachRow(std::span<const ScreenPoint> corners, ScreenFunction inverseDepth, auto visit);

  ScreenSize size_;
  ScreenPoint firstCentre_{0};
  std::int64_t pixelsLeft_ = 0;
  std::vector<float> inverseDepth_;
  std::vector<int> starts_; // for each row, of the polygon at hand
  std::vector<int> ends_;
};

} // namespace adjoin
