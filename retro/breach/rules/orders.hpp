#pragma once

#include "retro/breach/rules/battle.hpp"
#include "script/commands/tokens.hpp"

/// Everything that the player can do.
namespace adjoin::retro::breach {

enum class Verb : std::uint8_t {
  Rules,
  Select,
  Move,
  Use,
  Take,
  Drop,
  Door,
  Lift,
  Beam,
  End,
  Skip,
  Abort,
};
inline constexpr std::array<std::string_view, 12> verbs{"rules", "select", "move", "use",
                                                        "take",  "drop",   "door", "lift",
                                                        "beam",  "end",    "skip", "abort"};

/// A player's command. Each verb reads only the fields that it needs.
struct Order {
  Verb verb = Verb::Skip;
  std::optional<Cell> target; // on the selected commando's floor; his own cell when there is none
  std::optional<Kind> item;
  FigureIndex who;
  Rules rules = Rules::Full;
};

/// `floor` is that of the selected commando. Throws CommandError.
[[nodiscard]] Order parseOrder(Verb verb, Tokens& words, int floor);
/// The command text that parses to `order`.
[[nodiscard]] std::string commandFor(const Order& order);

/// Why `order` is not allowed in the player's turn, or nothing when it is allowed.
[[nodiscard]] std::optional<std::string> refusal(const Battle& battle, const Order& order);
/// Executes an order for which `refusal` returned nothing.
void executeOrder(Battle& battle, const Order& order, BattleEvents& events);

} // namespace adjoin::retro::breach
