#include "renderer/scene/outlines.hpp"

#include <algorithm>
#include <utility>

namespace adjoin {

Outline Outlines::reset(ScreenPoint halfSize) {
  // Drawn a little inside the screen's edge, nothing ever needs clipping by the driver.
  const ScreenPoint corner = halfSize - 0.25;
  firstCentre_ = 0.5 - halfSize;
  corners_.clear();
  return add(cornersOf({-corner, corner}));
}

Outline Outlines::keep(std::span<const ScreenPoint> corners) {
  constexpr double slack = 1e-6;
  const Bounds box = Bounds::around(corners);
  // Counted from one pixel outside the screen, so that truncating rounds down.
  const glm::ivec2 before{box.low - firstCentre_ + (1 - slack)};
  const glm::ivec2 last{box.high - firstCentre_ + (1 + slack)};
  return before.x == last.x || before.y == last.y ? Outline{} : add(corners);
}

Outline Outlines::add(std::span<const ScreenPoint> corners) {
  const auto first = static_cast<std::uint32_t>(corners_.size());
  corners_.insert(corners_.end(), corners.begin(), corners.end());
  return {first, static_cast<std::uint32_t>(corners.size())};
}

void Outlines::sweep(Mark mark, std::span<Outline* const> wanted) {
  const auto kept = static_cast<std::uint32_t>(mark);
  sweepings_.assign(corners_.begin() + kept, corners_.end());
  corners_.resize(kept);
  for (Outline* outline : wanted) {
    if (outline->first >= kept)
      *outline = add(std::span{sweepings_}.subspan(outline->first - kept, outline->count));
  }
}

template <bool KeepsRest> Outline Outlines::cut(Outline& rest, ScreenFunction side) {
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
  if constexpr (KeepsRest) rest = keep({outside, outsideCount});
  return keep({inside, insideCount});
}

Outline Outlines::takeFrom(Outline& rest, ScreenFunction side) { return cut<true>(rest, side); }
Outline Outlines::within(Outline outline, ScreenFunction side) { return cut<false>(outline, side); }

void Outlines::appendSides(Outline outline, std::vector<ScreenFunction>& sides) const {
  const auto points = corners(outline);
  for (std::size_t i = 0; i < points.size(); ++i) {
    const ScreenPoint from = points[i];
    const ScreenPoint edge = points[(i + 1) % points.size()] - from;
    if (glm::length(edge) > shortestEdge) sides.push_back({-edge.y, edge.x, cross(from, edge)});
  }
}

double Outlines::areaOf(Outline outline) const {
  const auto points = corners(outline);
  double twice = 0;
  for (std::size_t i = 2; i < points.size(); ++i) {
    twice += cross(points[i - 1] - points[0], points[i] - points[0]);
  }
  return twice / 2;
}

bool Outlines::contains(Outline outline, ScreenPoint point) const {
  constexpr double slack = 1e-6;
  std::vector<ScreenFunction> sides;
  if (Bounds::around(corners(outline)).contains(point)) appendSides(outline, sides);
  return !sides.empty() &&
         std::ranges::all_of(sides, [&](ScreenFunction side) { return side.at(point) > -slack; });
}

} // namespace adjoin
