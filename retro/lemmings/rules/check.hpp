#pragma once

#include "retro/lemmings/files/level.hpp"

namespace adjoin::lemmings {

/// Finds what makes a level that loads unfair or impossible.
void checkLevel(const Level& level, Diagnostics& diagnostics);

} // namespace adjoin::lemmings
