#pragma once

#include "retro/lemmings/files/level.hpp"

namespace adjoin::lemmings {

/// Warns of anything that makes a loaded level unfair or impossible.
void checkLevel(const Level& level, Diagnostics& diagnostics);

} // namespace adjoin::lemmings
