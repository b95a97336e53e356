#include "retro/lemmings/files/grid.hpp"

#include <glm/common.hpp>

#include <algorithm>
#include <array>

namespace adjoin::retro::lemmings {
namespace {

/// Flood-fills the region around `start` with empty cells, and returns its bounding box.
Box takeRegion(Grid& grid, Point start) {
  const Cell cell = grid.at(start);
  Point first = start;
  Point last = start;
  grid.set(start, Cell::Empty);
  for (std::vector open{start}; !open.empty();) {
    const Point here = open.back();
    open.pop_back();
    first = glm::min(first, here);
    last = glm::max(last, here);
    for (const Point next : pointsIn({here - 1, {3, 3}})) {
      if (grid.at(next) != cell) continue;
      grid.set(next, Cell::Empty);
      open.push_back(next);
    }
  }
  return {first, last - first + 1};
}

} // namespace

std::string_view cellName(Cell cell) {
  constexpr std::array<std::string_view, cellTypes> names{
      "empty", "earth", "one-way-right", "one-way-left", "steel",
      "water", "fire",  "trap",          "exit",         "slicer"};
  return names.at(static_cast<std::size_t>(cell));
}

std::vector<Box> regionsOf(const Grid& grid, Cell cell) {
  Grid unseen = grid;
  std::vector<Box> regions;
  for (int y = 0; y < grid.size().y; ++y) {
    const auto row = unseen.row(y);
    for (auto at = row.begin(); (at = std::find(at, row.end(), cell)) != row.end(); ++at) {
      regions.push_back(takeRegion(unseen, {at - row.begin(), y}));
    }
  }
  std::ranges::stable_sort(regions, {}, [](const Box& region) { return region.corner.x; });
  return regions;
}

Point groundBelow(const Grid& grid, Box region) {
  constexpr int maxDistance = 2 * probeHeight;
  const Point bottom{region.centre().x, region.end().y - 1};
  for (int drop = 1; drop <= maxDistance; ++drop) {
    if (isSolid(grid.at(bottom + Point{0, drop}))) return bottom + Point{0, drop};
  }
  return bottom + Point{0, region.size.y < probeHeight ? probeHeight : 1};
}

void fillEmpty(Grid& grid, Box box, Cell cell) {
  for (const Point p : pointsIn(box)) {
    if (grid.at(p) == Cell::Empty) grid.set(p, cell);
  }
}

Grid crop(const Grid& grid, Box box) {
  Grid part{box.size};
  for (const Point p : pointsIn(box)) part.set(p - box.corner, grid.at(p));
  return part;
}

} // namespace adjoin::retro::lemmings
