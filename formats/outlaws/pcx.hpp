#pragma once

#include "formats/core/file.hpp"
#include "formats/image/image.hpp"

namespace adjoin {

struct Pcx {
  Image image;
  Palette palette;
};

/// Throws InputError.
[[nodiscard]] Pcx readPcx(const File& file);

/// Drops the columns on the right and the rows at the bottom that are all colour 0, as the game
/// does to every level texture. An image with nothing else is kept whole, which is a guess.
[[nodiscard]] Image trimmed(Image image);

/// The light table that a palette's PCX holds as its picture, unless it is too small for one.
[[nodiscard]] std::optional<ColourMap> colourMapOf(const Image& image);

} // namespace adjoin
