#pragma once

#include "formats/core/file.hpp"
#include "retro/breakout/files/level.hpp"
#include "retro/breakout/files/ron_syntax.hpp"

#include <span>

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

// An earlier version of that converter wrote a whole MAP as one file, `YAAC.MAP.ron`.

/// One value for each level. Throws InputError.
[[nodiscard]] std::vector<RonValue> ronMapRecords(const File& file);
/// The level has no number yet. Throws InputError.
[[nodiscard]] RonFile readRonMapRecord(const File& file, const RonValue& record,
                                       Diagnostics& diagnostics);
/// Keeps each level's title, gravity and bricks.
[[nodiscard]] std::string writeRonMap(std::span<const Level> levels);

} // namespace adjoin::retro::breakout
