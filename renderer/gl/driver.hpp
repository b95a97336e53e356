#pragma once

#include "formats/image/image.hpp"

namespace adjoin::gl {

/// What the graphics driver offers, where OpenGL 3.3 promises less than the renderer can use.
struct Driver {
  /// Asks the current context.
  Driver();

  int subPixelBits; // corners are rounded to this many bits of a pixel; at least 4
  bool isSoftware;
  float anisotropy = 1; // the most samples to take along a slanted texture
};

/// One of the numbers that glGetIntegerv gives.
[[nodiscard]] int integerOf(unsigned name);
enum class TextureLevels : bool { First, All };
/// Fills the bound 2D texture. A picture larger than the driver allows loses rows and columns.
void uploadTexture(const RgbaImage& image, TextureLevels levels = TextureLevels::First);
/// Throws std::runtime_error when an upload has failed for lack of memory.
void checkMemory();

} // namespace adjoin::gl
