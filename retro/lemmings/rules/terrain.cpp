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

// The Spectrum cuts a stroke of a basher or miner in parts, over a few steps. These are the sums.
constexpr std::array spectrumDigMask{MaskRect{16, 16, 4, 12}};
constexpr auto spectrumBashMask =
    std::to_array<MaskRect>({{7, 7, 3, 13}, {8, 15, 3, 14}, {9, 14, 15, 15}});
constexpr auto spectrumMineMask = std::to_array<MaskRect>({{4, 4, 3, 13},
                                                           {5, 5, 2, 14},
                                                           {6, 8, 1, 15},
                                                           {9, 9, 6, 15},
                                                           {10, 10, 7, 15},
                                                           {11, 14, 8, 15},
                                                           {15, 15, 8, 14},
                                                           {16, 16, 10, 13}});
constexpr auto spectrumBlastMask = std::to_array<MaskRect>({{6, 6, 4, 8},
                                                            {7, 7, 3, 11},
                                                            {8, 8, 2, 12},
                                                            {9, 18, 1, 13},
                                                            {11, 17, 0, 14},
                                                            {19, 19, 2, 13},
                                                            {20, 20, 3, 12},
                                                            {21, 21, 5, 10}});

/// Facing left, a mask's column is this number minus the column. Nothing leaves the mask as it is.
using Mirroring = std::optional<int>;
constexpr int acrossBox = lemmingSide - 1;

/// In the order of Hole.
constexpr auto masks = std::to_array<std::pair<std::span<const MaskRect>, Mirroring>>(
    {{digMask, {}},
     {bashMask, acrossBox},
     {mineMask, acrossBox},
     {blastMask, {}},
     {spectrumDigMask, {}},
     {spectrumBashMask, acrossBox + 1},
     {spectrumMineMask, acrossBox - 1},
     {spectrumBlastMask, {}}});

template <typename Change>
void changeRect(Array2D<TerrainCell>& cells, MaskRect rect, Mirroring mirroring, Point corner,
                Facing facing, Change change) {
  for (int row = rect.top; row <= rect.bottom; ++row) {
    for (int column = rect.left; column <= rect.right; ++column) {
      const Point here =
          corner + Point{mirroring && facing == Facing::Left ? *mirroring - column : column, row};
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
  const auto& [rects, mirroring] = masks.at(static_cast<std::size_t>(hole));
  for (const MaskRect rect : rects) {
    changeRect(writable(), rect, mirroring, corner, facing, [](TerrainCell ground) {
      return isSoft(ground.cell) ? TerrainCell{Cell::Empty, ground.mark} : ground;
    });
  }
}

void Terrain::layStep(Point corner, Facing facing, Cell alsoFills) {
  changeRect(writable(), stairStep, acrossBox, corner, facing, [&](TerrainCell ground) {
    return ground.cell == Cell::Empty || ground.cell == alsoFills
               ? TerrainCell{Cell::Earth, ground.mark, true}
               : ground;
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
