#pragma once

#include "renderer/gl/shaders.hpp"
#include "renderer/gl/texel_array.hpp"
#include "renderer/scene/patch_optimiser.hpp"

namespace adjoin {

/// A `TextureCache` uploaded for the smooth look: a mipmapped texture for each picture, so that the
/// hardware can repeat and filter it.
class FilteredTextures {
public:
  explicit FilteredTextures(float anisotropy) : anisotropy_{anisotropy} {}

  /// Pieces with equal keys can be drawn together.
  using Key = std::tuple<Mipmaps, CachedImageIndex, LightTableIndex, Transparency, bool>;
  [[nodiscard]] static Key keyOf(const PatchPiece& piece) {
    const Patch& patch = *piece.patch;
    return {piece.mipmaps, patch.image, patch.lightTable, patch.transparency, patch.repeats};
  }

  void bind(const TextureCache& textureCache, Key key, DrawLayer layer);
  /// Unbinds the sampler, so that other textures use their own parameters again.
  static void unbind() { glBindSampler(static_cast<GLuint>(TextureUnit::Picture), 0); }

private:
  float anisotropy_;
  std::map<std::tuple<CachedImageIndex, LightTableIndex, Transparency, DrawLayer>, gl::Texture>
      pictures_;
  std::map<std::pair<Mipmaps, bool>, gl::Sampler> samplers_; // by whether it repeats
  std::map<LightTableIndex, gl::TexelArray> fits_;
};

} // namespace adjoin
