#include "renderer/scene/depth_map.hpp"

#include <algorithm>

namespace adjoin {
namespace {

/// The first of `count` pixels whose centre is at or past `place`.
int firstPixelFrom(double place, int count) {
  return count - static_cast<int>(count - std::clamp<double>(place, 0, count));
}

} // namespace

void DepthMap::clear(ScreenSize size) {
  constexpr std::int64_t maxScreens = 32;
  size_ = size;
  firstCentre_ = 0.5 - ScreenPoint{size.width, size.height} / 2.0;
  inverseDepth_.assign(static_cast<std::size_t>(size.width) * size.height, 0);
  pixelsLeft_ = maxScreens * std::ssize(inverseDepth_);
  starts_.resize(size.height);
  ends_.resize(size.height);
}

bool DepthMap::forEachRow(std::span<const ScreenPoint> corners, ScreenFunction inverseDepth,
                          auto visit) {
  if (hasGivenUp()) return false;
  ScreenPoint from = corners.back() - firstCentre_;
  int fromRow = firstPixelFrom(from.y, size_.height);
  int lowest = fromRow;
  int highest = fromRow;
  for (const ScreenPoint corner : corners) {
    const ScreenPoint to = corner - firstCentre_;
    const int toRow = firstPixelFrom(to.y, size_.height);
    if (toRow != fromRow) {
      const double slope = (to.x - from.x) / (to.y - from.y);
      auto& side = toRow > fromRow ? ends_ : starts_;
      for (int row = std::min(fromRow, toRow); row < std::max(fromRow, toRow); ++row)
        side[row] = firstPixelFrom(from.x + (row - from.y) * slope, size_.width);
    }
    lowest = std::min(lowest, toRow);
    highest = std::max(highest, toRow);
    from = to;
    fromRow = toRow;
  }

  for (int row = lowest; row < highest; ++row) {
    const int start = starts_[row];
    const int count = ends_[row] - start;
    if (count <= 0) continue;
    pixelsLeft_ -= count;
    const auto pixels = std::span{inverseDepth_}.subspan(
        static_cast<std::size_t>(row) * size_.width + start, count);
    if (!visit(pixels, static_cast<float>(inverseDepth.at(firstCentre_ + ScreenPoint{start, row}))))
      return false;
  }
  return true;
}

// The loops over a row have no branches, so that the compiler can vectorise them.

bool DepthMap::isVisible(std::span<const ScreenPoint> corners, ScreenFunction inverseDepth) {
  const auto step = static_cast<float>(inverseDepth.a);
  return !forEachRow(corners, inverseDepth, [&](std::span<const float> pixels, float first) {
    int nearerPixels = 0;
    const auto count = static_cast<int>(pixels.size());
    for (int i = 0; i < count; ++i)
      nearerPixels += static_cast<int>(first + step * static_cast<float>(i) > pixels[i]);
    return nearerPixels == 0;
  });
}

bool DepthMap::insert(std::span<const ScreenPoint> corners, ScreenFunction inverseDepth) {
  const auto step = static_cast<float>(inverseDepth.a);
  int nearerPixels = 0;
  const bool isKnown = forEachRow(corners, inverseDepth, [&](std::span<float> pixels, float first) {
    const auto count = static_cast<int>(pixels.size());
    for (int i = 0; i < count; ++i) {
      const float here = first + step * static_cast<float>(i);
      const float before = pixels[i];
      nearerPixels += static_cast<int>(here > before);
      pixels[i] = here > before ? here : before;
    }
    return true;
  });
  return nearerPixels != 0 || !isKnown;
}

} // namespace adjoin
