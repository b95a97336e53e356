#pragma once

#include "retro/breach/rules/battle.hpp"

/// Whose turn it is: choosing commandos, ending the round, and all that enemies do.
namespace adjoin::breach {

/// On the map, or waiting with nobody on the entry square.
[[nodiscard]] bool canSelect(const Battle& battle, FigureIndex who);
/// The first after `from` who can be selected, going round the squad by `step`, which is 1 or -1.
[[nodiscard]] FigureIndex nextSelectable(const Battle& battle, FigureIndex from, int step = 1);
/// Brings him in if he is waiting. `who` can be selected, or is none.
void select(Battle& battle, FigureIndex who, BattleEvents& events);

/// Ends the player's turn, and starts the enemies'.
void endTurn(Battle& battle, BattleEvents& events);
/// While an enemy is `acting`: one step or attack, or else on to the next enemy or the next round.
void advanceEnemies(Battle& battle, BattleEvents& events);
/// The rest of their turn, if it is theirs.
void finishEnemies(Battle& battle, BattleEvents& events);

} // namespace adjoin::breach
