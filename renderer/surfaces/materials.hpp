#pragma once

#include "renderer/art/texture_cache.hpp"
#include "renderer/look.hpp"
#include "world/geometry/shapes.hpp"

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
  [[nodiscard]] Material flat(Surface surface, const Plane& plane) const;
  [[nodiscard]] std::optional<Material> flatOverlay(const Material& host) const;
  /// A solid part of a wall. `anchor` is the height of the texture's bottom row.
  [[nodiscard]] Material wall(Surface surface, const Segment& segment, double anchor,
                              ImageUse use = ImageUse::Wall) const;
  /// The wall's sign, if it hangs on the part that `host` covers.
  [[nodiscard]] std::optional<Material> sign(const Material& host, const Segment& segment) const;
  /// The middle texture over an opening, if the wall has one.
  [[nodiscard]] std::optional<Material> seeThrough(WallRef ref, double anchor) const;

  [[nodiscard]] CachedImageIndex imageFor(const TextureMapping& mapping, ImageUse use) const;
  [[nodiscard]] CachedImageIndex imageFor(PictureIndex picture, ImageUse use,
                                          FrameIndex frame) const;
  [[nodiscard]] Lighting lightingIn(SectorIndex sector, double offset = 0) const;
  /// Whether the sky shows in place of this floor or ceiling.
  [[nodiscard]] bool isSky(Surface flat) const {
    const SectorFlags& flags = geometry.dialect().sector;
    return geometry.sector(flat.sector)
        .has(flat.kind == Surface::Kind::Floor ? flags.pit : flags.sky);
  }
};

} // namespace adjoin
