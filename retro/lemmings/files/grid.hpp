#pragma once

#include "retro/common/geometry.hpp"

#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

namespace adjoin::retro::lemmings {

/// Numbered as in the files.
enum class Cell : std::uint8_t {
  Empty,
  Earth,
  OneWayRight,
  OneWayLeft,
  Steel,
  Water,
  Fire,
  Trap,
  Exit,
  Slicer,
};
inline constexpr std::size_t cellTypes = 10;

[[nodiscard]] std::string_view cellName(Cell cell);
[[nodiscard]] constexpr bool isSolid(Cell cell) {
  using enum Cell;
  return cell == Earth || cell == OneWayRight || cell == OneWayLeft || cell == Steel;
}
[[nodiscard]] constexpr bool isSoft(Cell cell) { return isSolid(cell) && cell != Cell::Steel; }

/// One value for each cell of a level, in row-major order. Reads out of bounds give `T{}`.
template <typename T> class Array2D {
public:
  Array2D() = default;
  explicit Array2D(Point size) : size_{size}, items_(static_cast<std::size_t>(size.x) * size.y) {}

  [[nodiscard]] Point size() const { return size_; }
  [[nodiscard]] bool contains(Point p) const {
    return p.x >= 0 && p.y >= 0 && p.x < size_.x && p.y < size_.y;
  }
  [[nodiscard]] T at(Point p) const { return contains(p) ? items_[indexOf(p)] : T{}; }
  /// Ignores a point that is out of bounds.
  void set(Point p, T item) {
    if (contains(p)) items_[indexOf(p)] = item;
  }
  [[nodiscard]] std::span<T> row(int y) {
    return std::span{items_}.subspan(indexOf({0, y}), size_.x);
  }
  [[nodiscard]] std::span<const T> row(int y) const {
    return all().subspan(indexOf({0, y}), size_.x);
  }
  [[nodiscard]] std::span<const T> all() const { return items_; }
  bool operator==(const Array2D&) const = default;

private:
  [[nodiscard]] std::size_t indexOf(Point p) const {
    return static_cast<std::size_t>(p.y) * size_.x + p.x;
  }

  Point size_{0};
  std::vector<T> items_;
};

using Grid = Array2D<Cell>;

/// The bounding box of each group of such cells that touch by sides or corners, from left to right.
[[nodiscard]] std::vector<Box> regionsOf(const Grid& grid, Cell cell);

/// A walker meets exits and traps this many rows above the ground that it stands on.
inline constexpr int probeHeight = 8;

/// The ground under the middle of an exit or a trap. If none is near, returns where a walker would
/// have to stand to touch the region.
[[nodiscard]] Point groundBelow(const Grid& grid, Box region);

/// Sets the empty cells of a rectangle.
void fillEmpty(Grid& grid, Box box, Cell cell);

/// A rectangle of `grid`. Cells outside `grid` are empty.
[[nodiscard]] Grid crop(const Grid& grid, Box box);

} // namespace adjoin::retro::lemmings
