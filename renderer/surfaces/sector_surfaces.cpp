#include "renderer/surfaces/sector_surfaces.hpp"

#include "renderer/surfaces/wall_parts.hpp"

#include <utility>

namespace adjoin {
namespace {

using Polygon = std::vector<glm::dvec3>;

/// The part of a convex polygon where the linear function `side` is positive.
Polygon clipped(const Polygon& polygon, const auto& side) {
  constexpr double slack = 1e-9;
  Polygon kept;
  if (std::ranges::none_of(polygon, [&](const glm::dvec3& p) { return side(p) > slack; }))
    return kept;
  for (glm::dvec3 from = polygon.back(); const glm::dvec3& to : polygon) {
    const double before = side(from);
    const double after = side(to);
    if (std::min(before, after) < -slack && std::max(before, after) > slack)
      kept.push_back(from + (to - from) * (before / (before - after)));
    if (after >= -slack) kept.push_back(to);
    from = to;
  }
  return kept;
}

/// Collects one sector's polygons. It is also the `out` of `divideWall`.
struct PolygonCollector {
  const LevelMaterials& materials;
  std::vector<SurfacePolygon> polygons;
  const PlacedWall* wall = nullptr;
  Polygon rest;

  void add(const std::optional<Material>& material, Polygon corners) {
    if (!material) return;
    if (!material->repeats) {
      const Image& image = *materials.textureCache.images()[material->image].image;
      for (const auto& limit :
           {std::pair{material->axes.column, image.width}, {material->axes.row, image.height}}) {
        corners = clipped(corners, [&](auto p) { return limit.first.texelAt(p); });
        corners = clipped(corners, [&](auto p) { return limit.second - limit.first.texelAt(p); });
      }
    }
    if (corners.size() >= 3) polygons.push_back({*material, std::move(corners)});
  }

  void addFlat(Surface surface, std::span<const Trapezoid> pieces) {
    const Sector& sector = materials.geometry.sector(surface.sector);
    if (materials.isSky(sector, surface.kind)) return;
    const Plane plane = planeOf(materials.geometry, flatOf(sector, surface.kind));
    const Material material = materials.flat(surface, sector, plane);
    for (const Trapezoid& piece : pieces) {
      Polygon corners;
      for (MapPoint from = piece.back(); const MapPoint to : piece) {
        if (glm::distance(std::exchange(from, to), to) > 1e-9)
          corners.push_back(atHeight(to, plane.at(to)));
      }
      if (surface.kind == Surface::Kind::Ceiling) std::ranges::reverse(corners);
      add(material, corners);
      add(materials.flatOverlay(surface, material.lighting), corners);
    }
  }

  void addWall(const PlacedWall& placed) {
    const Geometry& geometry = materials.geometry;
    wall = &placed;
    const WallRef ref = placed.ref;
    const auto [left, right] = placed.segment;
    const double low =
        std::min(floorAt(geometry, ref.sector, left), floorAt(geometry, ref.sector, right));
    const double high =
        std::max(ceilingAt(geometry, ref.sector, left), ceilingAt(geometry, ref.sector, right));
    if (left == right || high <= low) return;
    rest = {atHeight(left, low), atHeight(left, high), atHeight(right, high), atHeight(right, low)};
    divideWall(geometry, placed, SkyOpenings::Bounded, *this);
  }

  Polygon take(WallEdge edge, double upwards) {
    const auto side = [&](const glm::dvec3& point) {
      const double along = glm::distance(onMap(point), wall->segment.left) / wall->segment.length();
      return upwards * (point.y - glm::mix(edge.x, edge.y, along));
    };
    return clipped(std::exchange(rest, clipped(rest, [&](auto p) { return -side(p); })), side);
  }
  Polygon takeAbove(WallEdge edge) { return take(edge, 1); }
  Polygon takeBelow(WallEdge edge) { return take(edge, -1); }
  Polygon takeRest() { return std::exchange(rest, {}); }

  static void flat(Surface::Kind /*kind*/, const Polygon& /*pastTheWall*/) {}
  void solid(WallPart part, double anchor, const Polygon& corners) {
    const SectorFlags& flags = materials.geometry.dialect().sector;
    const Sector& sector = wall->sector;
    // With only a sky or only a pit, the wall still shows on the other side of the horizon.
    if (sector.has(flags.noWalls) && sector.has(flags.sky) && sector.has(flags.pit)) return;
    const Material material = materials.wall(*wall, part, anchor);
    add(material, corners);
    add(materials.sign(material.surface, material.lighting, wall->segment), corners);
  }
  void opening(SectorIndex /*beyond*/, double anchor, const Polygon& corners) {
    add(materials.seeThrough(*wall, anchor), corners);
  }
};

} // namespace

std::vector<SurfacePolygon> surfacesOf(const LevelMaterials& materials, SectorIndex sector) {
  PolygonCollector collector{materials};
  const auto pieces = trapezoidsOf(materials.geometry, sector);
  for (const auto kind : {Surface::Kind::Floor, Surface::Kind::Ceiling})
    collector.addFlat(Surface::of(sector, kind), pieces);
  for (const WallIndex wall : indicesBelow<WallIndex>(materials.geometry.walls(sector).size()))
    collector.addWall({materials.geometry, {sector, wall}});
  return std::move(collector.polygons);
}

} // namespace adjoin
