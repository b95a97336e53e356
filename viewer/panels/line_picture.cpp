#include "viewer/panels/line_picture.hpp"

#include <algorithm>
#include <cmath>

namespace adjoin {
namespace {

using Pixel = RgbaImage::Pixel;

Pixel unpacked(std::uint32_t colour) {
  const auto channel = [&](int shift) { return static_cast<std::uint8_t>(colour >> shift); };
  return {channel(0), channel(8), channel(16), 255};
}

void blend(Pixel& pixel, Pixel ink, double cover) {
  const int share = static_cast<int>(cover * 256);
  for (std::size_t i = 0; i < 3; ++i)
    pixel[i] = static_cast<std::uint8_t>((pixel[i] * (256 - share) + ink[i] * share) >> 8);
}

} // namespace

void LinePicture::clear(glm::ivec2 size, std::uint32_t colour) {
  image_.width = size.x;
  image_.height = size.y;
  image_.pixels.assign(static_cast<std::size_t>(size.x) * size.y, unpacked(colour));
}

/// Steps along the longer axis, and shares each step between the two pixels that it falls across.
void LinePicture::draw(glm::dvec2 from, glm::dvec2 to, std::uint32_t colour) {
  glm::ivec2 size{image_.width, image_.height};
  glm::ivec2 stride{1, image_.width};
  if (std::abs(to.y - from.y) > std::abs(to.x - from.x)) {
    std::swap(from.x, from.y);
    std::swap(to.x, to.y);
    std::swap(size.x, size.y);
    std::swap(stride.x, stride.y);
  }
  if (from.x > to.x) std::swap(from, to);
  const double start = std::max(from.x, 0.0);
  const double end = std::min<double>(to.x, size.x);
  if (start >= end) return;

  const Pixel ink = unpacked(colour);
  const double slope = (to.y - from.y) / (to.x - from.x);
  for (int x = static_cast<int>(start); x < end; ++x) {
    const double left = std::max<double>(start, x);
    const double right = std::min<double>(end, x + 1);
    const double lowerEdge = from.y + ((left + right) / 2 - from.x) * slope + 0.5;
    if (lowerEdge < 0 || lowerEdge >= size.y + 1) continue;
    const int y = static_cast<int>(lowerEdge);
    const double lowerCover = (lowerEdge - y) * (right - left);
    const int lower = x * stride.x + y * stride.y;
    if (y < size.y) blend(image_.pixels[lower], ink, lowerCover);
    if (y > 0) blend(image_.pixels[lower - stride.y], ink, right - left - lowerCover);
  }
}

} // namespace adjoin
