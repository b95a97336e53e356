#pragma once

#include "session/games/campaign.hpp"

namespace adjoin::lemmings {

extern const retro::Kind kind;

} // namespace adjoin::lemmings
