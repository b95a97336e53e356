#include "renderer/surfaces/materials.hpp"

namespace adjoin {
namespace {

TextureAxes onLevelFlat(glm::dvec2 offset, double rotation) {
  const MapPoint east = rotation == 0 ? MapPoint{1, 0} : turned({1, 0}, rotation);
  const glm::dvec3 origin = atHeight(offset, 0);
  return {{atHeight(-east, 0), origin}, {atHeight(-rightOf(east), 0), origin}};
}

/// Measured along the surface from the hinge's second vertex, with no rotation.
TextureAxes onSlope(const Geometry& geometry, const Flat& flat, const Plane& plane,
                    glm::dvec2 offset) {
  const Segment hinge = segmentOf(geometry, flat.hinge);
  const MapPoint across = rightOf(hinge.direction());
  const glm::dvec3 origin = atHeight(hinge.right, flat.height);
  if (across == MapPoint{0}) return onLevelFlat(offset, 0);
  return {{glm::normalize(atHeight(across, glm::dot(across, plane.gradient))), origin, -offset.y},
          {atHeight(-hinge.direction(), 0), origin, -offset.x}};
}

TextureAxes onWall(const Segment& segment, double anchor, glm::dvec2 offset, bool flipped) {
  const double sign = flipped ? -1 : 1;
  const glm::dvec3 origin = atHeight(segment.left, anchor);
  return {{atHeight(segment.direction() * sign, 0), origin, offset.x * sign},
          {{0, 1, 0}, origin, offset.y}};
}

} // namespace

CachedImageIndex LevelMaterials::imageFor(const TextureMapping& mapping, ImageUse use) const {
  const TextureSet& set = levelAssets.textures;
  FrameIndex frame = mapping.frame;
  // Dark Forces animates signs and not walls. That it animates floors is a guess.
  if (mapping.texture && (use == ImageUse::Sign || use == ImageUse::Flat)) {
    if (const Texture& texture = set.textures[mapping.texture]; texture.framesPerSecond != 0)
      frame = FrameIndex{static_cast<std::size_t>(seconds * texture.framesPerSecond) %
                         texture.frames.size()};
  }
  return imageFor(set.pictureOf({mapping.texture, frame}), use, frame);
}

CachedImageIndex LevelMaterials::imageFor(PictureIndex picture, ImageUse use,
                                          FrameIndex frame) const {
  if (use == ImageUse::Flat && look == Look::Original && geometry.dialect().flatsAre64x64)
    use = ImageUse::Flat64x64;
  return textureCache.find(picture, use, frame);
}

Lighting LevelMaterials::lightingIn(SectorIndex sector, double offset) const {
  const double ambient = geometry.sector(sector).light;
  if (ambient >= fullLight - 0.5) return {};
  return {static_cast<float>(ambient), static_cast<float>(offset)};
}

Material LevelMaterials::flat(Surface surface, const Plane& plane) const {
  const SectorFlags& flags = geometry.dialect().sector;
  const Sector& sector = geometry.sector(surface.sector);
  const bool isFloor = surface.kind == Surface::Kind::Floor;
  const Flat& own = flatOf(sector, surface.kind);
  const glm::dvec2 offset = own.mapping.offset;
  const bool isStacked{levelAssets.level.info[surface.sector].verticalAdjoin};
  const bool isBelowSurface = isStacked && sector.has(flags.underWater);
  return {
      .surface = surface,
      .image = imageFor(own.mapping, ImageUse::Flat),
      .axes = own.hinge ? onSlope(geometry, own, plane, offset) : onLevelFlat(offset, own.rotation),
      .lighting =
          isFloor && sector.has(flags.floorUnshaded) ? Lighting{} : lightingIn(surface.sector),
      .ripples = isBelowSurface ? !isFloor : isFloor && (isStacked || sector.has(flags.ripples))};
}

std::optional<Material> LevelMaterials::flatOverlay(const Material& host) const {
  using enum Surface::Kind;
  const Flat& own = flatOf(geometry.sector(host.surface.sector), host.surface.kind);
  if (!own.overlay.texture || own.hinge) return std::nullopt;
  return Material{
      Surface::of(host.surface.sector, host.surface.kind == Floor ? FloorOverlay : CeilingOverlay),
      imageFor(own.overlay, ImageUse::FlatOverlay),
      onLevelFlat(own.overlay.offset, own.overlayRotation),
      host.lighting,
      Transparency::ColourZero,
      false};
}

Material LevelMaterials::wall(Surface surface, const Segment& segment, double anchor,
                              ImageUse use) const {
  const Wall& own = geometry.wall(surface.wallRef());
  const TextureMapping& mapping = own.mapping(surface.part);
  Material material{
      surface, imageFor(mapping, use),
      onWall(segment, anchor, mapping.offset, own.has(geometry.dialect().wall.flipped)),
      lightingIn(surface.sector, own.light)};
  if (textureCache.images()[material.image].isPlaceholder) {
    // Plain colours hide corners, so placeholders are shaded by the way they face.
    constexpr double contrast = 6;
    material.lighting.offset -=
        static_cast<float>(contrast * std::abs(material.axes.column.gradient.z));
  }
  return material;
}

std::optional<Material> LevelMaterials::sign(const Material& host, const Segment& segment) const {
  const WallRef ref = host.surface.wallRef();
  const Wall& own = geometry.wall(ref);
  const TextureMapping& mapping = own.mapping(WallPart::Sign);
  if (!levelAssets.textures.pictureOf(mapping)) return std::nullopt;
  const SignPlace place = signPlace(geometry, ref);
  if (place.host != host.surface.part) return std::nullopt;
  const bool isOpaque = levelAssets.textures.textures[mapping.texture].opaqueAsSign;
  return Material{Surface::of(ref, WallPart::Sign),
                  imageFor(mapping, ImageUse::Sign),
                  onWall(segment, place.bottom, {-place.along, 0}, false),
                  own.has(geometry.dialect().wall.signUnshaded) ? Lighting{} : host.lighting,
                  isOpaque ? Transparency::None : Transparency::ColourZero,
                  false};
}

std::optional<Material> LevelMaterials::seeThrough(WallRef ref, double anchor) const {
  const WallFlags& flags = geometry.dialect().wall;
  const Wall& own = geometry.wall(ref);
  if (!own.has(flags.midOverOpening) ||
      !levelAssets.textures.pictureOf(own.mapping(WallPart::Middle)))
    return std::nullopt;
  const bool tinted = own.has(flags.tinted);
  Material material = wall(Surface::of(ref, WallPart::Middle), segmentOf(geometry, ref), anchor,
                           tinted ? ImageUse::Glass : ImageUse::Grate);
  material.transparency = tinted ? Transparency::Glass : Transparency::ColourZero;
  return material;
}

} // namespace adjoin
