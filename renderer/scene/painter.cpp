#include "renderer/scene/painter.hpp"

#include <glm/gtc/constants.hpp>

#include <algorithm>

namespace adjoin::paint {
namespace {

using Kind = Surface::Kind;

/// A texture coordinate in world units: `gradient` . (point - `origin`) + `offset`.
struct Axis {
  glm::dvec3 gradient;
  glm::dvec3 origin;
  double offset = 0;
};

struct Placement {
  Axis column;
  Axis row;
};

ArtIndex artFor(Frame& frame, Paint paint, Use use) {
  const TextureSet& set = frame.levelAssets.textures;
  // Dark Forces animates signs and not walls. That it animates floors is a guess.
  if (paint.texture && (use == Use::Sign || use == Use::Flat)) {
    if (const Texture& texture = set.textures[paint.texture]; texture.framesPerSecond != 0) {
      const auto shown = static_cast<std::size_t>(frame.seconds * texture.framesPerSecond);
      paint.frame = FrameIndex{shown % texture.frames.size()};
    }
  }
  return frame.textureCache.find(set.pictureOf(paint), use, paint.frame);
}

Patch patchOf(Frame& frame, Surface surface, Use use, Outline outline) {
  Patch patch = patchShowing(frame, artFor(frame, paintOf(frame.geometry, surface), use));
  patch.outline = outline;
  patch.surface = surface;
  return patch;
}

/// Sets the patch's texture coordinates. One that is not repeated is cut to the picture.
void place(Frame& frame, Patch& patch, const Placement& placement) {
  const Image& image = *frame.textureCache.art()[patch.art].image;
  const auto coordinate = [&](const Axis& axis, int size) {
    double atEye =
        texelsPerUnit * (glm::dot(axis.gradient, frame.view.eye() - axis.origin) + axis.offset);
    // Whole repeats are dropped while still in double precision, so a day of scrolling stays exact.
    if (patch.repeats) atEye -= std::trunc(atEye / size) * size;
    const ScreenFunction texels =
        frame.view.along(axis.gradient * texelsPerUnit) + patch.inverseDepth * atEye;
    if (!patch.repeats) {
      Outlines& outlines = frame.list.outlines;
      patch.outline = outlines.within(outlines.within(patch.outline, texels),
                                      patch.inverseDepth * size - texels);
    }
    return texels;
  };
  patch.u = coordinate(placement.column, image.width);
  patch.v = coordinate(placement.row, image.height);
}

void addOverlay(Frame& frame, Patch patch, const Patch& host, const Placement& placement) {
  patch.inverseDepth = host.inverseDepth;
  patch.repeats = false;
  place(frame, patch, placement);
  if (patch.outline) frame.list.overlays.push_back(patch);
}

void sky(Frame& frame, SectorIndex sector, Kind kind, Outline outline) {
  constexpr double horizonFromTop = 100;
  if (!outline || frame.list.cutaway) return;
  const Surface surface = Surface::of(sector, kind);
  const Projection& view = frame.view;
  SkyPatch patch{patchOf(frame, surface, Use::Sky, outline)};
  patch.isSky = true;
  patch.u = view.along(rightOf(view.heading()));
  patch.v = view.along(glm::dvec3{0, 1, 0});
  patch.inverseDepth = view.along(view.heading());

  const Art& art = frame.textureCache.art()[patch.art];
  const glm::dvec2 offset = paintOf(frame.geometry, surface).offset;
  const double columnsPerTurn =
      art.isPlaceholder ? art.image->width : frame.levelAssets.level.parallax.x;
  const double yaw = std::atan2(-view.heading().x, -view.heading().y) + glm::pi<double>();
  patch.columnsPerRadian = columnsPerTurn / glm::two_pi<double>();
  patch.columnAhead = std::fmod(offset.x + patch.columnsPerRadian * yaw, art.image->width);
  patch.horizonRow = art.isPlaceholder ? art.image->height / 2.0
                                       : std::fmod(-horizonFromTop - offset.y, art.image->height);
  frame.list.sky.push_back(patch);
}

Placement onLevelFlat(glm::dvec2 offset, double rotation) {
  const MapPoint east = rotation == 0 ? MapPoint{1, 0} : turned({1, 0}, rotation);
  const glm::dvec3 origin = atHeight(offset, 0);
  return {{atHeight(-east, 0), origin}, {atHeight(-rightOf(east), 0), origin}};
}

/// Measured along the surface from the hinge's second vertex, with no rotation.
Placement onSlope(const Geometry& geometry, const Flat& flat, const Plane& plane,
                  glm::dvec2 offset) {
  const Segment hinge = segmentOf(geometry, flat.hinge);
  const MapPoint across = rightOf(hinge.direction());
  const glm::dvec3 origin = atHeight(hinge.right, flat.height);
  if (across == MapPoint{0}) return onLevelFlat(offset, 0);
  return {{glm::normalize(atHeight(across, glm::dot(across, plane.gradient))), origin, -offset.y},
          {atHeight(-hinge.direction(), 0), origin, -offset.x}};
}

Placement onWall(const Segment& segment, double anchor, glm::dvec2 offset, bool flipped) {
  const double sign = flipped ? -1 : 1;
  const glm::dvec3 origin = atHeight(segment.left, anchor);
  return {{atHeight(segment.direction() * sign, 0), origin, offset.x * sign},
          {{0, 1, 0}, origin, offset.y}};
}

Patch wallPatch(Frame& frame, WallRef ref, WallPart part, Use use, double anchor, Outline outline) {
  const Wall& wall = frame.geometry.wall(ref);
  const Segment segment = segmentOf(frame.geometry, ref);
  Patch patch = patchOf(frame, Surface::of(ref, part), use, outline);
  patch.inverseDepth = frame.view.inverseDepthOf(segment);
  patch.lighting = lightingIn(frame, ref.sector, wall.light);
  if (frame.textureCache.art()[patch.art].isPlaceholder) {
    // Plain colours hide corners, so stand-ins are shaded by the way they face.
    constexpr double contrast = 6;
    patch.lighting.offset -= static_cast<float>(contrast * std::abs(segment.direction().y));
  }
  const bool flipped = wall.has(frame.geometry.dialect().wall.flipped);
  place(frame, patch, onWall(segment, anchor, wall.paint(part).offset, flipped));
  return patch;
}

void sign(Frame& frame, WallRef ref, const Patch& host) {
  const Wall& wall = frame.geometry.wall(ref);
  const TextureIndex texture = wall.paint(WallPart::Sign).texture;
  if (!texture || frame.levelAssets.textures.textures[texture].frames.empty()) return;
  const SignPlace where = signPlace(frame.geometry, ref);
  if (where.host != host.surface.part) return;

  Patch patch = patchOf(frame, Surface::of(ref, WallPart::Sign), Use::Sign, host.outline);
  if (!wall.has(frame.geometry.dialect().wall.signUnshaded)) patch.lighting = host.lighting;
  if (!frame.levelAssets.textures.textures[texture].opaqueAsSign) {
    patch.transparency = Transparency::ColourZero;
  }
  addOverlay(frame, patch, host,
             onWall(segmentOf(frame.geometry, ref), where.bottom, {-where.along, 0}, false));
}

} // namespace

Patch patchShowing(const Frame& frame, ArtIndex art) {
  const LightTableIndex own = frame.textureCache.art()[art].colours;
  return {.art = art, .colours = own ? own : frame.levelColours};
}

Lighting lightingIn(const Frame& frame, SectorIndex sector, double offset) {
  constexpr double darkestInCutaway = 20; // it is there to show the layout
  const double ambient = frame.geometry.sector(sector).light;
  if (ambient >= fullLight - 0.5) return {};
  return {static_cast<float>(frame.list.cutaway ? std::max(ambient, darkestInCutaway) : ambient),
          static_cast<float>(offset)};
}

void flat(Frame& frame, SectorIndex index, Kind kind, Outline outline) {
  if (!outline) return;
  const SectorFlags& flags = frame.geometry.dialect().sector;
  const Sector& sector = frame.geometry.sector(index);
  const bool isFloor = kind == Kind::Floor;
  if (sector.has(isFloor ? flags.pit : flags.sky)) return sky(frame, index, kind, outline);

  const Flat& flat = isFloor ? sector.floor : sector.ceiling;
  const Plane plane = planeOf(frame.geometry, flat);
  Patch patch = patchOf(frame, Surface::of(index, kind), Use::Flat, outline);
  patch.inverseDepth = frame.view.inverseDepthOf(plane);
  if (!isFloor || !sector.has(flags.floorUnshaded)) patch.lighting = lightingIn(frame, index);

  glm::dvec2 offset = flat.paint.offset;
  if (sector.has(isFloor ? flags.ripples : flags.underWater) &&
      (isFloor || frame.levelAssets.level.info[index].verticalAdjoin)) {
    // A guess: how the game ripples water is not known.
    offset += 0.3 * glm::dvec2{std::sin(frame.seconds * 1.7), std::sin(frame.seconds * 1.1)};
  }
  place(frame, patch,
        flat.hinge ? onSlope(frame.geometry, flat, plane, offset)
                   : onLevelFlat(offset, flat.rotation));
  frame.list.solid.push_back(patch);

  if (!flat.overlay.texture || flat.hinge) return;
  Patch overlay =
      patchOf(frame, Surface::of(index, isFloor ? Kind::FloorOverlay : Kind::CeilingOverlay),
              Use::FlatOverlay, outline);
  overlay.lighting = patch.lighting;
  overlay.transparency = Transparency::ColourZero;
  addOverlay(frame, overlay, patch, onLevelFlat(flat.overlay.offset, flat.overlayRotation));
}

void wall(Frame& frame, WallRef ref, WallPart part, double anchor, Outline outline) {
  if (!outline) return;
  const SectorFlags& flags = frame.geometry.dialect().sector;
  if (const Sector& sector = frame.geometry.sector(ref.sector); sector.has(flags.noWalls)) {
    Outlines& outlines = frame.list.outlines;
    const ScreenFunction aboveHorizon = frame.view.along(glm::dvec3{0, 1, 0});
    if (sector.has(flags.sky))
      sky(frame, ref.sector, Kind::Ceiling, outlines.takeFrom(outline, aboveHorizon));
    if (sector.has(flags.pit))
      sky(frame, ref.sector, Kind::Floor, outlines.takeFrom(outline, -aboveHorizon));
    if (!outline) return;
  }
  frame.list.solid.push_back(wallPatch(frame, ref, part, Use::Wall, anchor, outline));
  sign(frame, ref, frame.list.solid.back());
}

void seeThrough(Frame& frame, WallRef ref, double anchor, Outline outline) {
  const WallFlags& flags = frame.geometry.dialect().wall;
  const Wall& wall = frame.geometry.wall(ref);
  if (!outline || !wall.has(flags.midOverOpening) ||
      !frame.levelAssets.textures.pictureOf(wall.paint(WallPart::Middle))) {
    return;
  }
  const bool tinted = wall.has(flags.tinted);
  Patch patch =
      wallPatch(frame, ref, WallPart::Middle, tinted ? Use::Glass : Use::Grate, anchor, outline);
  patch.transparency = tinted ? Transparency::Glass : Transparency::ColourZero;
  frame.list.overlays.push_back(patch);
}

} // namespace adjoin::paint
