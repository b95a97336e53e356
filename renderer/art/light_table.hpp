#pragma once

#include "formats/image/image.hpp"
#include "formats/level/level.hpp"

#include <glm/gtc/type_precision.hpp>

namespace adjoin {

/// With premultiplied alpha.
using Rgba = glm::u8vec4;

inline constexpr int fullLight = lightLevels - 1;
/// The row past the brightest: unshaded, with Outlaws' glass colours see-through.
inline constexpr int glassRow = lightLevels;
inline constexpr std::uint8_t lastGlassColour = 15;

/// A palette and a colour map fused: the final colour of each index at each light level.
using LightTable = std::array<std::array<Rgba, 256>, lightLevels + 1>;

/// Without a colour map, colours are scaled from `darkest` of their brightness up to all of it.
[[nodiscard]] LightTable makeLightTable(const Palette& palette, const std::optional<ColourMap>& map,
                                        std::span<const Shade> shades, float darkest = 0);

/// A light level as a straight line: colour x gain + bias. The bias is what makes fog.
struct LightFit {
  glm::vec3 bias{0}; // 0 to 1
  float gain = 1;
};

/// Whether the colour stays bright in the dark.
[[nodiscard]] bool glows(const LightTable& table, std::uint8_t colour);
/// The least-squares fit of each level, over the colours that do not glow.
[[nodiscard]] std::array<LightFit, lightLevels> fitLight(const LightTable& table);

} // namespace adjoin
