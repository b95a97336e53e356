#pragma once

#include "retro/breach/rules/battle.hpp"

#include <climits>

namespace adjoin::breach {

/// The cheapest ways for a commando to reach the cells of his floor. They go round the figures that
/// the squad can see, and touch a transporter's pad only at their end.
class Routes {
public:
  /// Looks no further than `mostCost` MP.
  Routes(const Battle& battle, const Figure& walker, int maxCost = INT_MAX);

  /// Nothing when there is no way.
  [[nodiscard]] std::optional<int> costTo(Cell cell) const;
  /// Each cell that he enters, in order. Empty when there is no way.
  [[nodiscard]] std::vector<Cell> pathTo(Cell cell) const;

private:
  struct Node {
    int cost = INT_MAX;
    int diagonals = 0; // the fewer the straighter, which settles ties
    int previous = -1;
  };

  Cell start_;
  std::vector<Node> nodes_;
};

} // namespace adjoin::breach
