#pragma once

#include "formats/archive/file_stack.hpp"
#include "formats/image/image.hpp"

namespace adjoin::retro::breach {

/// The user's art, always laid out as the four ILBM sheets are, whichever files it came from.
/// A sheet is empty when no file supplies it, and a picture that the files lack is wholly clear.
struct Art {
  RgbaImage background; // opaque, with medium walls and pipes only when `array` is there
  RgbaImage objects;    // colour 0 is transparent here and in the sheets below
  RgbaImage monsters;
  RgbaImage guys; // `GoodAndBadGuys`
};

/// Whether `loadArt` looks for a file of this name.
[[nodiscard]] bool isArtName(std::string_view name);
/// Each picture comes from its ILBM sheet, or else `gfx`, or else `array`. Damage is reported.
[[nodiscard]] Art loadArt(const FileStack& files, Diagnostics& diagnostics);

} // namespace adjoin::retro::breach
