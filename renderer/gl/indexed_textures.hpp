#pragma once

#include "renderer/gl/handles.hpp"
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
  /// `maxTexels` is the driver's limit for a buffer.
  explicit IndexedTextures(std::size_t maxTexels)
      : pictures_{GL_R8UI, maxTexels}, tables_{GL_RGBA8, maxTexels * sizeof(Rgba)} {}

  /// Uploads what the cache has gained, and binds both buffers. Throws TooMuchArt.
  void bind(const TextureCache& textureCache);
  /// The shader's `source` for a patch.
  [[nodiscard]] glm::ivec4 sourceOf(const TextureCache& textureCache, const Patch& patch) const;

private:
  /// A buffer texture that can be added to.
  class GrowableBuffer {
  public:
    GrowableBuffer(GLenum format, std::size_t maxSize) : format_{format}, maxSize_{maxSize} {}
    /// Returns where the bytes start.
    std::size_t append(std::span<const std::byte> bytes);
    void bind() const { glBindTexture(GL_TEXTURE_BUFFER, texture_.get()); }

  private:
    GLenum format_;
    std::size_t maxSize_;
    gl::Texture texture_;
    gl::Buffer buffer_;
    std::size_t size_ = 0;
    std::size_t capacity_ = 0;
  };

  GrowableBuffer pictures_;
  GrowableBuffer tables_;
  IndexedVector<CachedImageIndex, int> starts_;
  std::size_t tableCount_ = 0;
};

} // namespace adjoin
