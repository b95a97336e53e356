#pragma once

#include "world/retro/campaign.hpp"

namespace adjoin::lemmings {

extern const retro::Kind kind;

} // namespace adjoin::lemmings
