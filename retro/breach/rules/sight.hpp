#pragma once

#include "retro/breach/rules/battle.hpp"

namespace adjoin::retro::breach {

/// Whether nothing blocks sight and gunfire between two cells of one floor. The test is symmetric.
/// Under the port's rules nothing blocks.
[[nodiscard]] bool inSight(const Battle& battle, Cell a, Cell b);
/// Whether any commando has the cell in sight. Under the port's rules, every cell is seen.
[[nodiscard]] bool seenBySquad(const Battle& battle, Cell cell);
/// Whether the selected commando stands in smoke, so that the player sees nothing but him.
[[nodiscard]] bool blinded(const Battle& battle);

} // namespace adjoin::retro::breach
