#pragma once

#include "formats/core/file.hpp"
#include "retro/breakout/files/level.hpp"

namespace adjoin::retro::breakout {

/// A level of the remake, brkrs.
struct RonFile {
  Level level; // padded or cut to the grid, as the remake does
  Grid<Position> positions;
  bool hasPresentation = false;
};

/// Throws InputError.
[[nodiscard]] RonFile readRon(const File& file, Diagnostics& diagnostics);
/// Writes a level in the original converter's layout.
[[nodiscard]] std::string writeRon(const Level& level);

} // namespace adjoin::retro::breakout
