#pragma once

#include "retro/lemmings/files/grid.hpp"

#include <memory>

namespace adjoin::retro::lemmings {

enum class Facing : std::int8_t { Left = -1, Right = 1 };

/// -1 or 1.
[[nodiscard]] constexpr int signOf(Facing facing) { return static_cast<int>(facing); }
[[nodiscard]] constexpr Facing opposite(Facing facing) {
  return static_cast<Facing>(-signOf(facing));
}

/// A mark that a blocker leaves in a cell. It turns back walkers who face the named way.
enum class BlockerMark : std::uint8_t { None, AgainstRight, AgainstLeft };

[[nodiscard]] constexpr BlockerMark markAgainst(Facing facing) {
  return facing == Facing::Right ? BlockerMark::AgainstRight : BlockerMark::AgainstLeft;
}

/// Whether a basher or miner with this facing can cut through the cell.
[[nodiscard]] constexpr bool isCuttable(Cell cell, Facing facing) {
  return cell == Cell::Earth ||
         cell == (facing == Facing::Right ? Cell::OneWayRight : Cell::OneWayLeft);
}

/// A cell's state during play.
struct TerrainCell {
  Cell cell : 4 = Cell::Empty;
  BlockerMark mark : 2 = BlockerMark::None;
  bool isStep : 1 = false; // earth that a builder laid
};

enum class Hole : std::uint8_t {
  Dig,
  Bash,
  Mine,
  Blast,
  SpectrumDig,
  SpectrumBash,
  SpectrumMine,
  SpectrumBlast
};

/// The grid as lemmings change it. The cells are copy-on-write, so snapshots are cheap.
class Terrain {
public:
  explicit Terrain(const Grid& grid);

  [[nodiscard]] const Array2D<TerrainCell>& ground() const { return *ground_; }
  [[nodiscard]] Cell at(Point p) const { return ground_->at(p).cell; }
  [[nodiscard]] BlockerMark markAt(Point p) const { return ground_->at(p).mark; }

  /// Empties the soft cells under the mask of a lemming whose box is at `corner`.
  void cut(Hole hole, Point corner, Facing facing);
  /// Fills only empty cells and those of `alsoFills`.
  void layStep(Point corner, Facing facing, Cell alsoFills = Cell::Empty);
  void setMark(Point p, BlockerMark mark);

private:
  Array2D<TerrainCell>& writable();

  std::shared_ptr<Array2D<TerrainCell>> ground_;
};

} // namespace adjoin::retro::lemmings
