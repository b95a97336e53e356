#pragma once

#include "renderer/gl/shaders.hpp"
#include "renderer/scene/draw_list.hpp"

namespace adjoin {

/// A gallery as the smooth look reads it: a mipmapped texture for each picture, so that the
/// hardware can repeat and filter it.
class FilteredArt {
public:
  /// Patches with equal keys can be drawn together.
  using Key = std::tuple<ArtIndex, LightTableIndex, Transparency, bool>;
  [[nodiscard]] static Key keyOf(const Patch& patch) {
    return {patch.art, patch.colours, patch.transparency, patch.repeats};
  }

  void bind(const Gallery& gallery, Key key, Layer layer);

private:
  struct Fit {
    gl::Texture texture;
    gl::Buffer buffer;
  };

  std::map<std::pair<Key, Layer>, gl::Texture> pictures_;
  std::map<LightTableIndex, Fit> fits_;
};

} // namespace adjoin
