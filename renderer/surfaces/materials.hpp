#pragma once

#include "renderer/art/texture_cache.hpp"
#include "renderer/look.hpp"
#include "renderer/surfaces/wall_parts.hpp"

/// The games' rules for choosing, placing and lighting each surface's picture, in world space.
namespace adjoin {

/// The inputs of the games' distance shading, as light levels.
struct Lighting {
  float ambient = fullLight;
  float offset = 0; // a wall's LIGHT
};

enum class Transparency : std::uint8_t { None, ColourZero, Glass };

/// A texture coordinate as a linear function of a point in the world.
struct TextureAxis {
  glm::dvec3 gradient{0};
  glm::dvec3 origin{0};
  double offset = 0; // world units

  [[nodiscard]] double texelAt(const glm::dvec3& point) const {
    return texelsPerUnit * (glm::dot(gradient, point - origin) + offset);
  }
};

/// Columns count from the picture's left, and rows from its bottom.
struct TextureAxes {
  TextureAxis column;
  TextureAxis row;
};

[[nodiscard]] inline TextureAxes onLevelFlat(glm::dvec2 offset, double rotation) {
  const MapPoint east = rotation == 0 ? MapPoint{1, 0} : turned({1, 0}, rotation);
  const glm::dvec3 origin = atHeight(offset, 0);
  return {{atHeight(-east, 0), origin}, {atHeight(-rightOf(east), 0), origin}};
}

/// Measured along the surface from the hinge's second vertex, with no rotation.
[[nodiscard]] TextureAxes onSlope(const Geometry& geometry, const Flat& flat, const Plane& plane,
                                  glm::dvec2 offset);

[[nodiscard]] inline TextureAxes onWall(const Segment& segment, double anchor, glm::dvec2 offset,
                                        bool flipped) {
  const double sign = flipped ? -1 : 1;
  const glm::dvec3 origin = atHeight(segment.left, anchor);
  return {{atHeight(segment.direction() * sign, 0), origin, offset.x * sign},
          {{0, 1, 0}, origin, offset.y}};
}

/// What a surface shows.
struct Material {
  Surface surface;
  CachedImageIndex image;
  TextureAxes axes;
  Lighting lighting;
  Transparency transparency = Transparency::None;
  bool repeats = true; // otherwise the surface ends where the picture does
  bool ripples = false;
};

/// Gives the materials of a level at one moment.
struct LevelMaterials {
  const LevelAssets& levelAssets;
  const Geometry& geometry;
  double seconds; // of game time
  TextureCache& textureCache;
  Look look = Look::Original;

  /// A floor or ceiling, whose plane is `plane`.
  [[nodiscard]] Material flat(Surface surface, const Sector& sector, const Plane& plane) const;
  [[nodiscard]] std::optional<Material> flatOverlay(Surface host, Lighting lighting) const;
  /// A solid part of a wall. `anchor` is the height of the texture's bottom row.
  [[nodiscard]] Material wall(const PlacedWall& placed, WallPart part, double anchor,
                              ImageUse use = ImageUse::Wall) const;
  /// The wall's sign, if it hangs on the part `host`.
  [[nodiscard]] std::optional<Material> sign(Surface host, Lighting lighting,
                                             const Segment& segment) const;
  /// The middle texture over an opening, if the wall has one.
  [[nodiscard]] std::optional<Material> seeThrough(const PlacedWall& placed, double anchor) const;

  [[nodiscard]] CachedImageIndex imageFor(const TextureMapping& mapping, ImageUse use) const {
    const CachedImageIndex still = textureCache.stillImage(mapping.texture, useInLook(use));
    return still && mapping.frame == FrameIndex{0} ? still : findImage(mapping, use);
  }
  [[nodiscard]] CachedImageIndex imageFor(PictureIndex picture, ImageUse use,
                                          FrameIndex frame) const;
  [[nodiscard]] Lighting lightingIn(const Sector& sector, double offset = 0) const;
  /// Whether the sky shows in place of this floor or ceiling.
  [[nodiscard]] bool isSky(const Sector& sector, Surface::Kind flat) const {
    const SectorFlags& flags = geometry.dialect().sector;
    return sector.has(flat == Surface::Kind::Floor ? flags.pit : flags.sky);
  }

private:
  [[nodiscard]] ImageUse useInLook(ImageUse use) const {
    const bool isScrambled =
        use == ImageUse::Flat && look == Look::Original && geometry.dialect().flatsAre64x64;
    return isScrambled ? ImageUse::Flat64x64 : use;
  }
  [[nodiscard]] CachedImageIndex findImage(const TextureMapping& mapping, ImageUse use) const;
};

// These run for every patch. Inline, a material never has to be written to memory.

inline Lighting LevelMaterials::lightingIn(const Sector& sector, double offset) const {
  const double ambient = sector.light;
  if (ambient >= fullLight - 0.5) return {};
  return {static_cast<float>(ambient), static_cast<float>(offset)};
}

inline Material LevelMaterials::flat(Surface surface, const Sector& sector,
                                     const Plane& plane) const {
  const SectorFlags& flags = geometry.dialect().sector;
  const bool isFloor = surface.kind == Surface::Kind::Floor;
  const Flat& own = flatOf(sector, surface.kind);
  const glm::dvec2 offset = own.mapping.offset;
  const bool isStacked{levelAssets.level.info[surface.sector].verticalAdjoin};
  const bool isBelowSurface = isStacked && sector.has(flags.underWater);
  return {
      .surface = surface,
      .image = imageFor(own.mapping, ImageUse::Flat),
      .axes = own.hinge ? onSlope(geometry, own, plane, offset) : onLevelFlat(offset, own.rotation),
      .lighting = isFloor && sector.has(flags.floorUnshaded) ? Lighting{} : lightingIn(sector),
      .ripples = isBelowSurface ? !isFloor : isFloor && (isStacked || sector.has(flags.ripples))};
}

inline Material LevelMaterials::wall(const PlacedWall& placed, WallPart part, double anchor,
                                     ImageUse use) const {
  const auto& [ref, sector, own, segment] = placed;
  const TextureMapping& mapping = own.mapping(part);
  Material material{
      Surface::of(ref, part), imageFor(mapping, use),
      onWall(segment, anchor, mapping.offset, own.has(geometry.dialect().wall.flipped)),
      lightingIn(sector, own.light)};
  if (textureCache.images()[material.image].isPlaceholder) {
    // Plain colours hide corners, so placeholders are shaded by the way they face.
    constexpr double contrast = 6;
    material.lighting.offset -=
        static_cast<float>(contrast * std::abs(material.axes.column.gradient.z));
  }
  return material;
}

} // namespace adjoin
