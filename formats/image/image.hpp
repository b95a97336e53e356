#pragma once

#include "formats/core/file.hpp"

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace adjoin {

struct Rgb {
  std::uint8_t r = 0;
  std::uint8_t g = 0;
  std::uint8_t b = 0;
  auto operator<=>(const Rgb&) const = default;
};

using Palette = std::array<Rgb, 256>;

inline constexpr int lightLevels = 32;

/// The lighting table: maps a palette index to its lit index at each light level, darkest first.
struct ColourMap {
  std::array<std::array<std::uint8_t, 256>, lightLevels> levels{};
  /// Dark Forces: how much weaker a lamp is at each quarter unit of depth.
  std::array<std::uint8_t, 128> lampFalloff{};
};

/// Palette indices by rows, the bottom row first, which is how both games place textures.
struct Image {
  int width = 0;
  int height = 0;
  std::vector<std::uint8_t> pixels;

  Image() = default;
  Image(int columns, int rows)
      : width{columns}, height{rows}, pixels(static_cast<std::size_t>(columns) * rows) {}

  std::uint8_t& at(int column, int row) {
    return pixels[static_cast<std::size_t>(row) * width + column];
  }
  [[nodiscard]] std::uint8_t at(int column, int row) const {
    return pixels[static_cast<std::size_t>(row) * width + column];
  }
};

/// Allocates the images of one file within limits, so that a bad header cannot exhaust memory.
class ImageBudget {
public:
  explicit ImageBudget(std::string file);
  /// For decoders: the file's size limits the number of pixels too.
  explicit ImageBudget(const File& file);
  /// Throws InputError when the size is empty, or the images alone or together are past a limit.
  [[nodiscard]] Image blank(int width, int height);

private:
  std::string file_;
  std::size_t maxPixels_;
  std::size_t pixels_ = 0;
};

/// Counts the pixels that readers on this thread have allocated since construction. A reader that
/// fails on its last column returns nothing, but its work must still be counted.
class PixelCounter {
public:
  PixelCounter();
  [[nodiscard]] std::size_t pixels() const;

private:
  std::size_t start_;
};

/// True colour by rows, the top row first.
struct RgbImage {
  int width = 0;
  int height = 0;
  std::vector<Rgb> pixels;

  [[nodiscard]] Rgb at(int x, int y) const {
    return pixels[static_cast<std::size_t>(y) * width + x];
  }
};

/// True colour with alpha by rows, the top row first.
struct RgbaImage {
  using Pixel = std::array<std::uint8_t, 4>;

  int width = 0;
  int height = 0;
  std::vector<Pixel> pixels;
};

[[nodiscard]] std::string encodePng(const RgbImage& image);
[[nodiscard]] std::string encodePng(const RgbaImage& image);

} // namespace adjoin
