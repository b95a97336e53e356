#include "renderer/scene/polygon_pool.hpp"

#include <algorithm>
#include <utility>

namespace adjoin {

ScreenPolygon PolygonPool::reset(ScreenPoint halfSize) {
  // Drawn a little inside the screen's edge, nothing ever needs clipping by the driver.
  const ScreenPoint corner = halfSize - 0.25;
  firstCentre_ = 0.5 - halfSize;
  corners_.clear();
  return add(cornersOf({-corner, corner}));
}

ScreenPolygon PolygonPool::addIfVisible(std::span<const ScreenPoint> corners) {
  constexpr double slack = 1e-6;
  const Bounds box = Bounds::around(corners);
  // Counted from one pixel outside the screen, so that truncating rounds down.
  const glm::ivec2 before{box.low - firstCentre_ + (1 - slack)};
  const glm::ivec2 last{box.high - firstCentre_ + (1 + slack)};
  return before.x == last.x || before.y == last.y ? ScreenPolygon{} : add(corners);
}

ScreenPolygon PolygonPool::add(std::span<const ScreenPoint> corners) {
  const auto first = static_cast<std::uint32_t>(corners_.size());
  corners_.insert(corners_.end(), corners.begin(), corners.end());
  return {first, static_cast<std::uint32_t>(corners.size())};
}

void PolygonPool::compact(Mark mark, std::span<ScreenPolygon* const> wanted) {
  const auto kept = static_cast<std::uint32_t>(mark);
  moved_.assign(corners_.begin() + kept, corners_.end());
  corners_.resize(kept);
  for (ScreenPolygon* polygon : wanted) {
    if (polygon->first >= kept)
      *polygon = add(std::span{moved_}.subspan(polygon->first - kept, polygon->count));
  }
}

template <bool KeepsRest> ScreenPolygon PolygonPool::cut(ScreenPolygon& rest, ScreenFunction side) {
  const auto whole = corners(rest);
  bool anyInside = false;
  bool anyOutside = false;
  for (const ScreenPoint corner : whole) {
    const double value = side.at(corner);
    anyInside |= value > 0;
    anyOutside |= value < 0;
  }
  if (!anyInside) return {};
  if (!anyOutside) return std::exchange(rest, {});

  const std::size_t room = 2 * whole.size();
  if (scratch_.size() < 2 * room) scratch_.resize(2 * room);
  ScreenPoint* const inside = scratch_.data();
  ScreenPoint* const outside = inside + room;
  std::size_t insideCount = 0;
  std::size_t outsideCount = 0;
  ScreenPoint previous = whole.back();
  double previousValue = side.at(previous);
  for (const ScreenPoint corner : whole) {
    const double value = side.at(corner);
    if ((value > 0) != (previousValue > 0)) {
      const ScreenPoint crossing =
          previous + (corner - previous) * (previousValue / (previousValue - value));
      inside[insideCount++] = outside[outsideCount++] = crossing;
    }
    (value > 0 ? inside[insideCount++] : outside[outsideCount++]) = corner;
    previous = corner;
    previousValue = value;
  }
  if constexpr (KeepsRest) rest = addIfVisible({outside, outsideCount});
  return addIfVisible({inside, insideCount});
}

ScreenPolygon PolygonPool::splitOff(ScreenPolygon& rest, ScreenFunction side) {
  return cut<true>(rest, side);
}
ScreenPolygon PolygonPool::clip(ScreenPolygon polygon, ScreenFunction side) {
  return cut<false>(polygon, side);
}

void PolygonPool::appendEdges(ScreenPolygon polygon, std::vector<ScreenFunction>& sides) const {
  const auto points = corners(polygon);
  for (std::size_t i = 0; i < points.size(); ++i) {
    const ScreenPoint from = points[i];
    const ScreenPoint edge = points[(i + 1) % points.size()] - from;
    if (glm::length(edge) > minEdgeLength) sides.push_back({-edge.y, edge.x, cross(from, edge)});
  }
}

double PolygonPool::areaOf(ScreenPolygon polygon) const {
  const auto points = corners(polygon);
  double twice = 0;
  for (std::size_t i = 2; i < points.size(); ++i) {
    twice += cross(points[i - 1] - points[0], points[i] - points[0]);
  }
  return twice / 2;
}

bool PolygonPool::contains(ScreenPolygon polygon, ScreenPoint point) const {
  constexpr double slack = 1e-6;
  std::vector<ScreenFunction> sides;
  if (Bounds::around(corners(polygon)).contains(point)) appendEdges(polygon, sides);
  return !sides.empty() &&
         std::ranges::all_of(sides, [&](ScreenFunction side) { return side.at(point) > -slack; });
}

} // namespace adjoin
