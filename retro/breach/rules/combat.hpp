#pragma once

#include "retro/breach/rules/battle.hpp"

/// What weapons do, whoever holds them.
namespace adjoin::retro::breach {

/// Damages the living figure on `cell`, if there is one, by up to `maximum`.
void hit(Battle& battle, Cell cell, int maximum, BattleEvents& events);
/// Kills a figure, and destroys everything that it carries.
void kill(Battle& battle, FigureIndex who, BattleEvents& events);
/// Fires a gun, bomb or rocket. The caller checks the range and pays the cost.
void fire(Battle& battle, FigureIndex who, Kind weapon, Cell target, BattleEvents& events);

/// The cells that a rocket crosses when it is aimed at `aim`, a neighbour of `from` on the map. It
/// bursts on the last.
[[nodiscard]] std::vector<Cell> rocketFlight(const Battle& battle, Cell from, Cell aim);

} // namespace adjoin::retro::breach
