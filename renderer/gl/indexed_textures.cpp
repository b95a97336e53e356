#include "renderer/gl/indexed_textures.hpp"

#include "renderer/gl/driver.hpp"
#include "renderer/gl/shaders.hpp"

#include <fmt/core.h>

namespace adjoin {

std::size_t IndexedTextures::GrowableBuffer::append(std::span<const std::byte> bytes) {
  constexpr std::size_t minCapacity = 1 << 20;
  if (size_ + bytes.size() > maxSize_) {
    throw TooMuchArt{
        fmt::format("this level's art is more than the {} KiB that the graphics driver "
                    "allows the original look; use the smooth look",
                    maxSize_ / 1024)};
  }
  if (size_ + bytes.size() > capacity_) {
    capacity_ = std::min(std::max(minCapacity, 2 * (size_ + bytes.size())), maxSize_);
    gl::Buffer larger;
    glBindBuffer(GL_TEXTURE_BUFFER, larger.get());
    glBufferData(GL_TEXTURE_BUFFER, static_cast<GLsizeiptr>(capacity_), nullptr, GL_STATIC_DRAW);
    gl::checkMemory();
    if (size_ != 0) {
      glBindBuffer(GL_COPY_READ_BUFFER, buffer_.get());
      glCopyBufferSubData(GL_COPY_READ_BUFFER, GL_TEXTURE_BUFFER, 0, 0,
                          static_cast<GLsizeiptr>(size_));
    }
    buffer_ = std::move(larger);
    bind();
    glTexBuffer(GL_TEXTURE_BUFFER, format_, buffer_.get());
  }
  glBindBuffer(GL_TEXTURE_BUFFER, buffer_.get());
  glBufferSubData(GL_TEXTURE_BUFFER, static_cast<GLintptr>(size_),
                  static_cast<GLsizeiptr>(bytes.size()), bytes.data());
  return std::exchange(size_, size_ + bytes.size());
}

void IndexedTextures::bind(const TextureCache& textureCache) {
  activate(TextureUnit::Picture);
  for (const CachedImage& cached : std::span{textureCache.images()}.subspan(starts_.size())) {
    starts_.add(static_cast<int>(pictures_.append(std::as_bytes(std::span{cached.image->pixels}))));
  }
  pictures_.bind();

  activate(TextureUnit::Light);
  const auto newTables = std::span{textureCache.tables()}.subspan(tableCount_);
  if (!newTables.empty()) tables_.append(std::as_bytes(newTables));
  tableCount_ += newTables.size();
  tables_.bind();
}

glm::ivec4 IndexedTextures::sourceOf(const TextureCache& textureCache, const Patch& patch) const {
  constexpr int coloursPerTable = sizeof(LightTable) / sizeof(Rgba);
  const Image& image = *textureCache.images()[patch.image].image;
  const int zeroIsClear = patch.transparency == Transparency::None ? 0 : 1;
  return {image.width, image.height, starts_[patch.image],
          patch.lightTable.value() * coloursPerTable + zeroIsClear};
}

} // namespace adjoin
