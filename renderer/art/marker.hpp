#pragma once

#include "formats/image/image.hpp"

#include <string_view>

namespace adjoin {

inline constexpr double markerTexelsPerUnit = 16;

/// A pin with `label` over it, in the colours of `placeholderLight`.
[[nodiscard]] Image markerImage(std::string_view label);

} // namespace adjoin
