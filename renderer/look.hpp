#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace adjoin {

enum class Look : std::uint8_t {
  Original, // the palette and colour map, texel for texel
  Smooth,   // filtered and mipmapped, with continuous light
};
inline constexpr std::array<std::string_view, 2> lookNames{"original", "smooth"};

} // namespace adjoin
