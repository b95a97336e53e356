#include "renderer/art/texture_cache.hpp"

#include <algorithm>

namespace adjoin {
namespace {

constexpr int flatSide = 64;

/// Dark Forces reads every floor and ceiling as 64 columns of 64, whatever its real size.
Image asDarkForcesFlat(const Image& image) {
  Image flat{flatSide, flatSide};
  const int mask = image.width * image.height - 1;
  for (int column = 0; column < flatSide; ++column) {
    for (int row = 0; row < flatSide; ++row) {
      const int source = (column * flatSide + row) & mask;
      flat.at(column, row) = image.at(source / image.height, source % image.height);
    }
  }
  return flat;
}

Image keepingColours(Image image, std::uint8_t first, std::uint8_t last) {
  for (std::uint8_t& colour : image.pixels) {
    if (colour < first || colour > last) colour = 0;
  }
  return image;
}

} // namespace

TextureCache::TextureCache(std::shared_ptr<const LevelAssets> levelAssets)
    : levelAssets_{std::move(levelAssets)}, byPicture_(levelAssets_->textures.pictures.size() + 1),
      byTexture_(levelAssets_->textures.textures.size() + 1) {
  constexpr std::size_t maxPalettes = 256;
  placeholderTable_ = tables_.add(placeholderLight());
  const LevelColours& colours = levelAssets_->colours;
  LightTableIndex first;
  for (const auto& palette : colours.palettes) {
    const bool usable = palette && tables_.size() < maxPalettes;
    levelTables_.add(usable ? tables_.add(makeLightTable(*palette, colours.colourMap,
                                                         levelAssets_->level.shades))
                            : LightTableIndex{});
    if (!first) first = levelTables_.back();
  }
  std::ranges::replace(levelTables_, LightTableIndex{}, first);
}

LightTableIndex TextureCache::levelLightTable(SectorIndex eye) const {
  return eye ? levelTables_[levelAssets_->level.info[eye].palette] : levelTables_.front();
}

std::array<std::uint8_t, 128> TextureCache::lampFalloff() const {
  const auto& map = levelAssets_->colours.colourMap;
  if (map && levelAssets_->level.dialect->hasLampFalloff) return map->lampFalloff;
  std::array<std::uint8_t, 128> even{};
  for (std::size_t depth = 0; depth < even.size(); ++depth) even[depth] = depth / 4;
  return even;
}

LightTableIndex TextureCache::tableFor(const Palette& own) {
  const auto [known, isNew] = ownTables_.try_emplace(own);
  if (isNew)
    known->second = tables_.add(makeLightTable(own, std::nullopt, levelAssets_->level.shades));
  return known->second;
}

CachedImageIndex TextureCache::add(PictureIndex picture, ImageUse use, FrameIndex frame) {
  CachedImage made = make(picture, use, frame);
  made.size = {made.image->width, made.image->height};
  return images_.add(made);
}

CachedImage TextureCache::make(PictureIndex index, ImageUse use, FrameIndex frame) {
  static const Picture untextured;
  const TextureSet& textures = levelAssets_->textures;
  if (!index) index = textures.defaultPicture;
  const Picture& picture = index ? textures.pictures[index] : untextured;
  const bool hasColours = levelTables_.front() || picture.palette;
  if (use == ImageUse::Sky && (!picture.image || !hasColours)) {
    if (!sky_)
      sky_ = CachedImage{storeImage(placeholderSky()), tables_.add(placeholderSkyLight()), true};
    return *sky_;
  }
  if (!picture.image) {
    return {storeImage(placeholderImage(picture.name, use, frame)), placeholderTable_, true};
  }

  CachedImage cached{&*picture.image};
  if (use == ImageUse::Flat64x64 &&
      (cached.image->width != flatSide || cached.image->height != flatSide)) {
    cached.image = storeImage(asDarkForcesFlat(*cached.image));
  } else if (use == ImageUse::SpriteTint) {
    cached.image = storeImage(keepingColours(*cached.image, 1, lastGlassColour));
  } else if (use == ImageUse::SpriteBody) {
    cached.image = storeImage(keepingColours(*cached.image, lastGlassColour + 1, UINT8_MAX));
  }
  if (!hasColours)
    return {storeImage(withoutPalette(picture.name, *cached.image)), placeholderTable_, true};
  if (!levelTables_.front()) cached.lightTable = tableFor(*picture.palette);
  return cached;
}

} // namespace adjoin
