#pragma once

#include "formats/image/image.hpp"

namespace adjoin {

/// Half the size each way, rounded down but at least 1. Each pixel is a bilinear sample, which at
/// even sizes is the mean of four.
[[nodiscard]] RgbaImage nextMipmap(const RgbaImage& image);

} // namespace adjoin
