#include "renderer/art/placeholders.hpp"

#include "renderer/art/lettering.hpp"
#include "world/loading/textures.hpp"

#include <glm/gtc/constants.hpp>
#include <glm/gtc/noise.hpp>
#include <glm/trigonometric.hpp>

#include <algorithm>
#include <numeric>

namespace adjoin {
namespace {

// The palette is 32 ramps of 8 shades. The first ramp holds these named colours instead.
constexpr int shades = 8;
constexpr int hues = 31;
constexpr std::uint8_t clear = 0;
constexpr std::uint8_t pane = 1;
constexpr std::uint8_t glint = 2;
constexpr std::uint8_t lampOff = 3;
constexpr std::uint8_t lampOn = 4;
constexpr std::uint8_t ink = 5;
constexpr std::uint8_t paper = 6;

constexpr int tile = 64;
constexpr int unit = static_cast<int>(texelsPerUnit);

// The sky's palette is 32 heights of 8 thicknesses of cloud.
constexpr int skyHeights = 32;
constexpr int groundHeights = 6;

/// FNV-1a, because std::hash differs from one system to the next.
std::uint32_t hashOf(std::string_view name) {
  constexpr std::size_t longest = 64; // this runs for every pixel
  name = name.substr(0, longest);
  return std::accumulate(name.begin(), name.end(), 2166136261U, [](std::uint32_t hash, char c) {
    return (hash ^ static_cast<unsigned char>(c)) * 16777619U;
  });
}

/// `shade` runs from 0, the darkest, to 7.
std::uint8_t colourOf(std::string_view name, int shade) {
  return static_cast<std::uint8_t>((1 + hashOf(name) % hues) * shades + shade);
}

Rgb toRgb(glm::vec3 colour) {
  const glm::u8vec3 bytes{glm::clamp(colour, 0.0F, 1.0F) * 255.0F};
  return {bytes.r, bytes.g, bytes.b};
}

template <typename Pixel> Image paint(int width, int height, Pixel pixel) {
  Image image{width, height};
  for (int y = 0; y < height; ++y) {
    for (int x = 0; x < width; ++x) image.at(x, y) = pixel(x, y);
  }
  return image;
}

int wallShade(int x, int y) {
  if (x == 0 || y == 0) return 3;
  return x % unit == 0 || y % unit == 0 ? 6 : 7;
}

int flatShade(int x, int y) {
  if (x == 0 || y == 0) return 1;
  const int square = (x < tile / 2) == (y < tile / 2) ? 5 : 4;
  return x % unit == 0 || y % unit == 0 ? square - 1 : square;
}

Image sign(std::string_view name, FrameIndex frame) {
  constexpr int side = static_cast<int>(missingSignSize) * unit;
  return paint(side, side, [&](int x, int y) {
    const int ring = std::max(std::abs(2 * x + 1 - side), std::abs(2 * y + 1 - side)) / 2;
    if (ring < 4) return frame == FrameIndex{0} ? lampOff : lampOn;
    return colourOf(name, ring < 6 || ring >= side / 2 - 2 ? 0 : 7);
  });
}

/// A pin with `label` over it.
Image markerImage(std::string_view label) {
  constexpr int pinHeight = 26;
  constexpr int headRadius = 7;
  constexpr int labelHeight = 11;
  constexpr int padding = 2;
  constexpr std::size_t maxLabelLength = 16;
  const auto text = label.empty() ? "?" : label.substr(0, maxLabelLength);
  const int width = std::max(lettering::widthOf(text) + 1 + 2 * padding, 2 * headRadius + 1);
  Image image = paint(width, pinHeight + labelHeight, [&](int x, int y) {
    const int aside = x - width / 2;
    const int fromHead = std::abs(aside) + std::abs(y - (pinHeight - headRadius - 2));
    if (fromHead < headRadius) return colourOf(label, aside < 0 ? 7 : 3);
    return fromHead == headRadius || aside == 0 || y >= pinHeight ? ink : clear;
  });
  for (const glm::ivec2 pixel : lettering::pixelsOf(text)) {
    image.at(padding + pixel.x, image.height - 1 - padding - pixel.y) = paper;
  }
  return image;
}

} // namespace

Image placeholderImage(std::string_view name, ImageUse use, FrameIndex frame) {
  if (use == ImageUse::Marker) return markerImage(name);
  if (use == ImageUse::Sign) return sign(name, frame);
  return paint(tile, tile, [&](int x, int y) {
    switch (use) {
    case ImageUse::Flat:
    case ImageUse::Flat64x64: return colourOf(name, flatShade(x, y));
    case ImageUse::FlatOverlay: return (x + y) % 16 < 3 ? colourOf(name, 5) : clear;
    case ImageUse::Grate:
      return x % 16 < 2 || y % 16 < 2 ? colourOf(name, x % 16 == 0 ? 1 : 4) : clear;
    case ImageUse::Glass: return (x + tile - y) % 32 < 3 ? glint : pane;
    default: return colourOf(name, wallShade(x, y));
    }
  });
}

Image withoutPalette(std::string_view name, const Image& image) {
  // The games' palettes are mostly ramps from light to dark, so order of index is a fair guess at
  // order of brightness.
  std::array<std::size_t, 257> pixelsBelow{};
  for (const std::uint8_t index : image.pixels) ++pixelsBelow[index + 1];
  std::partial_sum(pixelsBelow.begin(), pixelsBelow.end(), pixelsBelow.begin());
  const std::uint8_t lightest = colourOf(name, shades - 1);
  Image result = image;
  for (std::uint8_t& index : result.pixels) {
    if (index != clear) index = lightest - pixelsBelow[index] * shades / image.pixels.size();
  }
  return result;
}

LightTable placeholderLight() {
  Palette palette{};
  palette[ink] = {30, 33, 42};
  palette[paper] = {245, 243, 235};
  palette[lampOff] = {214, 72, 60};
  palette[lampOn] = {90, 220, 110};
  for (int hue = 0; hue < hues; ++hue) {
    // Muted hues around the colour wheel, in three strengths so that neighbours can be told apart.
    const float turn = static_cast<float>(hue) / hues;
    const glm::vec3 wave = glm::cos(glm::two_pi<float>() * (turn + glm::vec3{0, 2, 1} / 3.0F));
    const auto variant = static_cast<float>(hue % 3);
    const glm::vec3 colour =
        glm::vec3{0.80F, 0.78F, 0.74F} - 0.07F * variant + wave * (0.07F + 0.025F * variant);
    for (int shade = 0; shade < shades; ++shade) {
      palette[(hue + 1) * shades + shade] =
          toRgb(colour * (0.58F + 0.06F * static_cast<float>(shade)));
    }
  }
  const std::array glass{Shade{pane, Shade::Kind::Blend, {170, 210, 240}, 0.25F},
                         Shade{glint, Shade::Kind::Blend, {235, 245, 255}, 0.45F}};
  constexpr float darkest = 0.4F; // a dark room should still be readable
  return makeLightTable(palette, std::nullopt, glass, darkest);
}

Image placeholderSky() {
  constexpr int side = 1024;
  constexpr int cloudTop = 200; // rows above the horizon
  constexpr int coarse = 4;     // noise is slow, so clouds are worked out at every fourth texel
  constexpr int columns = side / coarse;
  std::vector<float> noise;
  for (int y = 0; y <= cloudTop / coarse; ++y) {
    for (int x = 0; x < columns; ++x) {
      const glm::vec2 at{static_cast<float>(x) / columns * 12,
                         std::sqrt(static_cast<float>(y)) * 1.3F};
      noise.push_back(glm::perlin(at, {12, 64}) + 0.35F * glm::perlin(at * 3.0F, {36, 64}));
    }
  }
  const auto cloudAt = [&](int x, int y) {
    const auto corner = [&](int dx, int dy) {
      return noise[(y / coarse + dy) * columns + (x / coarse + dx) % columns];
    };
    const glm::vec2 part = glm::vec2{x % coarse, y % coarse} / float{coarse};
    const float value = glm::mix(glm::mix(corner(0, 0), corner(1, 0), part.x),
                                 glm::mix(corner(0, 1), corner(1, 1), part.x), part.y);
    const float fade = std::sin(glm::pi<float>() * static_cast<float>(y) / cloudTop);
    return std::clamp(static_cast<int>((value - 0.1F) * fade * 16), 0, shades - 1);
  };

  return paint(side, side, [&](int x, int y) {
    const int above = y - side / 2;
    const int height = above < 0 ? std::max(groundHeights - 1 + above / 6, 0)
                                 : std::min(groundHeights + above / 7, skyHeights - 1);
    const int cloud = above > 0 && above < cloudTop ? cloudAt(x, above) : 0;
    return static_cast<std::uint8_t>(height * shades + cloud);
  });
}

LightTable placeholderSkyLight() {
  const glm::vec3 ground{0.42F, 0.46F, 0.53F};
  const glm::vec3 haze{0.76F, 0.85F, 0.93F};
  const glm::vec3 zenith{0.29F, 0.50F, 0.82F};
  Palette palette{};
  for (int height = 0; height < skyHeights; ++height) {
    const auto above = static_cast<float>(height - groundHeights);
    const glm::vec3 open = above < 0 ? glm::mix(haze, ground, -above / groundHeights)
                                     : glm::mix(haze, zenith, above / (skyHeights - groundHeights));
    for (int cloud = 0; cloud < shades; ++cloud) {
      palette[height * shades + cloud] =
          toRgb(glm::mix(open, glm::vec3{0.97F}, static_cast<float>(cloud) / shades));
    }
  }
  return makeLightTable(palette, std::nullopt, {});
}

} // namespace adjoin
