#include "renderer/scene/cutaway.hpp"

#include "renderer/scene/wall_parts.hpp"

#include <algorithm>
#include <bit>

namespace adjoin {
namespace {

// A positive float's leading bits rise with its logarithm, here in sixteen steps to a doubling.
constexpr int rankBits = 12;
std::uint16_t rankOf(double area) {
  return std::bit_cast<std::uint32_t>(std::abs(static_cast<float>(area))) >> (31 - rankBits);
}

bool isSloped(const Sector& sector) { return sector.floor.hinge || sector.ceiling.hinge; }

/// The lowest and highest that a sector's floor and ceiling can be.
std::pair<double, double> heightsOf(const Geometry& geometry, const Sector& sector,
                                    const Bounds& bounds) {
  const auto reach = [&](const Flat& flat, double sign) {
    if (!flat.hinge) return flat.height;
    const Plane plane = slopedPlane(geometry, flat);
    return plane.at(bounds.centre()) +
           sign * glm::dot(glm::abs(plane.gradient), bounds.high - bounds.low) / 2;
  };
  return {reach(sector.floor, -1), reach(sector.ceiling, 1)};
}

/// True for many walls, and far quicker than cutting the screen to find that nothing is left.
bool isBareOpening(const Geometry& geometry, const Sector& own, const Wall& wall) {
  if (!wall.adjoin || wall.lowerAdjoin || wall.has(geometry.dialect().wall.midOverOpening))
    return false;
  const Sector& beyond = geometry.sector(wall.adjoin.sector);
  return beyond.floor.height <= own.floor.height && beyond.ceiling.height >= own.ceiling.height &&
         !isSloped(own) && !isSloped(beyond);
}

void paintWalls(Frame& frame, SectorIndex sector, Outline screen) {
  Outlines& outlines = frame.list.outlines;
  const MapPoint eye = onMap(frame.view.eye());
  const auto walls = frame.geometry.walls(sector);
  for (const WallIndex index : indicesBelow<WallIndex>(walls.size())) {
    const Wall& wall = walls[index.slot()];
    const auto [left, right] = segmentOf(wall, frame.geometry.vertices(sector));
    if (cross(left - eye, right - eye) >= 0) continue;
    if (isBareOpening(frame.geometry, frame.geometry.sector(sector), wall)) continue;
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

void Cutaway::addParts(const Frame& frame, SectorIndex index) {
  const auto walls = static_cast<int>(frame.scenery.level.info[index].walls.count);
  if (walls == 0) return;
  const Bounds bounds = frame.geometry.bounds(index);
  const auto [bottom, top] = heightsOf(frame.geometry, frame.geometry.sector(index), bounds);
  const glm::dvec3 size = atHeight(bounds.high - bounds.low, std::abs(top - bottom));
  const glm::dvec3 centre = atHeight(bounds.centre(), (bottom + top) / 2);
  if (!frame.view.maySee(centre, glm::length(size) / 2)) return;

  const glm::dvec3 offset = centre - frame.view.eye();
  const double distance = std::max(glm::length(offset), 1.0);
  // The three sides of its box, each as foreshortened as it is from here.
  const glm::dvec3 sides = glm::dvec3{size.y * size.z, size.x * size.z, size.x * size.y} *
                           (glm::abs(offset) + size / 2.0) / (distance * distance * distance);
  const auto add = [&](Part::Kind kind, double area, int patches) {
    parts_.push_back({index, kind, rankOf(area / patches), patches});
  };
  // Gaps in a floor show the background, but behind a wall there is usually more of the level.
  constexpr double floorsFirst = 4;
  add(Part::Kind::Walls, sides.x + sides.z, (walls + 1) / 2);
  add(Part::Kind::Flats, sides.y * floorsFirst, (walls + 3) / 4);
}

void Cutaway::dropSmallestParts() {
  constexpr int mostPatches = 24'000; // more than the largest real levels have
  std::array<int, 1 << rankBits> patchesByRank{};
  for (const Part& part : parts_) patchesByRank[part.rank] += part.patches;
  std::size_t least = patchesByRank.size();
  for (int patches = 0; least > 0 && patches < mostPatches;) patches += patchesByRank[--least];
  std::erase_if(parts_, [&](const Part& part) { return part.rank < least; });
}

void Cutaway::paint(Frame& frame, Outline screen) {
  shapes_.resize(frame.scenery.level.sectors.size());
  parts_.clear();
  for (const SectorIndex sector : shapes_.indices()) addParts(frame, sector);
  if (detail_ == Detail::Bounded) dropSmallestParts();
  for (const Part& part : parts_) {
    if (part.kind == Part::Kind::Walls) {
      paintWalls(frame, part.sector, screen);
    } else {
      paintFlat(frame, part.sector, Surface::Kind::Floor, screen);
      paintFlat(frame, part.sector, Surface::Kind::Ceiling, screen);
    }
  }

  // Depth sorts the solid patches, but see-through ones have to be blended from back to front.
  std::ranges::stable_sort(frame.list.overlays, {}, [&](const Patch& patch) {
    return patch.nearness.at(frame.list.outlines.corners(patch.outline).front());
  });
}

} // namespace adjoin
