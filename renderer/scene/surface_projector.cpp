#include "renderer/scene/surface_projector.hpp"

#include "renderer/surfaces/wall_parts.hpp"

#include <glm/gtc/constants.hpp>

#include <utility>

namespace adjoin {
namespace {

using Kind = Surface::Kind;

// The attributes here keep the usual path, from a wall or flat to its patch, in registers, and the
// rare paths out of it.

/// Adds a patch to `layer`. A material that does not repeat is clipped to its picture.
[[gnu::always_inline]] inline void addPatch(FrameContext& frame, std::vector<Patch>& layer,
                                            const Material& material, ScreenFunction inverseDepth,
                                            ScreenPolygon polygon) {
  const glm::dvec2 size = frame.textureCache.images()[material.image].size;
  glm::dvec2 atEye{material.axes.column.texelAt(frame.view.eye()),
                   material.axes.row.texelAt(frame.view.eye())};
  // Whole repeats are dropped while still in double precision, so a day of scrolling stays exact.
  if (material.repeats) atEye -= glm::trunc(atEye / size) * size;
  const ScreenFunction u =
      frame.view.along(material.axes.column.gradient * texelsPerUnit) + inverseDepth * atEye.x;
  const ScreenFunction v =
      frame.view.along(material.axes.row.gradient * texelsPerUnit) + inverseDepth * atEye.y;
  if (!material.repeats) {
    for (const ScreenFunction side : {u, inverseDepth * size.x - u, v, inverseDepth * size.y - v})
      polygon = frame.list.polygons.clip(polygon, side);
    if (!polygon) return;
  }
  // Filled in place: copying a patch that has only just been written stalls the processor.
  static constexpr Patch blank{};
  Patch& patch = layer.emplace_back(blank);
  patch.polygon = polygon;
  patch.image = material.image;
  patch.lightTable = frame.lightTableOf(material.image);
  patch.u = u;
  patch.v = v;
  patch.inverseDepth = inverseDepth;
  patch.lighting = frame.visibleLighting(material.lighting);
  patch.transparency = material.transparency;
  patch.repeats = material.repeats;
  patch.ripples = material.ripples;
  patch.surface = material.surface;
}

[[gnu::noinline]] void addOverlay(FrameContext& frame, const std::optional<Material>& material,
                                  ScreenFunction inverseDepth, ScreenPolygon polygon) {
  if (material) addPatch(frame, frame.list.overlays, *material, inverseDepth, polygon);
}

[[gnu::noinline]] void projectSky(FrameContext& frame, const Surface& surface, const Sector& sector,
                                  ScreenPolygon polygon) {
  constexpr double horizonFromTop = 100;
  if (!polygon || frame.list.cutaway) return;
  const TextureMapping& mapping = flatOf(sector, surface.kind).mapping;
  // A view's patches of sky are nearly always of one sky.
  if (std::exchange(frame.latestSky, mapping) == mapping) {
    SkyPatch& same = frame.list.sky.emplace_back(frame.list.sky.back());
    same.polygon = polygon;
    same.surface = surface;
    return;
  }
  const Projection& view = frame.view;
  const CachedImageIndex index = frame.imageFor(mapping, ImageUse::Sky);
  SkyPatch patch{{.polygon = polygon,
                  .image = index,
                  .lightTable = frame.lightTableOf(index),
                  .u = view.along(rightOf(view.heading())),
                  .v = view.along(glm::dvec3{0, 1, 0}),
                  .inverseDepth = view.along(view.heading()),
                  .isSky = true,
                  .surface = surface}};

  const CachedImage& cached = frame.textureCache.images()[patch.image];
  const Level& level = frame.levelAssets.level;
  const double columnsPerTurn = cached.isPlaceholder ? cached.image->width : level.parallax.x;
  const double acrossView =
      cached.isPlaceholder ? columnsPerTurn : level.dialect->skyAcrossView.value_or(columnsPerTurn);
  const double yaw = std::atan2(-view.heading().x, -view.heading().y) + glm::pi<double>();
  patch.columnsPerRadian = acrossView / glm::two_pi<double>();
  patch.columnAhead = std::fmod(mapping.offset.x + columnsPerTurn * yaw / glm::two_pi<double>(),
                                cached.image->width);
  patch.horizonRow = cached.isPlaceholder
                         ? cached.image->height / 2.0
                         : std::fmod(-horizonFromTop - mapping.offset.y, cached.image->height);
  frame.list.sky.push_back(patch);
}

/// A floor or ceiling of `sector`.
[[gnu::flatten, gnu::noinline]] void addFlat(FrameContext& frame, const Surface& surface,
                                             const Sector& sector, ScreenPolygon polygon) {
  if (frame.isSky(sector, surface.kind)) return projectSky(frame, surface, sector, polygon);
  const Flat& flat = flatOf(sector, surface.kind);
  std::vector<Patch>& solid = frame.list.solid;
  // A flat is seen in many pieces, which differ only in their polygons.
  std::uint32_t& latest =
      frame.latestFlats[(surface.sector.slot() * 2 + static_cast<std::size_t>(surface.kind)) %
                        frame.latestFlats.size()];
  if (latest < solid.size() && solid[latest].surface == surface && !flat.overlay.texture) {
    solid.emplace_back(solid[latest]).polygon = polygon;
    return;
  }
  latest = solid.size();
  const Plane plane = planeOf(frame.geometry, flat);
  const ScreenFunction inverseDepth = frame.view.inverseDepthOf(plane);
  const Material material = frame.flat(surface, sector, plane);
  addPatch(frame, solid, material, inverseDepth, polygon);
  if (flat.overlay.texture)
    addOverlay(frame, frame.flatOverlay(surface, material.lighting), inverseDepth, polygon);
}

/// The `out` of `divideWall` for a part of the screen.
struct ScreenColumn {
  FrameContext& frame;
  const PlacedWall& wall;
  ScreenPolygon rest;
  std::array<Opening, 2>& openings;

  [[nodiscard]] ScreenFunction above(WallEdge edge) const {
    return frame.view.leftOfLine(atHeight(wall.segment.left, edge.x),
                                 atHeight(wall.segment.right, edge.y));
  }
  ScreenPolygon takeAbove(WallEdge edge) { return frame.list.polygons.splitOff(rest, above(edge)); }
  ScreenPolygon takeBelow(WallEdge edge) {
    return frame.list.polygons.splitOff(rest, -above(edge));
  }
  [[nodiscard]] ScreenPolygon takeRest() const { return rest; }

  void flat(Kind kind, ScreenPolygon polygon) const {
    if (polygon && !frame.list.cutaway)
      addFlat(frame, Surface::of(wall.ref.sector, kind), wall.sector, polygon);
  }
  void solid(WallPart part, double anchor, ScreenPolygon polygon) const {
    if (polygon) projectWall(frame, wall, part, anchor, polygon);
  }
  void opening(SectorIndex beyond, double anchor, ScreenPolygon polygon) const {
    openings[openings[0].sector ? 1 : 0] = {polygon, beyond, anchor};
  }
};

} // namespace

void projectFlat(FrameContext& frame, const Surface& surface, ScreenPolygon polygon) {
  if (polygon) addFlat(frame, surface, frame.geometry.sector(surface.sector), polygon);
}

[[gnu::flatten]] void projectWall(FrameContext& frame, const PlacedWall& wall, WallPart part,
                                  double anchor, ScreenPolygon polygon) {
  const SectorFlags& flags = frame.geometry.dialect().sector;
  if (const Sector& sector = wall.sector; sector.has(flags.noWalls)) {
    PolygonPool& polygons = frame.list.polygons;
    const ScreenFunction aboveHorizon = frame.view.along(glm::dvec3{0, 1, 0});
    if (sector.has(flags.sky))
      projectSky(frame, Surface::of(wall.ref.sector, Kind::Ceiling), sector,
                 polygons.splitOff(polygon, aboveHorizon));
    if (sector.has(flags.pit))
      projectSky(frame, Surface::of(wall.ref.sector, Kind::Floor), sector,
                 polygons.splitOff(polygon, -aboveHorizon));
  }
  if (!polygon) return;
  const ScreenFunction inverseDepth = frame.view.inverseDepthOf(wall.segment);
  const Material material = frame.wall(wall, part, anchor);
  addPatch(frame, frame.list.solid, material, inverseDepth, polygon);
  if (wall.wall.mapping(WallPart::Sign).texture)
    addOverlay(frame, frame.sign(material.surface, material.lighting, wall.segment), inverseDepth,
               polygon);
}

void projectSeeThrough(FrameContext& frame, const PlacedWall& wall, const Opening& opening) {
  if (opening.polygon && wall.wall.has(frame.geometry.dialect().wall.midOverOpening))
    addOverlay(frame, frame.seeThrough(wall, opening.bottom),
               frame.view.inverseDepthOf(wall.segment), opening.polygon);
}

std::array<Opening, 2> projectWallColumn(FrameContext& frame, const PlacedWall& wall,
                                         ScreenPolygon polygon) {
  std::array<Opening, 2> openings;
  ScreenColumn parts{frame, wall, polygon, openings};
  divideWall(frame.geometry, wall,
             frame.list.cutaway ? SkyOpenings::Bounded : SkyOpenings::Unbounded, parts);
  return openings;
}

} // namespace adjoin
