#pragma once

#include "retro/breakout/rules/course.hpp"

namespace adjoin::breakout {

/// Reports what would spoil a level that loads.
void checkRound(const Round& round, Diagnostics& diagnostics);

} // namespace adjoin::breakout
