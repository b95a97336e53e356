#include "formats/image/flipbook.hpp"

namespace adjoin {

RgbaImage rgbaOf(const Flipbook& book, Flipbook::PageIndex page) {
  constexpr std::uint8_t opaque = 255;
  const auto& [image, palette] = book.pages[page];
  RgbaImage rgba{image.width, image.height};
  rgba.pixels.reserve(image.pixels.size());
  for (int row = image.height - 1; row >= 0; --row) {
    for (int column = 0; column < image.width; ++column) {
      const std::uint8_t colour = image.at(column, row);
      const auto [r, g, b] = palette[colour];
      const bool isClear = book.transparent && colour == 0;
      rgba.pixels.push_back(isClear ? RgbaImage::Pixel{} : RgbaImage::Pixel{r, g, b, opaque});
    }
  }
  return rgba;
}

} // namespace adjoin
