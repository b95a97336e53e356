#pragma once

#include "renderer/gl/handles.hpp"

#include <span>
#include <vector>

namespace adjoin::gl {

/// A long row of texels that can be added to. It is a buffer texture, or in WebGL, which has none,
/// a 2D texture that is filled row by row.
class TexelArray {
public:
  enum class Format : std::uint8_t { Index, Colour }; // one unsigned byte, or RGBA

  explicit TexelArray(Format format) : format_{format} {}

  /// The most texels that the driver allows in one array.
  [[nodiscard]] static std::size_t maxTexels();
  /// Shader source that defines the types INDEX_ARRAY and COLOUR_ARRAY, and TEXEL_AT(array, i).
  [[nodiscard]] static std::string shaderMacros();

  [[nodiscard]] std::size_t size() const { return size_; }
  [[nodiscard]] std::size_t maxSize() const { return maxSize_; }
  /// The size must stay within `maxSize`. Both are in bytes. Binds the array.
  void append(std::span<const std::byte> bytes);
  void bind() const;

private:
  [[nodiscard]] std::size_t texelSize() const { return format_ == Format::Index ? 1 : 4; }

  Format format_;
  std::size_t maxSize_ = maxTexels() * texelSize();
  std::size_t size_ = 0;
  Texture texture_;
#ifdef __EMSCRIPTEN__
  std::vector<std::byte> rows_; // all that the texture has room for
#else
  Buffer buffer_;
  std::size_t capacity_ = 0;
#endif
};

} // namespace adjoin::gl
