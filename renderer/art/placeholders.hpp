#pragma once

#include "renderer/art/light_table.hpp"

/// Placeholders for missing pictures. A name always gets the same colour, faint lines are one world
/// unit apart and strong ones eight.
namespace adjoin {

/// What a picture is used for, which decides how it is prepared and how its placeholder looks.
enum class ImageUse : std::uint8_t {
  Wall,
  Flat,
  Flat64x64, // a flat as Dark Forces reads it
  Sky,
  Grate,
  Glass,
  SpriteTint, // only the see-through colours of a tinted sprite
  SpriteBody, // only its other colours
  Sign,
  FlatOverlay,
  Marker
};
inline constexpr std::size_t imageUseCount = static_cast<std::size_t>(ImageUse::Marker) + 1;

inline constexpr double markerTexelsPerUnit = 16;

/// For every use but Sky, in the colours of `placeholderLight`. `frame` lights a switch.
[[nodiscard]] Image placeholderImage(std::string_view name, ImageUse use, FrameIndex frame);
/// A picture whose palette is missing: its shapes, in shades of its name's colour.
[[nodiscard]] Image withoutPalette(std::string_view name, const Image& image);
[[nodiscard]] LightTable placeholderLight();

/// Reaches from straight up to straight down, with the horizon halfway.
[[nodiscard]] Image placeholderSky();
[[nodiscard]] LightTable placeholderSkyLight();

} // namespace adjoin
