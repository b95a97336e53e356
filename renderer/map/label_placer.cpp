#include "renderer/map/label_placer.hpp"

#include <algorithm>

namespace adjoin {
namespace {

constexpr double cellPixels = 3;

} // namespace

LabelPlacer::LabelPlacer(MapPixel pictureSize)
    : cells_{glm::max(pictureSize / cellPixels, 0.0)},
      isTaken_(static_cast<std::size_t>(cells_.x) * cells_.y) {}

bool LabelPlacer::take(MapPixel topLeft, MapPixel size) {
  const MapPixel first = glm::floor(topLeft / cellPixels);
  const MapPixel end = glm::ceil((topLeft + size) / cellPixels);
  if (first.x < 0 || first.y < 0 || end.x > cells_.x || end.y > cells_.y) return false;
  const auto rowAt = [&](int y) {
    return isTaken_.begin() + std::ptrdiff_t{y} * cells_.x + static_cast<int>(first.x);
  };
  const auto width = static_cast<int>(end.x - first.x);
  for (auto y = static_cast<int>(first.y); y < end.y; ++y) {
    if (std::find(rowAt(y), rowAt(y) + width, true) != rowAt(y) + width) return false;
  }
  for (auto y = static_cast<int>(first.y); y < end.y; ++y) std::fill_n(rowAt(y), width, true);
  return true;
}

std::optional<MapPixel> LabelPlacer::takeBeside(MapPixel anchor, MapPixel size, double gap) {
  gap += cellPixels;
  const double right = anchor.x + gap;
  const double left = anchor.x - gap - size.x;
  // The middle is pushed sideways where the picture's edge would cut it.
  const double middle =
      std::max(std::min(anchor.x - size.x / 2, cells_.x * cellPixels - size.x), 0.0);
  const double level = anchor.y - size.y / 2;
  const double above = anchor.y - gap - size.y;
  const double below = anchor.y + gap;
  for (const MapPixel corner :
       {MapPixel{right, level}, {left, level}, {middle, above}, {middle, below}}) {
    if (take(corner, size)) return corner;
  }
  return std::nullopt;
}

} // namespace adjoin
