#pragma once

#include <glm/common.hpp>
#include <glm/vec2.hpp>

#include <ranges>

namespace adjoin::retro {

using Point = glm::ivec2; // rightwards and down

struct Box {
  Point corner{0};
  Point size{0};

  [[nodiscard]] Point end() const { return corner + size; }
  [[nodiscard]] Point centre() const { return corner + size / 2; }
  [[nodiscard]] Box inset(int margin) const { return {corner + margin, size - 2 * margin}; }
  [[nodiscard]] Box intersect(Box other) const {
    const Point low = glm::max(corner, other.corner);
    const Point high = glm::min(end(), other.end());
    return high.x > low.x && high.y > low.y ? Box{low, high - low} : Box{};
  }
  [[nodiscard]] bool contains(Point p) const {
    return p.x >= corner.x && p.y >= corner.y && p.x < end().x && p.y < end().y;
  }
};

/// Every point of `box`, row by row.
[[nodiscard]] inline auto pointsIn(Box box) {
  return std::views::iota(0, box.size.x * box.size.y) | std::views::transform([box](int i) {
           return box.corner + Point{i % box.size.x, i / box.size.x};
         });
}

} // namespace adjoin::retro
