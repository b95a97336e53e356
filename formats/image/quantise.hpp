#pragma once

#include "formats/image/image.hpp"

#include <span>

namespace adjoin {

struct QuantisedPixels {
  Palette palette{};
  std::vector<std::uint8_t> indices; // never 0, which is left free to mean clear
};

/// Chooses up to 255 colours for the pixels. When they have no more than that, each is kept
/// exactly.
[[nodiscard]] QuantisedPixels quantise(std::span<const Rgb> pixels);

} // namespace adjoin
