#pragma once

#include "session/games/campaign.hpp"

namespace adjoin::retro::lemmings {

extern const GameType gameType;

} // namespace adjoin::retro::lemmings
