#include "renderer/scene/polygon_pool.hpp"

#include <algorithm>
#include <utility>

namespace adjoin {

ScreenPolygon PolygonPool::reset(ScreenPoint halfSize) {
  // Drawn a little inside the screen's edge, nothing ever needs clipping by the driver.
  const ScreenPoint corner = halfSize - 0.25;
  firstCentre_ = 0.5 - halfSize;
  used_ = 0;
  return add(cornersOf({-corner, corner}));
}

inline bool PolygonPool::holdsPixelCentre(ScreenPolygon polygon) const {
  constexpr double slack = 1e-6;
  const auto points = corners(polygon);
  // Most polygons have a diagonal that settles it.
  const ScreenPoint diagonal = points[0] - points[2];
  if (std::min(std::abs(diagonal.x), std::abs(diagonal.y)) > 1) return true;
  const Bounds box = Bounds::around(points);
  // Counted from one pixel outside the screen, so that truncating rounds down.
  const glm::ivec2 before{box.low - firstCentre_ + (1 - slack)};
  const glm::ivec2 last{box.high - firstCentre_ + (1 + slack)};
  return before.x != last.x && before.y != last.y;
}

[[gnu::noinline]] void PolygonPool::grow(std::size_t count) {
  corners_.resize(2 * (used_ + count));
}

ScreenPolygon PolygonPool::add(std::span<const ScreenPoint> corners) {
  const auto count = static_cast<std::uint32_t>(corners.size());
  if (corners_.size() < used_ + count) grow(count);
  std::ranges::copy(corners, corners_.data() + used_);
  return {std::exchange(used_, used_ + count), count};
}

void PolygonPool::compact(Mark mark, std::span<ScreenPolygon* const> wanted) {
  const auto kept = static_cast<std::uint32_t>(mark);
  moved_.clear();
  for (ScreenPolygon* polygon : wanted) {
    if (polygon->first < kept) continue;
    const auto points = corners(*polygon);
    polygon->first = kept + moved_.size();
    for (const ScreenPoint point : points) moved_.push_back(point);
  }
  used_ = kept;
  add(moved_);
}

template <bool KeepsRest>
ScreenPolygon PolygonPool::cut(ScreenPolygon& rest, double a, double b, double c) {
  const ScreenFunction side{a, b, c};
  const ScreenPolygon whole = rest;
  // Rounding error could make every edge cross the line.
  const std::size_t room = 2 * std::size_t{whole.count};
  if (corners_.size() < used_ + 2 * room) grow(2 * room);
  if (values_.size() < whole.count) values_.resize(whole.count);
  const auto points = corners(whole);
  double* const values = values_.data();
  double lowest = 0;
  double highest = 0;
  for (std::size_t i = 0; i < points.size(); ++i) {
    values[i] = side.at(points[i]);
    lowest = std::min(lowest, values[i]);
    highest = std::max(highest, values[i]);
  }
  if (highest <= 0) return {};
  if (lowest >= 0) return std::exchange(rest, {});

  ScreenPoint* const insideStart = &corners_[used_];
  ScreenPoint* inside = insideStart;
  ScreenPoint* outside = insideStart + room;
  for (std::size_t i = 0, before = points.size() - 1; i < points.size(); before = i++) {
    if ((values[i] > 0) != (values[before] > 0)) {
      const ScreenPoint crossing =
          points[before] +
          (points[i] - points[before]) * (values[before] / (values[before] - values[i]));
      *inside++ = crossing;
      if constexpr (KeepsRest) *outside++ = crossing;
    }
    if (values[i] > 0) {
      *inside++ = points[i];
    } else if constexpr (KeepsRest) {
      *outside++ = points[i];
    }
  }
  const ScreenPolygon part{used_, static_cast<std::uint32_t>(inside - insideStart)};
  if constexpr (KeepsRest) {
    const ScreenPolygon other{static_cast<std::uint32_t>(used_ + room),
                              static_cast<std::uint32_t>(outside - insideStart - room)};
    used_ = other.first + other.count;
    rest = holdsPixelCentre(other) ? other : ScreenPolygon{};
  } else {
    used_ += part.count;
  }
  return holdsPixelCentre(part) ? part : ScreenPolygon{};
}

template ScreenPolygon PolygonPool::cut<true>(ScreenPolygon&, double, double, double);
template ScreenPolygon PolygonPool::cut<false>(ScreenPolygon&, double, double, double);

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
