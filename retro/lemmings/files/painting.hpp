#pragma once

#include "formats/image/image.hpp"
#include "retro/lemmings/files/level.hpp"

namespace adjoin::lemmings {

/// A PNG whose colours name cell types and entrances, as a level with generous settings. Throws
/// InputError.
[[nodiscard]] Level readPainting(const File& file, Diagnostics& diagnostics);

/// The way back. Reports what a painting cannot show of the terrain.
[[nodiscard]] RgbImage paintingOf(const Level& level, const FileReport& report);

} // namespace adjoin::lemmings
