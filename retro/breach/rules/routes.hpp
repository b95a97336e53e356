#pragma once

#include "retro/breach/rules/battle.hpp"

#include <climits>

namespace adjoin::retro::breach {

/// A commando's cheapest paths to the cells of his floor. Paths avoid the figures that the squad
/// can see, and enter a transporter's pad only as their last cell.
class Routes {
public:
  /// Searches no further than `maxCost` MP.
  Routes(const Battle& battle, const Figure& walker, int maxCost = INT_MAX);

  /// The cost in MP, or nothing when there is no path.
  [[nodiscard]] std::optional<int> costTo(Cell cell) const;
  /// The cells that the commando enters, in order. Empty when there is no path.
  [[nodiscard]] std::vector<Cell> pathTo(Cell cell) const;

private:
  struct Node {
    int cost = INT_MAX;
    int diagonals = 0; // breaks ties in favour of straighter paths
    int previous = -1;
  };

  Cell start_;
  std::vector<Node> nodes_;
};

} // namespace adjoin::retro::breach
