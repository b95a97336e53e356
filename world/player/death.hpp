#pragma once

#include "world/inf/tick_context.hpp"

/// The player has no health, so only what takes a full health bar in one go kills.
namespace adjoin {

/// Call after each move. Reports a death, or else keeps `lastSafeMoment` up to date.
/// `landingSpeed` is how fast the feet met the floor of `floorSector` in this tick.
void checkForDeath(TickContext& context, SectorIndex floorSector, double landingSpeed);
/// Call after a command has put the player in a new place.
void revivePlayer(World& world);

/// "a long fall".
[[nodiscard]] std::string describe(DeathCause cause);

} // namespace adjoin
