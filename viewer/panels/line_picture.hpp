#pragma once

#include "formats/image/image.hpp"

#include <glm/vec2.hpp>

namespace adjoin {

/// Thin, smooth lines, drawn by the processor. As triangles, a large level's walls would take a
/// software rasteriser several times as long.
class LinePicture {
public:
  /// Colours are packed with red in the lowest byte, as Dear ImGui packs them.
  void clear(glm::ivec2 size, std::uint32_t colour);
  /// In pixels from the top left. The ends may be anywhere.
  void draw(glm::dvec2 from, glm::dvec2 to, std::uint32_t colour);

  [[nodiscard]] const RgbaImage& image() const { return image_; }

private:
  RgbaImage image_;
};

} // namespace adjoin
