#include "renderer/art/marker.hpp"

#include "renderer/art/lettering.hpp"
#include "renderer/art/placeholders.hpp"

#include <algorithm>

namespace adjoin {
namespace {

constexpr int pinHeight = 26;
constexpr int headRadius = 7;
constexpr int labelHeight = 11;
constexpr int padding = 2;

} // namespace

Image markerImage(std::string_view label) {
  constexpr std::size_t maxLabelLength = 16;
  const auto text = label.empty() ? "?" : label.substr(0, maxLabelLength);
  Image image{std::max(lettering::widthOf(text) + 1 + 2 * padding, 2 * headRadius + 1),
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
  for (const glm::ivec2 pixel : lettering::pixelsOf(text)) {
    image.at(padding + pixel.x, image.height - 1 - padding - pixel.y) = placeholder::paper;
  }
  return image;
}

} // namespace adjoin
