#include "renderer/art/marker.hpp"

#include "renderer/art/placeholders.hpp"

#include <stb_easy_font.h>

#include <algorithm>

namespace adjoin {
namespace {

constexpr int pinHeight = 26;
constexpr int headRadius = 7;
constexpr int labelHeight = 11;
constexpr int padding = 2;

/// The font gives each stroke of a letter as a rectangle, with y down.
void write(Image& image, std::string text) {
  struct Corner {
    float x, y, z;
    std::uint32_t colour;
  };
  constexpr std::size_t mostStrokesPerLetter = 20;
  std::vector<std::array<Corner, 4>> strokes(text.size() * mostStrokesPerLetter);
  strokes.resize(stb_easy_font_print(padding, padding, text.data(), nullptr, strokes.data(),
                                     static_cast<int>(std::span{strokes}.size_bytes())));
  for (const auto& stroke : strokes) {
    for (auto y = static_cast<int>(stroke[0].y); y < static_cast<int>(stroke[2].y); ++y) {
      for (auto x = static_cast<int>(stroke[0].x); x < static_cast<int>(stroke[2].x); ++x) {
        if (x < image.width) image.at(x, image.height - 1 - y) = placeholder::paper;
      }
    }
  }
}

} // namespace

Image markerImage(std::string_view label) {
  constexpr std::size_t longestLabel = 16;
  std::string text{label.empty() ? "?" : label.substr(0, longestLabel)};
  std::ranges::replace_if(
      text, [](char c) { return c < ' ' || c > '~'; }, '?');

  Image image{std::max(stb_easy_font_width(text.data()) + 2 * padding, 2 * headRadius + 1),
              pinHeight + labelHeight};
  for (int y = 0; y < image.height; ++y) {
    for (int x = 0; x < image.width; ++x) {
      const int aside = x - image.width / 2;
      const int fromHead = std::abs(aside) + std::abs(y - (pinHeight - headRadius - 2));
      if (fromHead < headRadius) {
        image.at(x, y) = placeholder::colourOf(label, aside < 0 ? 7 : 3);
      } else if (fromHead == headRadius || aside == 0 || y >= pinHeight) {
        image.at(x, y) = placeholder::ink;
      }
    }
  }
  write(image, text);
  return image;
}

} // namespace adjoin
