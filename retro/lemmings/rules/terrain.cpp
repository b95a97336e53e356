#include "retro/lemmings/rules/terrain.hpp"

#include "retro/lemmings/files/level.hpp"

#include <algorithm>

namespace adjoin::retro::lemmings {
namespace {

/// Inclusive rows and columns of a lemming's box, as it faces right.
struct MaskRect {
  int top, bottom, left, right;
};

constexpr std::array digMask{MaskRect{14, 14, 3, 10}};
constexpr auto bashMask =
    std::to_array<MaskRect>({{7, 7, 5, 13}, {8, 8, 5, 14}, {9, 14, 5, 15}, {15, 15, 5, 14}});
constexpr auto mineMask = std::to_array<MaskRect>(
    {{4, 4, 3, 11}, {5, 5, 3, 12}, {6, 13, 3, 13}, {14, 14, 6, 12}, {15, 15, 6, 11}});
constexpr auto blastMask = std::to_array<MaskRect>({{2, 2, 5, 10},
                                                    {3, 3, 4, 11},
                                                    {4, 5, 3, 12},
                                                    {6, 7, 2, 13},
                                                    {8, 11, 1, 14},
                                                    {12, 17, 0, 15},
                                                    {18, 20, 1, 14},
                                                    {21, 21, 2, 13},
                                                    {22, 22, 3, 12},
                                                    {23, 23, 5, 10}});
constexpr MaskRect stairStep{15, 15, 7, 12};

/// In the order of Hole.
constexpr std::array<std::span<const MaskRect>, 4> masks{digMask, bashMask, mineMask, blastMask};

template <typename Change>
void changeRect(Array2D<TerrainCell>& cells, MaskRect rect, Point corner, Facing facing,
                Change change) {
  for (int row = rect.top; row <= rect.bottom; ++row) {
    for (int column = rect.left; column <= rect.right; ++column) {
      const Point here =
          corner + Point{facing == Facing::Right ? column : lemmingSide - 1 - column, row};
      cells.set(here, change(cells.at(here)));
    }
  }
}

} // namespace

Terrain::Terrain(const Grid& grid) : ground_{std::make_shared<Array2D<TerrainCell>>(grid.size())} {
  for (int y = 0; y < grid.size().y; ++y) {
    std::ranges::transform(grid.row(y), ground_->row(y).begin(),
                           [](Cell cell) { return TerrainCell{cell}; });
  }
}

void Terrain::cut(Hole hole, Point corner, Facing facing) {
  if (hole == Hole::Dig) facing = Facing::Right; // the dig mask is asymmetric but never mirrored
  for (const MaskRect rect : masks.at(static_cast<std::size_t>(hole))) {
    changeRect(writable(), rect, corner, facing, [](TerrainCell ground) {
      return isSoft(ground.cell) ? TerrainCell{Cell::Empty, ground.mark} : ground;
    });
  }
}

void Terrain::layStep(Point corner, Facing facing) {
  changeRect(writable(), stairStep, corner, facing, [](TerrainCell ground) {
    return ground.cell == Cell::Empty ? TerrainCell{Cell::Earth, ground.mark, true} : ground;
  });
}

void Terrain::setMark(Point p, BlockerMark mark) {
  TerrainCell ground = ground_->at(p);
  ground.mark = mark;
  writable().set(p, ground);
}

Array2D<TerrainCell>& Terrain::writable() {
  if (ground_.use_count() > 1) ground_ = std::make_shared<Array2D<TerrainCell>>(*ground_);
  return *ground_;
}

} // namespace adjoin::retro::lemmings
