#pragma once

#include "formats/image/image.hpp"

#include <chrono>

namespace adjoin {

/// A PNG, or the first frame of a GIF. Throws InputError.
[[nodiscard]] RgbaImage decodePicture(const File& file);

struct AnimationFrame {
  RgbaImage image; // the whole picture, as it looks at this moment
  std::chrono::milliseconds length{0};
};

/// Every frame of a GIF, or a PNG as one frame. Never empty. Throws InputError.
[[nodiscard]] std::vector<AnimationFrame> decodeAnimation(const File& file);

} // namespace adjoin
