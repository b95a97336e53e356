#include "renderer/art/mipmap.hpp"

#include <algorithm>
#include <cstdint>

namespace adjoin {
namespace {

/// The two columns or rows that one of a smaller picture lies between.
struct Between {
  int first;
  int second;
  int share; // of the second, in 256ths

  [[nodiscard]] int mix(int a, int b) const { return a * (256 - share) + b * share; }
};

std::vector<Between> halvedAxis(int size) {
  const int half = std::max(size / 2, 1);
  std::vector<Between> places;
  for (std::int64_t i = 0; i < half; ++i) {
    const auto place = static_cast<int>((2 * i + 1) * size * 128 / half - 128);
    places.push_back({place / 256, std::min(place / 256 + 1, size - 1), place % 256});
  }
  return places;
}

} // namespace

RgbaImage nextMipmap(const RgbaImage& image) {
  const auto columns = halvedAxis(image.width);
  const auto rows = halvedAxis(image.height);
  RgbaImage half{static_cast<int>(columns.size()), static_cast<int>(rows.size())};
  half.pixels.reserve(columns.size() * rows.size());
  for (const Between row : rows) {
    for (const Between column : columns) {
      RgbaImage::Pixel pixel{};
      for (std::size_t channel = 0; channel < pixel.size(); ++channel) {
        const auto across = [&](int y) {
          return column.mix(image.pixels[y * image.width + column.first][channel],
                            image.pixels[y * image.width + column.second][channel]);
        };
        pixel[channel] = (row.mix(across(row.first), across(row.second)) + 0x8000) >> 16;
      }
      half.pixels.push_back(pixel);
    }
  }
  return half;
}

} // namespace adjoin
