#pragma once

#include "renderer/art/placeholders.hpp"
#include "world/loading/loaded_level.hpp"

#include <deque>
#include <map>

namespace adjoin {

using CachedImageIndex = Index<struct CachedImageTag>;
using LightTableIndex = Index<LightTable>;

/// A picture ready to draw.
struct CachedImage {
  const Image* image = nullptr;
  LightTableIndex lightTable; // "none" for the level's, which depends on the eye's sector
  bool isPlaceholder = false;
  glm::dvec2 size{0}; // the image's, kept here to save a read from memory for each patch
};

/// The images and light tables that a level can show, placeholders included, each made on first
/// use. Both lists only grow, so an uploader need only send their new ends.
class TextureCache {
public:
  explicit TextureCache(std::shared_ptr<const LevelAssets> levelAssets);
  TextureCache(const TextureCache&) = delete;
  TextureCache& operator=(const TextureCache&) = delete;

  /// `picture` may be "none", for a surface with no texture.
  CachedImageIndex find(PictureIndex picture, ImageUse use, FrameIndex frame) {
    CachedImageIndex& known = byPicture_[picture.slot() + 1][static_cast<std::size_t>(use)];
    if (!known) known = add(picture, use, frame);
    return known;
  }
  /// A shortcut to the first frame of a level's texture, unless that plays by itself. The caller
  /// fills it in.
  CachedImageIndex& stillImage(TextureIndex texture, ImageUse use) {
    return byTexture_[texture.slot() + 1][static_cast<std::size_t>(use)];
  }

  [[nodiscard]] LightTableIndex levelLightTable(SectorIndex eye) const;
  [[nodiscard]] const IndexedVector<CachedImageIndex, CachedImage>& images() const {
    return images_;
  }
  [[nodiscard]] const IndexedVector<LightTableIndex, LightTable>& tables() const { return tables_; }
  /// How much weaker a lamp is at each quarter unit of depth.
  [[nodiscard]] std::array<std::uint8_t, 128> lampFalloff() const;

private:
  CachedImageIndex add(PictureIndex picture, ImageUse use, FrameIndex frame);
  CachedImage make(PictureIndex index, ImageUse use, FrameIndex frame);
  const Image* storeImage(Image image) { return &generated_.emplace_back(std::move(image)); }
  LightTableIndex tableFor(const Palette& own);

  std::shared_ptr<const LevelAssets> levelAssets_;
  IndexedVector<CachedImageIndex, CachedImage> images_;
  IndexedVector<LightTableIndex, LightTable> tables_;
  IndexedVector<PaletteIndex, LightTableIndex> levelTables_;
  LightTableIndex placeholderTable_;
  std::optional<CachedImage> sky_;
  std::map<Palette, LightTableIndex> ownTables_;
  std::deque<Image> generated_;
  std::vector<std::array<CachedImageIndex, imageUseCount>> byPicture_;
  std::vector<std::array<CachedImageIndex, imageUseCount>> byTexture_;
};

} // namespace adjoin
