#include "retro/lemmings/files/grid.hpp"

#include <glm/common.hpp>

#include <algorithm>
#include <array>

namespace adjoin::retro::lemmings {
namespace {

/// Flood-fills the region around `start` with empty cells, and returns its bounding box.
Region takeRegion(Grid& grid, Point start) {
  const Cell cell = grid.at(start);
  Region region{start, start};
  grid.set(start, Cell::Empty);
  for (std::vector open{start}; !open.empty();) {
    const Point here = open.back();
    open.pop_back();
    region = {glm::min(region.first, here), glm::max(region.last, here)};
    for (int i = 0; i < 9; ++i) {
      const Point next = here + Point{i % 3 - 1, i / 3 - 1};
      if (grid.at(next) != cell) continue;
      grid.set(next, Cell::Empty);
      open.push_back(next);
    }
  }
  return region;
}

} // namespace

std::string_view cellName(Cell cell) {
  constexpr std::array<std::string_view, cellTypes> names{
      "empty", "earth", "one-way-right", "one-way-left", "steel",
      "water", "fire",  "trap",          "exit",         "slicer"};
  return names.at(static_cast<std::size_t>(cell));
}

std::vector<Region> regionsOf(const Grid& grid, Cell cell) {
  Grid unseen = grid;
  std::vector<Region> regions;
  for (int y = 0; y < grid.size().y; ++y) {
    const auto row = unseen.row(y);
    for (auto at = row.begin(); (at = std::find(at, row.end(), cell)) != row.end(); ++at) {
      regions.push_back(takeRegion(unseen, {at - row.begin(), y}));
    }
  }
  std::ranges::stable_sort(regions, {}, [](const Region& region) { return region.first.x; });
  return regions;
}

Point groundBelow(const Grid& grid, Region region) {
  constexpr int maxDistance = 2 * probeHeight;
  const Point bottom{region.centre().x, region.last.y};
  for (int drop = 1; drop <= maxDistance; ++drop) {
    if (isSolid(grid.at(bottom + Point{0, drop}))) return bottom + Point{0, drop};
  }
  return bottom + Point{0, region.size().y < probeHeight ? probeHeight : 1};
}

Grid crop(const Grid& grid, Point corner, Point size) {
  Grid part{size};
  for (int y = 0; y < size.y; ++y) {
    for (int x = 0; x < size.x; ++x) part.set({x, y}, grid.at(corner + Point{x, y}));
  }
  return part;
}

} // namespace adjoin::retro::lemmings
