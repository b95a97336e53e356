#include "renderer/gl/indexed_textures.hpp"

#include "renderer/gl/shaders.hpp"

#include <fmt/core.h>

namespace adjoin {
namespace {

/// Returns where the bytes start.
std::size_t appendArt(gl::TexelArray& array, std::span<const std::byte> bytes) {
  const std::size_t start = array.size();
  if (start + bytes.size() > array.maxSize()) {
    throw TooMuchArt{
        fmt::format("this level's art is more than the {} KiB that the graphics driver "
                    "allows the original look; use the smooth look",
                    array.maxSize() / 1024)};
  }
  array.append(bytes);
  return start;
}

} // namespace

void IndexedTextures::bind(const TextureCache& textureCache) {
  activate(TextureUnit::Picture);
  for (const CachedImage& cached : std::span{textureCache.images()}.subspan(starts_.size())) {
    starts_.add(
        static_cast<int>(appendArt(pictures_, std::as_bytes(std::span{cached.image->pixels}))));
  }
  pictures_.bind();

  activate(TextureUnit::Light);
  const auto newTables = std::span{textureCache.tables()}.subspan(tableCount_);
  if (!newTables.empty()) appendArt(tables_, std::as_bytes(newTables));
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
