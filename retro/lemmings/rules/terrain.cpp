#include "retro/lemmings/rules/terrain.hpp"

#include "retro/lemmings/files/level.hpp"

#include <algorithm>

namespace adjoin::lemmings {
namespace {

/// Inclusive rows and columns of a lemming's box, as it faces right.
struct Band {
  int top, bottom, left, right;
};

constexpr std::array digMask{Band{14, 14, 3, 10}};
constexpr auto bashMask =
    std::to_array<Band>({{7, 7, 5, 13}, {8, 8, 5, 14}, {9, 14, 5, 15}, {15, 15, 5, 14}});
constexpr auto mineMask = std::to_array<Band>(
    {{4, 4, 3, 11}, {5, 5, 3, 12}, {6, 13, 3, 13}, {14, 14, 6, 12}, {15, 15, 6, 11}});
constexpr auto blastMask = std::to_array<Band>({{2, 2, 5, 10},
                                                {3, 3, 4, 11},
                                                {4, 5, 3, 12},
                                                {6, 7, 2, 13},
                                                {8, 11, 1, 14},
                                                {12, 17, 0, 15},
                                                {18, 20, 1, 14},
                                                {21, 21, 2, 13},
                                                {22, 22, 3, 12},
                                                {23, 23, 5, 10}});
constexpr Band stairStep{15, 15, 7, 12};

/// In the order of Hole.
constexpr std::array<std::span<const Band>, 4> masks{digMask, bashMask, mineMask, blastMask};

template <typename Change>
void changeBand(Plane<Ground>& plane, Band band, Point corner, Facing facing, Change change) {
  for (int row = band.top; row <= band.bottom; ++row) {
    for (int column = band.left; column <= band.right; ++column) {
      const Point here =
          corner + Point{facing == Facing::Right ? column : lemmingSide - 1 - column, row};
      plane.set(here, change(plane.at(here)));
    }
  }
}

} // namespace

Terrain::Terrain(const Grid& grid) : ground_{std::make_shared<Plane<Ground>>(grid.size())} {
  for (int y = 0; y < grid.size().y; ++y) {
    std::ranges::transform(grid.row(y), ground_->row(y).begin(),
                           [](Cell cell) { return Ground{cell}; });
  }
}

void Terrain::cut(Hole hole, Point corner, Facing facing) {
  if (hole == Hole::Dig) facing = Facing::Right; // lopsided, yet never mirrored
  for (const Band band : masks.at(static_cast<std::size_t>(hole))) {
    changeBand(writable(), band, corner, facing, [](Ground ground) {
      return isSoft(ground.cell) ? Ground{Cell::Empty, ground.mark} : ground;
    });
  }
}

void Terrain::layStep(Point corner, Facing facing) {
  changeBand(writable(), stairStep, corner, facing, [](Ground ground) {
    return ground.cell == Cell::Empty ? Ground{Cell::Earth, ground.mark, true} : ground;
  });
}

void Terrain::setMark(Point p, Mark mark) {
  Ground ground = ground_->at(p);
  ground.mark = mark;
  writable().set(p, ground);
}

Plane<Ground>& Terrain::writable() {
  if (ground_.use_count() > 1) ground_ = std::make_shared<Plane<Ground>>(*ground_);
  return *ground_;
}

} // namespace adjoin::lemmings
