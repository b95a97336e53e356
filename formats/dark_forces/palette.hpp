#pragma once

#include "formats/core/file.hpp"
#include "formats/image/image.hpp"

namespace adjoin {

// Both throw InputError.
[[nodiscard]] Palette readPal(const File& file);
[[nodiscard]] ColourMap readCmp(const File& file);

} // namespace adjoin
