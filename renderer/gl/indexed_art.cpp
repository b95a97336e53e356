#include "renderer/gl/indexed_art.hpp"

#include "renderer/gl/shaders.hpp"

namespace adjoin {

std::size_t IndexedArt::Store::append(std::span<const std::byte> bytes) {
  constexpr std::size_t minCapacity = 1 << 20;
  if (size_ + bytes.size() > capacity_) {
    capacity_ = std::max(minCapacity, 2 * (size_ + bytes.size()));
    gl::Buffer larger;
    glBindBuffer(GL_TEXTURE_BUFFER, larger.get());
    glBufferData(GL_TEXTURE_BUFFER, static_cast<GLsizeiptr>(capacity_), nullptr, GL_STATIC_DRAW);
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

void IndexedArt::bind(const TextureCache& textureCache) {
  activate(Unit::Picture);
  for (const Art& art : std::span{textureCache.art()}.subspan(starts_.size())) {
    starts_.add(static_cast<int>(pictures_.append(std::as_bytes(std::span{art.image->pixels}))));
  }
  pictures_.bind();

  activate(Unit::Light);
  const auto newTables = std::span{textureCache.tables()}.subspan(tableCount_);
  if (!newTables.empty()) tables_.append(std::as_bytes(newTables));
  tableCount_ += newTables.size();
  tables_.bind();
}

glm::ivec4 IndexedArt::sourceOf(const TextureCache& textureCache, const Patch& patch) const {
  constexpr int coloursPerTable = sizeof(LightTable) / sizeof(Rgba);
  const Image& image = *textureCache.art()[patch.art].image;
  const int zeroIsClear = patch.transparency == Transparency::None ? 0 : 1;
  return {image.width, image.height, starts_[patch.art],
          patch.colours.value() * coloursPerTable + zeroIsClear};
}

} // namespace adjoin
