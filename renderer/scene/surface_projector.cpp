#include "renderer/scene/surface_projector.hpp"

#include "renderer/surfaces/wall_parts.hpp"

#include <glm/gtc/constants.hpp>

namespace adjoin {
namespace {

using Kind = Surface::Kind;

/// Adds a patch to `layer`. A material that does not repeat is clipped to its picture.
void addPatch(FrameContext& frame, std::vector<Patch>& layer, const Material& material,
              ScreenFunction inverseDepth, ScreenPolygon polygon) {
  const Image& image = *frame.textureCache.images()[material.image].image;
  const auto coordinate = [&](const TextureAxis& axis, int size) {
    double atEye = axis.texelAt(frame.view.eye());
    // Whole repeats are dropped while still in double precision, so a day of scrolling stays exact.
    if (material.repeats) atEye -= std::trunc(atEye / size) * size;
    const ScreenFunction texels =
        frame.view.along(axis.gradient * texelsPerUnit) + inverseDepth * atEye;
    if (!material.repeats) {
      PolygonPool& polygons = frame.list.polygons;
      polygon = polygons.clip(polygons.clip(polygon, texels), inverseDepth * size - texels);
    }
    return texels;
  };
  const ScreenFunction u = coordinate(material.axes.column, image.width);
  const ScreenFunction v = coordinate(material.axes.row, image.height);
  if (!polygon) return;
  layer.push_back({.polygon = polygon,
                   .image = material.image,
                   .lightTable = frame.lightTableOf(material.image),
                   .u = u,
                   .v = v,
                   .inverseDepth = inverseDepth,
                   .lighting = frame.visibleLighting(material.lighting),
                   .transparency = material.transparency,
                   .repeats = material.repeats,
                   .ripples = material.ripples,
                   .surface = material.surface});
}

void projectSky(FrameContext& frame, Surface surface, ScreenPolygon polygon) {
  constexpr double horizonFromTop = 100;
  if (!polygon || frame.list.cutaway) return;
  const TextureMapping& mapping = mappingOf(frame.geometry, surface);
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

/// The `out` of `divideWall` for a part of the screen.
struct ScreenColumn {
  FrameContext& frame;
  WallRef ref;
  Segment segment;
  ScreenPolygon rest;
  std::array<Opening, 2> openings{};

  [[nodiscard]] ScreenFunction above(WallEdge edge) const {
    return frame.view.leftOfLine(atHeight(segment.left, edge.x), atHeight(segment.right, edge.y));
  }
  ScreenPolygon takeAbove(WallEdge edge) { return frame.list.polygons.splitOff(rest, above(edge)); }
  ScreenPolygon takeBelow(WallEdge edge) {
    return frame.list.polygons.splitOff(rest, -above(edge));
  }
  [[nodiscard]] ScreenPolygon takeRest() const { return rest; }

  void flat(Kind kind, ScreenPolygon polygon) const {
    if (polygon && !frame.list.cutaway) projectFlat(frame, Surface::of(ref.sector, kind), polygon);
  }
  void solid(WallPart part, double anchor, ScreenPolygon polygon) const {
    if (polygon) projectWall(frame, Surface::of(ref, part), segment, anchor, polygon);
  }
  void opening(SectorIndex beyond, double anchor, ScreenPolygon polygon) {
    openings[openings[0].sector ? 1 : 0] = {polygon, beyond, anchor};
  }
};

} // namespace

void projectFlat(FrameContext& frame, Surface surface, ScreenPolygon polygon) {
  if (!polygon) return;
  if (frame.isSky(surface)) return projectSky(frame, surface, polygon);
  const Plane plane =
      planeOf(frame.geometry, flatOf(frame.geometry.sector(surface.sector), surface.kind));
  const ScreenFunction inverseDepth = frame.view.inverseDepthOf(plane);
  const Material material = frame.flat(surface, plane);
  addPatch(frame, frame.list.solid, material, inverseDepth, polygon);
  if (const auto overlay = frame.flatOverlay(material))
    addPatch(frame, frame.list.overlays, *overlay, inverseDepth, polygon);
}

void projectWall(FrameContext& frame, Surface surface, const Segment& segment, double anchor,
                 ScreenPolygon polygon) {
  const SectorFlags& flags = frame.geometry.dialect().sector;
  if (const Sector& sector = frame.geometry.sector(surface.sector); sector.has(flags.noWalls)) {
    PolygonPool& polygons = frame.list.polygons;
    const ScreenFunction aboveHorizon = frame.view.along(glm::dvec3{0, 1, 0});
    if (sector.has(flags.sky))
      projectSky(frame, Surface::of(surface.sector, Kind::Ceiling),
                 polygons.splitOff(polygon, aboveHorizon));
    if (sector.has(flags.pit))
      projectSky(frame, Surface::of(surface.sector, Kind::Floor),
                 polygons.splitOff(polygon, -aboveHorizon));
  }
  if (!polygon) return;
  const ScreenFunction inverseDepth = frame.view.inverseDepthOf(segment);
  const Material material = frame.wall(surface, segment, anchor);
  addPatch(frame, frame.list.solid, material, inverseDepth, polygon);
  if (const auto sign = frame.sign(material, segment))
    addPatch(frame, frame.list.overlays, *sign, inverseDepth, polygon);
}

void projectSeeThrough(FrameContext& frame, WallRef ref, const Opening& opening) {
  if (!opening.polygon) return;
  if (const auto material = frame.seeThrough(ref, opening.bottom)) {
    addPatch(frame, frame.list.overlays, *material,
             frame.view.inverseDepthOf(segmentOf(frame.geometry, ref)), opening.polygon);
  }
}

std::array<Opening, 2> projectWallColumn(FrameContext& frame, WallRef ref, ScreenPolygon polygon) {
  ScreenColumn parts{frame, ref, segmentOf(frame.geometry, ref), polygon};
  divideWall(frame.geometry, ref, parts.segment,
             frame.list.cutaway ? SkyOpenings::Bounded : SkyOpenings::Unbounded, parts);
  return parts.openings;
}

} // namespace adjoin
