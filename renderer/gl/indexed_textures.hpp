#pragma once

#include "renderer/gl/texel_array.hpp"
#include "renderer/scene/draw_list.hpp"

#include <glm/vec4.hpp>

#include <stdexcept>

namespace adjoin {

/// The level's art is more than the driver can hold for the original look.
struct TooMuchArt : std::runtime_error {
  using runtime_error::runtime_error;
};

/// A `TextureCache` uploaded for the original look: every picture end to end in one buffer, and
/// every light table in another, so that a whole layer is one draw call.
class IndexedTextures {
public:
  /// Uploads what the cache has gained, and binds both buffers. Throws TooMuchArt.
  void bind(const TextureCache& textureCache);
  /// The shader's `source` for a patch.
  [[nodiscard]] glm::ivec4 sourceOf(const TextureCache& textureCache, const Patch& patch) const;

private:
  gl::TexelArray pictures_{gl::TexelArray::Format::Index};
  gl::TexelArray tables_{gl::TexelArray::Format::Colour};
  IndexedVector<CachedImageIndex, int> starts_;
  std::size_t tableCount_ = 0;
};

} // namespace adjoin
