#pragma once

#include "formats/image/image.hpp"
#include "retro/lemmings/files/level.hpp"

namespace adjoin::retro::lemmings {

/// Reads a PNG whose colours stand for cell types and entrances. The level gets default settings
/// and some of every skill. Throws InputError.
[[nodiscard]] Level readPainting(const File& file, Diagnostics& diagnostics);

/// The inverse of `readPainting`. Reports terrain that a painting cannot show.
[[nodiscard]] RgbImage paintingOf(const Level& level, const FileReport& report);

} // namespace adjoin::retro::lemmings
