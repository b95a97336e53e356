#pragma once

#include "formats/image/image.hpp"
#include "formats/level/dialect.hpp"
#include "formats/model/model.hpp"

namespace adjoin {

/// A pixel of an `RgbaImage` or a `const RgbaImage`.
template <typename Picture> auto& pixelAt(Picture& image, glm::ivec2 at) {
  return image.pixels[static_cast<std::size_t>(at.y) * image.width + at.x];
}

/// Where a model is seen from, in degrees.
struct Orbit {
  double yaw = 210;
  double tilt = 20; // above level
};

/// A model outside any level.
struct TexturedModel {
  Model model;
  IndexedVector<ModelTextureIndex, RgbaImage> textures; // one for each that the model names
  Palette palette;
  Game game = Game::DarkForces;

  /// The lowest and highest corners of its bounding box.
  [[nodiscard]] std::pair<glm::dvec3, glm::dvec3> box() const;
};

/// The whole model on a clear square, projected and lit as in a level. The CPU fills the pixels, so
/// any thread may call this.
[[nodiscard]] RgbaImage drawModel(const TexturedModel& textured, Orbit orbit, int side);

} // namespace adjoin
