#pragma once

#include "world/geometry/geometry.hpp"

namespace adjoin {

/// Anything that carries a texture: a part of a wall, a floor, a ceiling or one of their overlays.
struct Surface {
  enum class Kind : std::uint8_t { Wall, Floor, Ceiling, FloorOverlay, CeilingOverlay };

  SectorIndex sector;
  WallIndex wall;
  Kind kind = Kind::Wall;
  WallPart part = WallPart::Middle;

  [[nodiscard]] static Surface of(WallRef ref, WallPart part) {
    return {ref.sector, ref.wall, Kind::Wall, part};
  }
  [[nodiscard]] static Surface of(SectorIndex sector, Kind kind) { return {sector, {}, kind}; }
  [[nodiscard]] WallRef wallRef() const { return {sector, wall}; }
  auto operator<=>(const Surface&) const = default;
};

inline constexpr std::array flatSurfaces{Surface::Kind::Floor, Surface::Kind::Ceiling,
                                         Surface::Kind::FloorOverlay,
                                         Surface::Kind::CeilingOverlay};

/// The floor or ceiling of a `Sector` or a `const Sector`.
template <typename S> [[nodiscard]] auto& flatOf(S& sector, Surface::Kind kind) {
  using enum Surface::Kind;
  return kind == Floor || kind == FloorOverlay ? sector.floor : sector.ceiling;
}

template <typename S> [[nodiscard]] auto& flatMapping(S& sector, Surface::Kind kind) {
  using enum Surface::Kind;
  auto& flat = flatOf(sector, kind);
  return kind == Floor || kind == Ceiling ? flat.mapping : flat.overlay;
}

[[nodiscard]] inline const TextureMapping& mappingOf(const Geometry& geometry, Surface surface) {
  return surface.wall ? geometry.wall(surface.wallRef()).mapping(surface.part)
                      : flatMapping(geometry.sector(surface.sector), surface.kind);
}

[[nodiscard]] inline TextureMapping& editMapping(Geometry& geometry, Surface surface) {
  return surface.wall ? geometry.editWall(surface.wallRef()).mapping(surface.part)
                      : flatMapping(geometry.editSector(surface.sector), surface.kind);
}

} // namespace adjoin
