#pragma once

#include "renderer/map/map_view.hpp"

#include <vector>

namespace adjoin {

/// Finds room for labels in a picture, first come first served, so that none overprints another.
class LabelPlacer {
public:
  explicit LabelPlacer(MapPixel pictureSize);

  /// Takes a rectangle if it is free and wholly in the picture. Returns whether it did.
  bool take(MapPixel topLeft, MapPixel size);
  /// Takes a place near `anchor` that leaves `gap` free round it. Returns its top left corner.
  [[nodiscard]] std::optional<MapPixel> takeBeside(MapPixel anchor, MapPixel size, double gap);

private:
  glm::ivec2 cells_;
  std::vector<bool> isTaken_;
};

} // namespace adjoin
