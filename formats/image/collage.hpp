#pragma once

#include "formats/image/sprite.hpp"

#include <glm/vec2.hpp>

namespace adjoin {

/// An image and where it lies, in pixels rightwards and up. Its colour 0 covers nothing.
struct PlacedImage {
  const Image* image = nullptr;
  glm::ivec2 corner{0}; // the lower left
  bool mirrored = false;
  bool upsideDown = false;
};

using Collage = std::vector<PlacedImage>;

/// A frame's parts at one pixel a texel, about the object's feet.
[[nodiscard]] Collage collageOf(const Sprite& sprite, const SpriteFrame& frame);

/// An image of each, on the smallest canvas that fits them all. Throws InputError, naming `file`,
/// when that is past the limits.
[[nodiscard]] std::vector<Image> onCommonCanvas(const std::vector<Collage>& collages,
                                                const std::string& file);

} // namespace adjoin
