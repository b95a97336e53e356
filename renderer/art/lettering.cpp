#include "renderer/art/lettering.hpp"

#include <stb_easy_font.h>

#include <array>
#include <cstdint>
#include <span>
#include <string>

namespace adjoin::lettering {
namespace {

std::string asciiOf(std::string_view utf8) {
  constexpr std::size_t widerThanAnyScreen = 2048;
  std::string text;
  for (const char c : utf8.substr(0, widerThanAnyScreen)) {
    const bool continuesLetter = (c & 0xC0) == 0x80;
    if (!continuesLetter) text += c < ' ' || c > '~' ? '?' : c;
  }
  return text;
}

} // namespace

int widthOf(std::string_view utf8) {
  return std::max(stb_easy_font_width(asciiOf(utf8).data()) - 1, 0);
}

std::vector<glm::ivec2> pixelsOf(std::string_view utf8) {
  // The font gives each stroke of a letter as a rectangle.
  struct Corner {
    float x, y, z;
    std::uint32_t colour;
  };
  constexpr std::size_t mostStrokesPerLetter = 20;
  std::string text = asciiOf(utf8);
  std::vector<std::array<Corner, 4>> strokes(text.size() * mostStrokesPerLetter);
  strokes.resize(stb_easy_font_print(0, 0, text.data(), nullptr, strokes.data(),
                                     static_cast<int>(std::span{strokes}.size_bytes())));
  std::vector<glm::ivec2> pixels;
  for (const auto& stroke : strokes) {
    for (auto y = static_cast<int>(stroke[0].y); y < static_cast<int>(stroke[2].y); ++y) {
      for (auto x = static_cast<int>(stroke[0].x); x < static_cast<int>(stroke[2].x); ++x) {
        pixels.emplace_back(x, y);
      }
    }
  }
  return pixels;
}

} // namespace adjoin::lettering
