#pragma once

#include "formats/core/file.hpp"
#include "retro/lemmings/files/grid.hpp"

namespace adjoin::retro::lemmings {

inline constexpr Point bitmapSize{512, 128};

/// Which pixel value is terrain. The format's manual does not say, so `One` is a guess.
enum class TerrainBit : bool { Zero, One };

/// Reads a two-colour BMP as earth and empty cells. Throws InputError.
[[nodiscard]] Grid readBitmap(const File& file, TerrainBit terrain);
/// The grid must be of `bitmapSize`. Whatever is solid becomes terrain.
[[nodiscard]] std::string writeBitmap(const Grid& grid);

} // namespace adjoin::retro::lemmings
