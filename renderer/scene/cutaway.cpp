#include "renderer/scene/cutaway.hpp"

#include "renderer/scene/prefetch.hpp"

#include <algorithm>
#include <bit>
#include <numeric>
#include <ranges>

namespace adjoin {
namespace {

// A rank is a quick logarithm: a positive float's leading bits, with sixteen steps to a doubling.
constexpr int rankBits = 12;
std::uint16_t rankOf(double amount) {
  return std::bit_cast<std::uint32_t>(std::abs(static_cast<float>(amount))) >> (31 - rankBits);
}

bool isSloped(const Sector& sector) { return sector.floor.hinge || sector.ceiling.hinge; }

/// The lowest and highest that a floor or ceiling can be within `bounds`.
std::pair<double, double> heightsOf(const Geometry& geometry, const Flat& flat,
                                    const Bounds& bounds) {
  if (!flat.hinge) return {flat.height, flat.height};
  const Plane plane = slopedPlane(geometry, flat);
  const double middle = plane.at(bounds.centre());
  const double reach = glm::dot(glm::abs(plane.gradient), bounds.high - bounds.low) / 2;
  return {middle - reach, middle + reach};
}

/// Whether the wall has nothing to draw. This is far quicker than clipping the screen to find out.
bool isEmptyOpening(const Geometry& geometry, const Sector& own, const Wall& wall) {
  if (!wall.adjoin || wall.lowerAdjoin || wall.has(geometry.dialect().wall.midOverOpening))
    return false;
  const Sector& beyond = geometry.sector(wall.adjoin.sector);
  return beyond.floor.height <= own.floor.height && beyond.ceiling.height >= own.ceiling.height &&
         !isSloped(own) && !isSloped(beyond);
}

void drawWalls(FrameContext& frame, SectorIndex sector, ScreenPolygon screen) {
  PolygonPool& polygons = frame.list.polygons;
  const MapPoint eye = onMap(frame.view.eye());
  const auto walls = frame.geometry.walls(sector);
  for (const WallIndex index : indicesBelow<WallIndex>(walls.size())) {
    const Wall& wall = walls[index.slot()];
    const auto [left, right] = segmentOf(wall, frame.geometry.vertices(sector));
    if (cross(left - eye, right - eye) >= 0) continue;
    if (isEmptyOpening(frame.geometry, frame.geometry.sector(sector), wall)) continue;
    const ScreenPolygon column =
        polygons.clip(polygons.clip(screen, frame.view.rightOfBearing(left - eye)),
                      -frame.view.rightOfBearing(right - eye));
    if (!column) continue;
    const PlacedWall placed{frame.geometry, {sector, index}};
    for (const Opening& opening : projectWallColumn(frame, placed, column))
      projectSeeThrough(frame, placed, opening);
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

void Cutaway::drawFlat(FrameContext& frame, SectorIndex index, Surface::Kind kind,
                       ScreenPolygon screen) {
  const bool isFloor = kind == Surface::Kind::Floor;
  const Plane plane = planeOf(frame.geometry, flatOf(frame.geometry.sector(index), kind));
  const glm::dvec3& eye = frame.view.eye();
  if ((eye.y > plane.at(onMap(eye))) != isFloor) return;

  for (const Trapezoid& piece : piecesOf(frame.geometry, index)) {
    ScreenPolygon polygon = screen;
    MapPoint from = piece.back();
    for (const MapPoint to : piece) {
      if (glm::distance(from, to) > 1e-9) {
        const ScreenFunction left =
            frame.view.leftOfLine(atHeight(from, plane.at(from)), atHeight(to, plane.at(to)));
        polygon = frame.list.polygons.clip(polygon, isFloor ? -left : left);
      }
      from = to;
    }
    projectFlat(frame, Surface::of(index, kind), polygon);
  }
}

void Cutaway::addParts(const FrameContext& frame, SectorIndex index) {
  const auto walls = static_cast<int>(frame.levelAssets.level.info[index].walls.count);
  if (walls == 0) return;
  const Bounds bounds = frame.geometry.bounds(index);
  const Sector& sector = frame.geometry.sector(index);
  const double bottom = heightsOf(frame.geometry, sector.floor, bounds).first;
  const double top = heightsOf(frame.geometry, sector.ceiling, bounds).second;
  const glm::dvec3 size = atHeight(bounds.high - bounds.low, std::abs(top - bottom));
  const glm::dvec3 centre = atHeight(bounds.centre(), (bottom + top) / 2);
  if (!frame.view.maySee(centre, glm::length(size) / 2)) return;

  const glm::dvec3 offset = centre - frame.view.eye();
  const double distance = std::max(glm::length(offset), 1.0);
  // The projected areas of three sides of the sector's box.
  const glm::dvec3 sides = glm::dvec3{size.y * size.z, size.x * size.z, size.x * size.y} *
                           (glm::abs(offset) + size / 2.0) / (distance * distance * distance);
  const auto add = [&](Part::Kind kind, double area, int patches) {
    parts_.push_back({index, kind, rankOf(area / patches), rankOf(distance), patches});
  };
  // Gaps in a floor show the background, but behind a wall there is usually more of the level.
  constexpr double floorWeight = 4;
  add(Part::Kind::Walls, sides.x + sides.z, (walls + 1) / 2);
  add(Part::Kind::Flats, sides.y * floorWeight, (walls + 3) / 4);
}

void Cutaway::dropSmallestParts() {
  constexpr int maxPatches = 24'000; // more than the largest real levels have
  std::array<int, 1 << rankBits> patchesByRank{};
  for (const Part& part : parts_) patchesByRank[part.size] += part.patches;
  std::size_t minSize = patchesByRank.size();
  for (int patches = 0; minSize > 0 && patches < maxPatches;) patches += patchesByRank[--minSize];
  std::erase_if(parts_, [&](const Part& part) { return part.size < minSize; });
}

/// A stable counting sort, so parts of one rank are still visited in memory order.
std::vector<Cutaway::Part> Cutaway::nearestPartsFirst() const {
  std::array<std::uint32_t, 1 << rankBits> places{};
  for (const Part& part : parts_) ++places[part.distance];
  std::exclusive_scan(places.begin(), places.end(), places.begin(), 0U);
  std::vector<Part> sorted(parts_.size());
  for (const Part& part : parts_) sorted[places[part.distance]++] = part;
  return sorted;
}

void Cutaway::drawPart(FrameContext& frame, const Part& part, ScreenPolygon screen) {
  if (part.kind == Part::Kind::Walls) return drawWalls(frame, part.sector, screen);
  drawFlat(frame, part.sector, Surface::Kind::Floor, screen);
  drawFlat(frame, part.sector, Surface::Kind::Ceiling, screen);
}

/// Tests the screen rectangle around the part's box, at the depth of the box's nearest corner.
bool Cutaway::isHidden(const FrameContext& frame, const Part& part) {
  const Bounds bounds = frame.geometry.bounds(part.sector);
  const Sector& sector = frame.geometry.sector(part.sector);
  const auto floor = heightsOf(frame.geometry, sector.floor, bounds);
  auto ceiling = heightsOf(frame.geometry, sector.ceiling, bounds);
  if (part.kind == Part::Kind::Flats && !sector.ceiling.hinge &&
      frame.view.eye().y > sector.ceiling.height) {
    ceiling = floor; // it faces away
  }

  Bounds box;
  double nearest = HUGE_VAL;
  for (const double y :
       {std::min(floor.first, ceiling.first), std::max(floor.second, ceiling.second)}) {
    for (const double x : {bounds.low.x, bounds.high.x}) {
      for (const double z : {bounds.low.y, bounds.high.y}) {
        nearest = std::min(nearest, frame.view.depthOf({x, y, z}));
        if (nearest < 1) return false;
        box.include(frame.view.project({x, y, z}));
      }
    }
  }
  return !depths_.isVisible(cornersOf(box), {.c = overlayBias / nearest});
}

/// In two stages, because the first says where the second's data is.
void Cutaway::prefetchAhead(const Geometry& geometry, std::span<const Part> parts) const {
  constexpr std::size_t stage = 3;
  if (parts.size() <= 2 * stage) return;
  const SectorIndex later = parts[2 * stage].sector;
  prefetch(std::span{&geometry.level().info[later], 1});
  prefetch(std::span{&geometry.sector(later), 1});
  prefetch(std::span{&shapes_[later], 1});
  const Part& sooner = parts[stage];
  if (sooner.kind == Part::Kind::Walls) {
    prefetchOutline(geometry, sooner.sector);
  } else if (const auto& pieces = shapes_[sooner.sector].pieces) {
    prefetch(std::span{*pieces});
  }
}

void Cutaway::drawVisibleParts(FrameContext& frame, ScreenPolygon screen,
                               const DrawListSink& onProgress) {
  constexpr std::size_t patchesPerReport = 1500;
  DrawList& list = frame.list;
  PolygonPool& polygons = list.polygons;
  depths_.clear(list.size);
  std::vector<ScreenPolygon*> kept;
  const std::vector<Part> parts = nearestPartsFirst();
  for (std::size_t at = 0; at < parts.size(); ++at) {
    prefetchAhead(frame.geometry, std::span{parts}.subspan(at));
    const Part& part = parts[at];
    if (isHidden(frame, part)) continue;
    const PolygonPool::Mark mark = polygons.mark();
    const std::size_t firstSolid = list.solid.size();
    const std::size_t firstOverlay = list.overlays.size();
    drawPart(frame, part, screen);

    const auto hidden =
        std::ranges::remove_if(list.solid | std::views::drop(firstSolid), [&](const Patch& patch) {
          return !depths_.insert(polygons.corners(patch.polygon), patch.inverseDepth);
        });
    list.solid.erase(hidden.begin(), hidden.end());
    kept.clear();
    for (const auto made : {std::span{list.solid}.subspan(firstSolid),
                            std::span{list.overlays}.subspan(firstOverlay)}) {
      for (Patch& patch : made) kept.push_back(&patch.polygon);
    }
    polygons.compact(mark, kept);
    if (onProgress && !depths_.hasGivenUp() &&
        list.solid.size() / patchesPerReport != firstSolid / patchesPerReport)
      onProgress(list);
  }
  std::erase_if(list.overlays, [&](const Patch& patch) {
    return !depths_.isVisible(polygons.corners(patch.polygon), patch.inverseDepth * overlayBias);
  });
}

void Cutaway::draw(FrameContext& frame, ScreenPolygon screen, const DrawListSink& onProgress) {
  shapes_.resize(frame.levelAssets.level.sectors.size());
  parts_.clear();
  for (const SectorIndex sector : shapes_.indices()) addParts(frame, sector);
  if (detail_ == CutawayDetail::Limited) dropSmallestParts();

  // Occlusion culling costs time for each pixel, and saves time for each patch.
  constexpr double pixelsPerPatchCost = 300;
  double patches = 0;
  for (const Part& part : parts_) patches += part.patches;
  if (patches * pixelsPerPatchCost / frame.list.size.width > frame.list.size.height) {
    drawVisibleParts(frame, screen, onProgress);
  } else {
    for (const Part& part : parts_) drawPart(frame, part, screen);
  }

  // Depth sorts the solid patches, but see-through ones have to be blended from back to front.
  std::ranges::stable_sort(frame.list.overlays, {}, [&](const Patch& patch) {
    return patch.inverseDepth.at(frame.list.polygons.corners(patch.polygon).front());
  });
}

} // namespace adjoin
