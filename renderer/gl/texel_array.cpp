#include "renderer/gl/texel_array.hpp"

#include "renderer/gl/driver.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <bit>

namespace adjoin::gl {

#ifdef __EMSCRIPTEN__

namespace {

unsigned texelsPerRow() {
  static const unsigned count =
      std::bit_floor(std::min<unsigned>(integerOf(GL_MAX_TEXTURE_SIZE), 8192));
  return count;
}

} // namespace

std::size_t TexelArray::maxTexels() { return std::size_t{texelsPerRow()} * texelsPerRow(); }

std::string TexelArray::shaderMacros() {
  return fmt::format(
      "#define INDEX_ARRAY highp usampler2D\n#define COLOUR_ARRAY sampler2D\n"
      "#define TEXEL_AT(array, i) texelFetch(array, ivec2((i) & {}, (i) >> {}), 0)\n",
      texelsPerRow() - 1, std::countr_zero(texelsPerRow()));
}

void TexelArray::append(std::span<const std::byte> bytes) {
  const bool isIndex = format_ == Format::Index;
  const GLenum layout = isIndex ? GL_RED_INTEGER : GL_RGBA;
  const auto width = static_cast<GLsizei>(texelsPerRow());
  const std::size_t rowSize = width * texelSize();
  const std::size_t end = size_ + bytes.size();
  const std::size_t endRow = (end + rowSize - 1) / rowSize;
  std::size_t firstRow = size_ / rowSize;
  bindTexture(texture_, GL_NEAREST, GL_NEAREST, GL_CLAMP_TO_EDGE);
  if (end > rows_.size()) {
    rows_.resize(std::min(2 * endRow * rowSize, maxSize_));
    glTexImage2D(GL_TEXTURE_2D, 0, isIndex ? GL_R8UI : GL_RGBA8, width,
                 static_cast<GLsizei>(rows_.size() / rowSize), 0, layout, GL_UNSIGNED_BYTE,
                 nullptr);
    checkMemory();
    firstRow = 0;
  }
  std::ranges::copy(bytes, rows_.data() + std::exchange(size_, end));
  glTexSubImage2D(GL_TEXTURE_2D, 0, 0, static_cast<GLint>(firstRow), width,
                  static_cast<GLsizei>(endRow - firstRow), layout, GL_UNSIGNED_BYTE,
                  rows_.data() + firstRow * rowSize);
}

void TexelArray::bind() const { glBindTexture(GL_TEXTURE_2D, texture_.get()); }

#else

std::size_t TexelArray::maxTexels() {
  return static_cast<std::size_t>(integerOf(GL_MAX_TEXTURE_BUFFER_SIZE));
}

std::string TexelArray::shaderMacros() {
  return "#define INDEX_ARRAY usamplerBuffer\n#define COLOUR_ARRAY samplerBuffer\n"
         "#define TEXEL_AT texelFetch\n";
}

void TexelArray::append(std::span<const std::byte> bytes) {
  bind();
  if (size_ + bytes.size() > capacity_) {
    capacity_ = std::min(2 * (size_ + bytes.size()), maxSize_);
    Buffer larger;
    glBindBuffer(GL_TEXTURE_BUFFER, larger.get());
    glBufferData(GL_TEXTURE_BUFFER, static_cast<GLsizeiptr>(capacity_), nullptr, GL_STATIC_DRAW);
    checkMemory();
    if (size_ != 0) {
      glBindBuffer(GL_COPY_READ_BUFFER, buffer_.get());
      glCopyBufferSubData(GL_COPY_READ_BUFFER, GL_TEXTURE_BUFFER, 0, 0,
                          static_cast<GLsizeiptr>(size_));
    }
    buffer_ = std::move(larger);
    glTexBuffer(GL_TEXTURE_BUFFER, format_ == Format::Index ? GL_R8UI : GL_RGBA8, buffer_.get());
  }
  glBindBuffer(GL_TEXTURE_BUFFER, buffer_.get());
  glBufferSubData(GL_TEXTURE_BUFFER, static_cast<GLintptr>(size_),
                  static_cast<GLsizeiptr>(bytes.size()), bytes.data());
  size_ += bytes.size();
}

void TexelArray::bind() const { glBindTexture(GL_TEXTURE_BUFFER, texture_.get()); }

#endif

} // namespace adjoin::gl
