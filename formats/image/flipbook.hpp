#pragma once

#include "formats/image/sprite.hpp"

#include <glm/vec2.hpp>

#include <chrono>

namespace adjoin {

/// A picture or an animation, ready to show with no level. Neither list is empty.
struct Flipbook {
  struct Page {
    Image image; // all pages have the same size
    Palette palette;
  };
  using PageIndex = Index<Page>;

  struct Frame {
    PageIndex page;
    std::chrono::nanoseconds duration{};
  };

  IndexedVector<PageIndex, Page> pages;
  std::vector<Frame> frames;
  bool transparent = false; // colour 0 is clear
  bool loops = false;       // otherwise the last frame holds
};

[[nodiscard]] RgbaImage rgbaOf(const Flipbook& book, Flipbook::PageIndex page);

/// Makes each pixel a square of `scale` by `scale`. Throws InputError, naming `file`, past a limit.
[[nodiscard]] Flipbook enlarged(Flipbook book, int scale, const std::string& file);

/// Each frame ends at the hundredth of a second nearest to its true time. Browsers slow down a
/// frame under two hundredths, so one that short is left out and the next takes its time.
/// Throws InputError, naming `file`, when there are too many pixels.
[[nodiscard]] std::string encodeGif(const Flipbook& book, const std::string& file);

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
