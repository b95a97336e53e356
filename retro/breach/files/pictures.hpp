#pragma once

#include "formats/image/image.hpp"

namespace adjoin::retro::breach {

/// Colour indices with their palette.
struct Picture {
  Image image;
  Palette palette{};
  std::size_t tiles = 0; // how many tiles the file builds it from; 0 for an ILBM

  /// The colour index at (x, y), counted from the top left as in the game. 0 beyond the edges.
  [[nodiscard]] std::uint8_t at(int x, int y) const {
    return x < image.width && y < image.height ? image.at(x, image.height - 1 - y) : 0;
  }
};

// The readers throw InputError.

[[nodiscard]] bool isIlbm(std::string_view bytes);
/// An Amiga picture of up to 256 colours.
[[nodiscard]] Picture readIlbm(const File& file);

/// What the cartridge's `gfx` holds, in order.
inline constexpr std::array<std::string_view, 10> gfxPictureNames{
    "background", "objects", "monsters", "guys",   "font1",
    "font2",      "title1",  "title2",   "title3", "title4"};
[[nodiscard]] bool isGfx(std::string_view bytes);
[[nodiscard]] std::vector<Picture> readGfx(const File& file);

[[nodiscard]] bool isArray(std::string_view bytes);
/// The original editor's `array`, in four palettes of 16 colours, cropped right and bottom.
[[nodiscard]] Picture readArray(const File& file);

} // namespace adjoin::retro::breach
