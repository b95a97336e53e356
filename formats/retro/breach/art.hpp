#pragma once

#include "formats/archive/file_stack.hpp"
#include "formats/image/image.hpp"

namespace adjoin::breach {

/// The user's art, always laid out as the four ILBM sheets are, whichever files it came from.
/// A sheet may have any size, and is empty when no file supplies it. A picture that the files lack
/// is wholly clear, or lies beyond the sheet's edge.
struct Art {
  RgbaImage background; // opaque, with medium walls and pipes only when `array` is there
  RgbaImage objects;    // in this and the rest, colour 0 is clear
  RgbaImage monsters;
  RgbaImage guys; // `GoodAndBadGuys`
};

/// Each sheet comes from its ILBM file, or else `gfx`, or else `array`. Damage is reported.
[[nodiscard]] Art loadArt(const FileStack& files, Diagnostics& diagnostics);

} // namespace adjoin::breach
