#pragma once

#include "session/games/campaign.hpp"

namespace adjoin::lemmings {

extern const retro::GameType gameType;

} // namespace adjoin::lemmings
