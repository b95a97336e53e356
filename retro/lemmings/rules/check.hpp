#pragma once

#include "retro/lemmings/files/level.hpp"

namespace adjoin::retro::lemmings {

/// Warns of anything that makes a loaded level unfair or impossible.
void checkLevel(const Level& level, Diagnostics& diagnostics);

} // namespace adjoin::retro::lemmings
