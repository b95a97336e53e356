#pragma once

#include "retro/breach/rules/battle.hpp"

#include <bitset>

namespace adjoin::retro::breach {

enum class TravelMode : bool {
  Walking,   // with doors, lifts and transporters
  Equipment, // also through blastable terrain or over water, if the level has the items
};

/// Where the squad can get to from the entry square.
class ReachableCells {
public:
  ReachableCells(const Battle& battle, TravelMode mode);

  [[nodiscard]] bool canStandOn(Cell cell) const { return cell.onMap() && cells_[cell.slot()]; }
  [[nodiscard]] bool canTakeFrom(Cell cell) const;
  [[nodiscard]] bool canAimAt(Cell cell) const;

private:
  const Battle* battle_;
  std::bitset<cellCount> cells_;
};

} // namespace adjoin::retro::breach
