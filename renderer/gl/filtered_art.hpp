#pragma once

#include "renderer/gl/shaders.hpp"
#include "renderer/scene/patch_optimiser.hpp"

namespace adjoin {

/// A gallery as the smooth look reads it: a mipmapped texture for each picture, so that the
/// hardware can repeat and filter it.
class FilteredArt {
public:
  /// Pieces with equal keys can be drawn together.
  using Key = std::tuple<Mipmaps, ArtIndex, LightTableIndex, Transparency, bool>;
  [[nodiscard]] static Key keyOf(const Piece& piece) {
    const Patch& patch = *piece.patch;
    return {piece.mipmaps, patch.art, patch.colours, patch.transparency, patch.repeats};
  }

  void bind(const TextureCache& textureCache, Key key, Layer layer);
  /// Leaves the unit's textures to be sampled as they themselves say.
  static void unbind() { glBindSampler(static_cast<GLuint>(Unit::Picture), 0); }

private:
  struct Fit {
    gl::Texture texture;
    gl::Buffer buffer;
  };

  std::map<std::tuple<ArtIndex, LightTableIndex, Transparency, Layer>, gl::Texture> pictures_;
  std::map<std::pair<Mipmaps, bool>, gl::Sampler> samplers_; // by whether it repeats
  std::map<LightTableIndex, Fit> fits_;
};

} // namespace adjoin
