#pragma once

#include "retro/breakout/rules/level_sequence.hpp"

namespace adjoin::breakout {

/// Reports what would spoil a level that loads.
void checkLevel(const SequenceEntry& entry, Diagnostics& diagnostics);

} // namespace adjoin::breakout
