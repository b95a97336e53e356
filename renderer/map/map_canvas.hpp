#pragma once

#include "renderer/map/map_view.hpp"

#include <span>
#include <string_view>

namespace adjoin {

/// Red is in the lowest byte and opacity in the highest, as Dear ImGui packs them.
using MapColour = std::uint32_t;

[[nodiscard]] constexpr MapColour mapColour(std::uint32_t red, std::uint32_t green,
                                            std::uint32_t blue) {
  return red | green << 8 | blue << 16 | 0xFF000000;
}
[[nodiscard]] constexpr MapColour withOpacity(MapColour colour, std::uint32_t opacity) {
  return (colour & 0xFFFFFF) | opacity << 24;
}

namespace map_colours {
inline constexpr MapColour background = mapColour(24, 27, 34);
inline constexpr MapColour grid = mapColour(35, 40, 50);
inline constexpr MapColour wall = mapColour(206, 210, 219);
inline constexpr MapColour step = mapColour(96, 106, 126);
inline constexpr MapColour opening = mapColour(56, 63, 78);
inline constexpr MapColour scripted = mapColour(70, 178, 170);
inline constexpr MapColour label = mapColour(170, 177, 190);
inline constexpr MapColour enemy = mapColour(190, 120, 110);
inline constexpr MapColour pickup = mapColour(130, 160, 120);
inline constexpr MapColour goal = mapColour(190, 150, 255);
inline constexpr MapColour player = mapColour(132, 228, 140);
} // namespace map_colours

/// What a map is drawn on: the window, or a file.
class MapCanvas {
public:
  virtual ~MapCanvas() = default;

  virtual void line(MapPixel from, MapPixel to, MapColour colour, double width) = 0;
  /// The corners are those of a convex shape, in order.
  virtual void fill(std::span<const MapPixel> corners, MapColour colour) = 0;
  /// Legible over any lines.
  virtual void text(MapPixel topLeft, std::string_view words, MapColour colour) = 0;
  [[nodiscard]] virtual MapPixel sizeOf(std::string_view words) const = 0;

  /// The height of a line of text, by which symbols are sized.
  [[nodiscard]] double em() const { return sizeOf("M").y; }
};

} // namespace adjoin
