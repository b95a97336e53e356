#pragma once

#include "formats/core/strong_types.hpp"
#include "formats/image/image.hpp"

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

} // namespace adjoin
