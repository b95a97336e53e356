#pragma once

#include "retro/breach/rules/orders.hpp"
#include "retro/breach/rules/routes.hpp"

namespace adjoin::retro::breach {

/// The item that the player has chosen from the pack, to aim or to drop.
struct ItemSelection {
  std::optional<Kind> item;
  bool dropping = false;

  [[nodiscard]] bool empty() const { return !item && !dropping; }
};

/// What a click on a cell would do.
struct Intent {
  std::string text;          // describes the action, or why it is refused
  std::vector<Order> orders; // none when it would do nothing
  bool refused = false;
  std::optional<int> cost;
  std::vector<Cell> path;
  std::vector<Cell> hitCells;
};

/// `routes` are those of the selected commando.
[[nodiscard]] Intent intentAt(const Battle& battle, const Routes& routes, Cell cell,
                              ItemSelection selection);

} // namespace adjoin::retro::breach
