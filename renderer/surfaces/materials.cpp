#include "renderer/surfaces/materials.hpp"

namespace adjoin {

TextureAxes onSlope(const Geometry& geometry, const Flat& flat, const Plane& plane,
                    glm::dvec2 offset) {
  const Segment hinge = segmentOf(geometry, flat.hinge);
  const MapPoint across = rightOf(hinge.direction());
  const glm::dvec3 origin = atHeight(hinge.right, flat.height);
  if (across == MapPoint{0}) return onLevelFlat(offset, 0);
  return {{glm::normalize(atHeight(across, glm::dot(across, plane.gradient))), origin, -offset.y},
          {atHeight(-hinge.direction(), 0), origin, -offset.x}};
}

CachedImageIndex LevelMaterials::findImage(const TextureMapping& mapping, ImageUse use) const {
  const TextureSet& set = levelAssets.textures;
  FrameIndex frame = mapping.frame;
  // Dark Forces animates signs, floors and ceilings, but not walls.
  if (mapping.texture && (use == ImageUse::Sign || use == ImageUse::Flat)) {
    if (const Texture& texture = set.textures[mapping.texture]; texture.framesPerSecond != 0)
      frame = FrameIndex{static_cast<std::size_t>(seconds * texture.framesPerSecond) %
                         texture.frames.size()};
  }
  const CachedImageIndex image = imageFor(set.pictureOf({mapping.texture, frame}), use, frame);
  const bool plays = mapping.texture && set.textures[mapping.texture].framesPerSecond != 0;
  if (!plays && frame == FrameIndex{0})
    textureCache.stillImage(mapping.texture, useInLook(use)) = image;
  return image;
}

CachedImageIndex LevelMaterials::imageFor(PictureIndex picture, ImageUse use,
                                          FrameIndex frame) const {
  return textureCache.find(picture, useInLook(use), frame);
}

std::optional<Material> LevelMaterials::flatOverlay(Surface host, Lighting lighting) const {
  using enum Surface::Kind;
  const Flat& own = flatOf(geometry.sector(host.sector), host.kind);
  if (!own.overlay.texture || own.hinge) return std::nullopt;
  return Material{Surface::of(host.sector, host.kind == Floor ? FloorOverlay : CeilingOverlay),
                  imageFor(own.overlay, ImageUse::FlatOverlay),
                  onLevelFlat(own.overlay.offset, own.overlayRotation),
                  lighting,
                  Transparency::ColourZero,
                  false};
}

std::optional<Material> LevelMaterials::sign(Surface host, Lighting lighting,
                                             const Segment& segment) const {
  const WallRef ref = host.wallRef();
  const Wall& own = geometry.wall(ref);
  const TextureMapping& mapping = own.mapping(WallPart::Sign);
  if (!levelAssets.textures.pictureOf(mapping)) return std::nullopt;
  const SignPlace place = signPlace(geometry, ref);
  if (place.host != host.part) return std::nullopt;
  const bool isOpaque = levelAssets.textures.textures[mapping.texture].opaqueAsSign;
  return Material{Surface::of(ref, WallPart::Sign),
                  imageFor(mapping, ImageUse::Sign),
                  onWall(segment, place.bottom, {-place.along, 0}, false),
                  own.has(geometry.dialect().wall.signUnshaded) ? Lighting{} : lighting,
                  isOpaque ? Transparency::None : Transparency::ColourZero,
                  false};
}

std::optional<Material> LevelMaterials::seeThrough(const PlacedWall& placed, double anchor) const {
  const WallFlags& flags = geometry.dialect().wall;
  const Wall& own = placed.wall;
  if (!own.has(flags.midOverOpening) ||
      !levelAssets.textures.pictureOf(own.mapping(WallPart::Middle)))
    return std::nullopt;
  const bool tinted = own.has(flags.tinted);
  Material material =
      wall(placed, WallPart::Middle, anchor, tinted ? ImageUse::Glass : ImageUse::Grate);
  material.transparency = tinted ? Transparency::Glass : Transparency::ColourZero;
  return material;
}

} // namespace adjoin
