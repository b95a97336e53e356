#include "renderer/scene/painter.hpp"

#include "renderer/surfaces/wall_parts.hpp"

#include <glm/gtc/constants.hpp>

namespace adjoin::paint {
namespace {

using Kind = Surface::Kind;

/// Adds a patch to `layer`. A material that does not repeat is clipped to its picture.
void addPatch(Frame& frame, std::vector<Patch>& layer, const Material& material,
              ScreenFunction inverseDepth, Outline outline) {
  const Image& image = *frame.textureCache.art()[material.art].image;
  const auto coordinate = [&](const TextureAxis& axis, int size) {
    double atEye = axis.texelAt(frame.view.eye());
    // Whole repeats are dropped while still in double precision, so a day of scrolling stays exact.
    if (material.repeats) atEye -= std::trunc(atEye / size) * size;
    const ScreenFunction texels =
        frame.view.along(axis.gradient * texelsPerUnit) + inverseDepth * atEye;
    if (!material.repeats) {
      Outlines& outlines = frame.list.outlines;
      outline = outlines.within(outlines.within(outline, texels), inverseDepth * size - texels);
    }
    return texels;
  };
  const ScreenFunction u = coordinate(material.axes.column, image.width);
  const ScreenFunction v = coordinate(material.axes.row, image.height);
  if (!outline) return;
  layer.push_back({outline, material.art, frame.coloursOf(material.art), u, v, inverseDepth,
                   frame.shown(material.lighting), material.transparency, material.repeats, false,
                   material.surface});
}

void sky(Frame& frame, Surface surface, Outline outline) {
  constexpr double horizonFromTop = 100;
  if (!outline || frame.list.cutaway) return;
  const Paint& paint = paintOf(frame.geometry, surface);
  const Projection& view = frame.view;
  const ArtIndex index = frame.artFor(paint, Use::Sky);
  SkyPatch patch{{.outline = outline,
                  .art = index,
                  .colours = frame.coloursOf(index),
                  .u = view.along(rightOf(view.heading())),
                  .v = view.along(glm::dvec3{0, 1, 0}),
                  .inverseDepth = view.along(view.heading()),
                  .isSky = true,
                  .surface = surface}};

  const Art& art = frame.textureCache.art()[patch.art];
  const double columnsPerTurn =
      art.isPlaceholder ? art.image->width : frame.levelAssets.level.parallax.x;
  const double yaw = std::atan2(-view.heading().x, -view.heading().y) + glm::pi<double>();
  patch.columnsPerRadian = columnsPerTurn / glm::two_pi<double>();
  patch.columnAhead = std::fmod(paint.offset.x + patch.columnsPerRadian * yaw, art.image->width);
  patch.horizonRow = art.isPlaceholder
                         ? art.image->height / 2.0
                         : std::fmod(-horizonFromTop - paint.offset.y, art.image->height);
  frame.list.sky.push_back(patch);
}

/// The `out` of `divideWall` for a part of the screen.
struct ScreenColumn {
  Frame& frame;
  WallRef ref;
  Segment segment;
  Outline rest;
  std::array<Opening, 2> openings{};

  [[nodiscard]] ScreenFunction above(WallEdge edge) const {
    return frame.view.leftOfLine(atHeight(segment.left, edge.x), atHeight(segment.right, edge.y));
  }
  Outline takeAbove(WallEdge edge) { return frame.list.outlines.takeFrom(rest, above(edge)); }
  Outline takeBelow(WallEdge edge) { return frame.list.outlines.takeFrom(rest, -above(edge)); }
  [[nodiscard]] Outline takeRest() const { return rest; }

  void flat(Kind kind, Outline outline) const {
    if (outline && !frame.list.cutaway) paint::flat(frame, Surface::of(ref.sector, kind), outline);
  }
  void solid(WallPart part, double anchor, Outline outline) const {
    if (outline) paint::wall(frame, Surface::of(ref, part), segment, anchor, outline);
  }
  void opening(SectorIndex beyond, double anchor, Outline outline) {
    openings[openings[0].sector ? 1 : 0] = {outline, beyond, anchor};
  }
};

} // namespace

void flat(Frame& frame, Surface surface, Outline outline) {
  if (!outline) return;
  if (frame.isSky(surface)) return sky(frame, surface, outline);
  const Plane plane =
      planeOf(frame.geometry, flatOf(frame.geometry.sector(surface.sector), surface.kind));
  const ScreenFunction inverseDepth = frame.view.inverseDepthOf(plane);
  const Material material = frame.flat(surface, plane);
  addPatch(frame, frame.list.solid, material, inverseDepth, outline);
  if (const auto overlay = frame.flatOverlay(material))
    addPatch(frame, frame.list.overlays, *overlay, inverseDepth, outline);
}

void wall(Frame& frame, Surface surface, const Segment& segment, double anchor, Outline outline) {
  const SectorFlags& flags = frame.geometry.dialect().sector;
  if (const Sector& sector = frame.geometry.sector(surface.sector); sector.has(flags.noWalls)) {
    Outlines& outlines = frame.list.outlines;
    const ScreenFunction aboveHorizon = frame.view.along(glm::dvec3{0, 1, 0});
    if (sector.has(flags.sky))
      sky(frame, Surface::of(surface.sector, Kind::Ceiling),
          outlines.takeFrom(outline, aboveHorizon));
    if (sector.has(flags.pit))
      sky(frame, Surface::of(surface.sector, Kind::Floor),
          outlines.takeFrom(outline, -aboveHorizon));
  }
  if (!outline) return;
  const ScreenFunction inverseDepth = frame.view.inverseDepthOf(segment);
  const Material material = frame.wall(surface, segment, anchor);
  addPatch(frame, frame.list.solid, material, inverseDepth, outline);
  if (const auto sign = frame.sign(material, segment))
    addPatch(frame, frame.list.overlays, *sign, inverseDepth, outline);
}

void seeThrough(Frame& frame, WallRef ref, const Opening& opening) {
  if (!opening.outline) return;
  if (const auto material = frame.seeThrough(ref, opening.bottom)) {
    addPatch(frame, frame.list.overlays, *material,
             frame.view.inverseDepthOf(segmentOf(frame.geometry, ref)), opening.outline);
  }
}

std::array<Opening, 2> column(Frame& frame, WallRef ref, Outline outline) {
  ScreenColumn parts{frame, ref, segmentOf(frame.geometry, ref), outline};
  divideWall(frame.geometry, ref, parts.segment,
             frame.list.cutaway ? SkyOpenings::Bounded : SkyOpenings::Unbounded, parts);
  return parts.openings;
}

} // namespace adjoin::paint
