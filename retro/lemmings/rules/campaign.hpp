#pragma once

#include "retro/lemmings/files/level.hpp"
#include "session/games/campaign.hpp"

namespace adjoin::retro::lemmings {

extern const GameType gameType;

/// Whether a Spectrum level's home stands on the ground only as release 0.2.0 read it, which took
/// the position for its door's foot.
[[nodiscard]] bool hasOldHome(const Level& level);

/// Warns of anything that makes a loaded level unfair or impossible.
void checkLevel(const Level& level, Diagnostics& diagnostics);

} // namespace adjoin::retro::lemmings
