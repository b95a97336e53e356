#pragma once

#include "retro/breakout/rules/level_sequence.hpp"

namespace adjoin::retro::breakout {

/// Warns of anything that makes a loaded level unplayable.
void checkLevel(const SequenceEntry& entry, Diagnostics& diagnostics);

} // namespace adjoin::retro::breakout
