#include "renderer/scene/cutaway.hpp"

#include "renderer/scene/wall_parts.hpp"

#include <algorithm>

namespace adjoin {
namespace {

bool maySee(const Frame& frame, SectorIndex index) {
  const Bounds bounds = frame.geometry.bounds(index);
  const Sector& sector = frame.geometry.sector(index);
  if (sector.floor.hinge || sector.ceiling.hinge) return true;
  const glm::dvec3 low = atHeight(bounds.low, sector.floor.height);
  const glm::dvec3 high = atHeight(bounds.high, sector.ceiling.height);
  return frame.view.maySee((low + high) / 2.0, glm::distance(low, high) / 2);
}

void paintWalls(Frame& frame, SectorIndex sector, Outline screen) {
  Outlines& outlines = frame.list.outlines;
  const MapPoint eye = onMap(frame.view.eye());
  const auto walls = frame.geometry.walls(sector);
  for (const WallIndex index : indicesBelow<WallIndex>(walls.size())) {
    const auto [left, right] = segmentOf(walls[index.slot()], frame.geometry.vertices(sector));
    if (cross(left - eye, right - eye) >= 0) continue;
    const Outline column =
        outlines.within(outlines.within(screen, frame.view.rightOfBearing(left - eye)),
                        -frame.view.rightOfBearing(right - eye));
    if (!column) continue;
    for (const Opening& opening : paintWallColumn(frame, {sector, index}, column)) {
      paint::seeThrough(frame, {sector, index}, opening.bottom, opening.outline);
    }
  }
}

} // namespace

const std::vector<Trapezoid>& Cutaway::piecesOf(const Geometry& geometry, SectorIndex sector) {
  Shape& shape = shapes_[sector];
  const auto vertices =
      geometry.hasMorphed(sector) ? geometry.vertices(sector) : std::span<const MapPoint>{};
  if (!shape.pieces || !std::ranges::equal(vertices, shape.vertices)) {
    shape = {{vertices.begin(), vertices.end()}, trapezoidsOf(geometry, sector)};
  }
  return *shape.pieces;
}

void Cutaway::paintFlat(Frame& frame, SectorIndex index, Surface::Kind kind, Outline screen) {
  const bool isFloor = kind == Surface::Kind::Floor;
  const Sector& sector = frame.geometry.sector(index);
  const Plane plane = planeOf(frame.geometry, isFloor ? sector.floor : sector.ceiling);
  const glm::dvec3& eye = frame.view.eye();
  if ((eye.y > plane.at(onMap(eye))) != isFloor) return;

  for (const Trapezoid& piece : piecesOf(frame.geometry, index)) {
    Outline outline = screen;
    MapPoint from = piece.back();
    for (const MapPoint to : piece) {
      if (glm::distance(from, to) > 1e-9) {
        const ScreenFunction left =
            frame.view.leftOfLine(atHeight(from, plane.at(from)), atHeight(to, plane.at(to)));
        outline = frame.list.outlines.within(outline, isFloor ? -left : left);
      }
      from = to;
    }
    paint::flat(frame, index, kind, outline);
  }
}

void Cutaway::paint(Frame& frame, Outline screen) {
  shapes_.resize(frame.scenery.level.sectors.size());
  for (const SectorIndex sector : shapes_.indices()) {
    if (frame.geometry.walls(sector).empty() || !maySee(frame, sector)) continue;
    paintWalls(frame, sector, screen);
    paintFlat(frame, sector, Surface::Kind::Floor, screen);
    paintFlat(frame, sector, Surface::Kind::Ceiling, screen);
  }

  // Depth sorts the solid patches, but see-through ones have to be blended from back to front.
  std::ranges::stable_sort(frame.list.overlays, {}, [&](const Patch& patch) {
    return patch.nearness.at(frame.list.outlines.corners(patch.outline).front());
  });
}

} // namespace adjoin
