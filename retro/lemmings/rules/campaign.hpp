#pragma once

#include "retro/lemmings/files/level.hpp"
#include "session/games/campaign.hpp"

namespace adjoin::retro::lemmings {

extern const GameType gameType;

/// Warns of anything that makes a loaded level unfair or impossible.
void checkLevel(const Level& level, Diagnostics& diagnostics);

} // namespace adjoin::retro::lemmings
