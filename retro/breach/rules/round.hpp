#pragma once

#include "retro/breach/rules/battle.hpp"

/// Whose turn it is: choosing commandos, ending the round, and all that enemies do.
namespace adjoin::retro::breach {

/// Whether `who` is a commando on the map, or waiting while the entry square is clear.
[[nodiscard]] bool canSelect(const Battle& battle, FigureIndex who);
/// The next selectable commando after `from`, wrapping round the squad. `step` is 1 or -1.
[[nodiscard]] FigureIndex nextSelectable(const Battle& battle, FigureIndex from, int step = 1);
/// Selects `who`, and brings a waiting commando onto the map. `who` must be selectable, or none.
void select(Battle& battle, FigureIndex who, BattleEvents& events);

/// Ends the player's turn, and starts the enemies'.
void endTurn(Battle& battle, BattleEvents& events);
/// Runs one step or attack of the `acting` enemy, or moves on to the next enemy or round.
void advanceEnemies(Battle& battle, BattleEvents& events);
/// Runs the rest of the enemies' turn, if it is in progress.
void finishEnemies(Battle& battle, BattleEvents& events);

} // namespace adjoin::retro::breach
