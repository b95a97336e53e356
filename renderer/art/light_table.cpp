#include "renderer/art/light_table.hpp"

#include <glm/geometric.hpp>

namespace adjoin {
namespace {

Rgba toRgba(glm::vec3 colour, float alpha) {
  return Rgba{glm::clamp(glm::vec4{colour, alpha * 255} + 0.5F, 0.0F, 255.0F)};
}

/// All three kinds of shade are "this much colour, over what is behind dimmed by this much".
Rgba glassColour(const Shade& shade) {
  switch (shade.kind) {
  case Shade::Kind::Darken: return toRgba(glm::vec3{0}, 1 - shade.strength);
  case Shade::Kind::Add: return toRgba(shade.rgb * shade.strength, 0);
  case Shade::Kind::Blend: break;
  }
  return toRgba(shade.rgb * shade.strength, shade.strength);
}

glm::vec3 fractionsOf(Rgba colour) { return glm::vec3{colour.r, colour.g, colour.b} / 255.0F; }

} // namespace

LightTable makeLightTable(const Palette& palette, const std::optional<ColourMap>& map,
                          std::span<const Shade> shades, float darkest) {
  LightTable table;
  for (int level = 0; level < lightLevels; ++level) {
    // At full light the games skip the map, whose last row is often not the identity.
    const bool mapped = map && level < fullLight;
    const float scale = map ? 1 : glm::mix(darkest, 1.0F, static_cast<float>(level) / fullLight);
    for (std::size_t index = 0; index < palette.size(); ++index) {
      const Rgb colour = palette[mapped ? map->levels[level][index] : index];
      table[level][index] = toRgba(glm::vec3{colour.r, colour.g, colour.b} * scale, 1);
    }
  }
  table[glassRow] = table[fullLight];
  for (const Shade& shade : shades) {
    if (shade.colour <= lastGlassColour) table[glassRow][shade.colour] = glassColour(shade);
  }
  return table;
}

bool glows(const LightTable& table, std::uint8_t colour) {
  return table[0][colour] == table[fullLight][colour];
}

std::array<LightFit, lightLevels> fitLight(const LightTable& table) {
  std::array<LightFit, lightLevels> fits;
  for (int level = 0; level < lightLevels; ++level) {
    glm::vec3 sumFull{0};
    glm::vec3 sumLit{0};
    float sumSquares = 0;
    float sumProducts = 0;
    float count = 0;
    for (int index = 0; index < 256; ++index) {
      if (glows(table, static_cast<std::uint8_t>(index))) continue;
      const glm::vec3 full = fractionsOf(table[fullLight][index]);
      const glm::vec3 lit = fractionsOf(table[level][index]);
      sumFull += full;
      sumLit += lit;
      sumSquares += glm::dot(full, full);
      sumProducts += glm::dot(full, lit);
      ++count;
    }
    const float spread = count * sumSquares - glm::dot(sumFull, sumFull);
    if (spread <= 0) continue;
    const float gain = (count * sumProducts - glm::dot(sumFull, sumLit)) / spread;
    fits[level] = {(sumLit - gain * sumFull) / count, gain};
  }
  return fits;
}

} // namespace adjoin
