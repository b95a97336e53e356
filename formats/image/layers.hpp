#pragma once

#include "formats/image/sprite.hpp"

#include <glm/vec2.hpp>

namespace adjoin {

/// An image and its position, in pixels rightwards and up. Colour 0 is transparent.
struct PlacedImage {
  const Image* image = nullptr;
  glm::ivec2 corner{0}; // the lower left
  bool mirrored = false;
  bool upsideDown = false;
};

using ImageLayers = std::vector<PlacedImage>;

/// A frame's parts at one pixel per texel, with the origin at the object's feet.
[[nodiscard]] ImageLayers layersOf(const Sprite& sprite, const SpriteFrame& frame);

/// Draws each frame on a canvas of the smallest size that fits them all. Throws InputError,
/// naming `file`, when that size is past the limits.
[[nodiscard]] std::vector<Image> onCommonCanvas(const std::vector<ImageLayers>& frames,
                                                const std::string& file);

} // namespace adjoin
