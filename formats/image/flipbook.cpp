#include "formats/image/flipbook.hpp"

#include <glm/common.hpp>

#include <algorithm>
#include <cmath>

namespace adjoin {
namespace {

constexpr int maxCoordinate = 1 << 24; // past any canvas, and far from overflowing

/// `distance` in the texels of a part that has `texels` over its `length`.
int inTexels(double distance, int texels, double length) {
  const double exact = distance * texels / length;
  if (!std::isfinite(exact)) return 0; // the sprite's scale is zero
  return static_cast<int>(std::lround(std::clamp<double>(exact, -maxCoordinate, maxCoordinate)));
}

void paste(const PlacedImage& placed, glm::ivec2 corner, Image& canvas) {
  const Image& image = *placed.image;
  for (int row = 0; row < image.height; ++row) {
    for (int column = 0; column < image.width; ++column) {
      const std::uint8_t colour = image.at(placed.mirrored ? image.width - 1 - column : column,
                                           placed.upsideDown ? image.height - 1 - row : row);
      if (colour != 0) canvas.at(corner.x + column, corner.y + row) = colour;
    }
  }
}

} // namespace

ImageLayers layersOf(const Sprite& sprite, const SpriteFrame& frame) {
  ImageLayers layers;
  for (const SpritePart& part : frame.parts) {
    const Image& image = sprite.cells[part.cell].image;
    const glm::ivec2 corner{inTexels(part.left, image.width, part.width),
                            inTexels(part.top, image.height, part.height) - image.height};
    layers.push_back({&image, corner, part.mirrored, part.upsideDown});
  }
  return layers;
}

std::vector<Image> onCommonCanvas(const std::vector<ImageLayers>& frames, const std::string& file) {
  glm::ivec2 low{maxCoordinate};
  glm::ivec2 high{-maxCoordinate};
  for (const PlacedImage& placed : frames | std::views::join) {
    low = glm::min(low, placed.corner);
    high = glm::max(high, placed.corner + glm::ivec2{placed.image->width, placed.image->height});
  }
  const glm::ivec2 size = glm::max(high - low, 1);

  ImageBudget budget{file};
  std::vector<Image> images;
  for (const ImageLayers& layers : frames) {
    Image& canvas = images.emplace_back(budget.blank(size.x, size.y));
    for (const PlacedImage& placed : layers) paste(placed, placed.corner - low, canvas);
  }
  return images;
}

Flipbook enlarged(Flipbook book, int scale, const std::string& file) {
  ImageBudget budget{file};
  for (auto& [image, palette] : book.pages) {
    Image large = budget.blank(image.width * scale, image.height * scale);
    for (int row = 0; row < large.height; ++row) {
      for (int column = 0; column < large.width; ++column)
        large.at(column, row) = image.at(column / scale, row / scale);
    }
    image = std::move(large);
  }
  return book;
}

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
