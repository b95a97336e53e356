#pragma once

#include "retro/breach/rules/orders.hpp"
#include "retro/breach/rules/routes.hpp"

namespace adjoin::breach {

/// What the player has taken from the pack, to aim or to put down.
struct ItemSelection {
  std::optional<Kind> item;
  bool dropping = false;

  [[nodiscard]] bool empty() const { return !item && !dropping; }
};

/// What a click on a cell would do.
struct Intent {
  std::string text;          // what, or why not
  std::vector<Order> orders; // none when it would do nothing
  bool refused = false;
  std::optional<int> cost;
  std::vector<Cell> path;
  std::vector<Cell> hitCells;
};

/// `routes` are those of the selected commando.
[[nodiscard]] Intent intentAt(const Battle& battle, const Routes& routes, Cell cell,
                              ItemSelection selection);
/// With a capital letter.
[[nodiscard]] std::string capitalised(std::string_view text);

} // namespace adjoin::breach
