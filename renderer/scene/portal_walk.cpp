#include "renderer/scene/portal_walk.hpp"

#include "renderer/scene/prefetch.hpp"

#include <algorithm>

namespace adjoin {
namespace {

// Far beyond any real view. Past these limits an opening is drawn as a wall.
constexpr int maxDepth = 1000;
constexpr int maxVisits = 200'000;

constexpr double behind = 2;

} // namespace

PortalWalk::Bearing PortalWalk::bearingOf(MapPoint offset) const {
  const MapPoint heading = frame_->view.heading();
  const double ahead = glm::dot(offset, heading);
  const double aside = glm::dot(offset, rightOf(heading));
  return std::copysign(1 - ahead / (std::abs(aside) + std::abs(ahead)), aside);
}

MapPoint PortalWalk::directionOf(Bearing bearing) const {
  const MapPoint heading = frame_->view.heading();
  const double ahead = 1 - std::abs(bearing);
  return heading * ahead + rightOf(heading) * std::copysign(1 - std::abs(ahead), bearing);
}

std::optional<ScreenFunction> PortalWalk::inverseDepthOf(FacingWallIndex wall) const {
  return wall ? std::optional{frame_->view.along(facingWalls_[wall].inverseDepth)} : std::nullopt;
}

void PortalWalk::draw(FrameContext& frame, ObjectRenderer& objectRenderer, SectorIndex eye,
                      ScreenPolygon screen) {
  objectRenderer_ = &objectRenderer;
  frame_ = &frame;
  visitsLeft_ = maxVisits;
  facingWalls_.clear();
  // This frame is likely to visit the sectors that the last one did.
  for (const SectorIndex sector : visitedSectors_) {
    facingWallsBySector_[sector].reset();
    prefetch(std::span{&frame.geometry.sector(sector), 1});
    prefetch(std::span{&frame.levelAssets.level.info[sector], 1});
    prefetchOutline(frame.geometry, sector);
  }
  visitedSectors_.clear();
  visitedArea_ = {};
  facingWallsBySector_.resize(frame.levelAssets.level.sectors.size());

  // A window must span less than half a turn. Looking steeply up or down, the screen spans all.
  const Projection& view = frame.view;
  Bearing widest = 0;
  for (const ScreenPoint corner : frame.list.polygons.corners(screen)) {
    const MapPoint bearing = onMap(view.direction(corner));
    widest = std::max(widest, std::abs(bearingOf(bearing)));
  }
  if (widest < 1) return visit(eye, {screen, -widest, widest});
  for (const Bearing from : {-2.0, -1.0, 0.0, 1.0}) {
    PolygonPool& polygons = frame.list.polygons;
    const ScreenPolygon half = polygons.clip(screen, view.rightOfBearing(directionOf(from)));
    const ScreenPolygon quarter = polygons.clip(half, -view.rightOfBearing(directionOf(from + 1)));
    if (quarter) visit(eye, {quarter, from, from + 1});
  }
}

Range PortalWalk::facingWallsOf(SectorIndex sector) {
  auto& known = facingWallsBySector_[sector];
  if (known) return *known;

  const std::size_t first = facingWalls_.size();
  const MapPoint eye = onMap(frame_->view.eye());
  const auto walls = frame_->geometry.walls(sector);
  const auto vertices = frame_->geometry.vertices(sector);
  for (const WallIndex index : indicesBelow<WallIndex>(walls.size())) {
    const Segment segment = segmentOf(walls[index.slot()], vertices);
    const MapPoint left = segment.left - eye;
    const MapPoint right = segment.right - eye;
    const double turn = cross(left, right);
    if (turn >= 0) continue;
    const FacingWall facing{bearingOf(left), bearingOf(right), rightOf(right - left) / turn, index};
    if (facing.from < facing.to) {
      facingWalls_.add(facing);
    } else if (facing.from - facing.to > 1) { // it passes behind the eye
      facingWalls_.add({facing.from, behind, facing.inverseDepth, index});
      facingWalls_.add({-behind, facing.to, facing.inverseDepth, index});
    }
  }
  known = {static_cast<std::uint32_t>(first),
           static_cast<std::uint32_t>(facingWalls_.size() - first)};
  std::ranges::sort(known->of(facingWalls_), {}, &FacingWall::from);
  visitedSectors_.push_back(sector);
  visitedArea_.include(frame_->geometry.bounds(sector));
  return *known;
}

PortalWalk::FacingWallIndex PortalWalk::nearestActive(Bearing bearing,
                                                      FacingWallIndex entry) const {
  if (active_.size() <= 1) return active_.empty() ? FacingWallIndex{} : active_[0];
  constexpr double coplanar = 1 + 1e-9;
  const MapPoint direction = directionOf(bearing);
  const double limit =
      entry ? glm::dot(facingWalls_[entry].inverseDepth, direction) * coplanar : HUGE_VAL;
  // Walls on this side of the opening cannot be seen through it. When a misplaced mirror wall
  // leaves no other choice, the farthest of those walls is used.
  return std::ranges::max(active_, {}, [&](FacingWallIndex index) {
    const double inverseDepth = glm::dot(facingWalls_[index].inverseDepth, direction);
    return inverseDepth <= limit ? inverseDepth : -inverseDepth;
  });
}

void PortalWalk::findSpans(SectorIndex sector, const ViewWindow& window) {
  const Range range = facingWallsOf(sector);
  const std::size_t firstSpan = spans_.size();
  std::uint32_t next = range.first;
  const std::uint32_t end = range.first + range.count;
  active_.clear();
  for (Bearing from = window.from; from < window.to;) {
    std::erase_if(active_, [&](FacingWallIndex index) { return facingWalls_[index].to <= from; });
    for (; next < end && facingWalls_[FacingWallIndex{next}].from <= from; ++next) {
      const FacingWall& facing = facingWalls_[FacingWallIndex{next}];
      if (facing.to > from && !facing.beingLookedThrough) active_.emplace_back(next);
    }
    Bearing to =
        next < end ? std::min(window.to, facingWalls_[FacingWallIndex{next}].from) : window.to;
    for (const FacingWallIndex index : active_) to = std::min(to, facingWalls_[index].to);

    const FacingWallIndex nearest = nearestActive((from + to) / 2, window.entry);
    if (spans_.size() > firstSpan && spans_.back().nearest == nearest) spans_.pop_back();
    spans_.push_back({to, nearest});
    from = to;
  }
}

void PortalWalk::visit(SectorIndex sector, const ViewWindow& window) {
  --visitsLeft_;
  const std::size_t first = spans_.size();
  findSpans(sector, window);
  const std::size_t end = spans_.size();

  ScreenPolygon rest = window.polygon;
  Bearing from = window.from;
  for (std::size_t i = first; i < end && rest; ++i) {
    const WallSpan span = spans_[i];
    const ScreenPolygon column =
        i + 1 == end ? rest
                     : frame_->list.polygons.splitOff(
                           rest, -frame_->view.rightOfBearing(directionOf(span.to)));
    if (column) visitColumn(sector, {column, from, span.to, window.entry}, span.nearest);
    if (column && objectRenderer_->anyIn(sector)) {
      objectRenderer_->drawColumn(*frame_, sector, column, inverseDepthOf(window.entry),
                                  inverseDepthOf(span.nearest).value_or(ScreenFunction{}));
    }
    from = span.to;
  }
  spans_.resize(first);
}

void PortalWalk::visitColumn(SectorIndex sector, const ViewWindow& column,
                             FacingWallIndex nearest) {
  FrameContext& frame = *frame_;
  if (!nearest) {
    ScreenPolygon below = column.polygon;
    const ScreenPolygon above =
        frame.list.polygons.splitOff(below, frame.view.along(glm::dvec3{0, 1, 0}));
    projectFlat(frame, Surface::of(sector, Surface::Kind::Ceiling), above);
    projectFlat(frame, Surface::of(sector, Surface::Kind::Floor), below);
    return;
  }

  const PlacedWall wall{frame.geometry, {sector, facingWalls_[nearest].wall}};
  for (const Opening& opening : projectWallColumn(frame, wall, column.polygon)) {
    if (!opening.polygon) continue;
    if (depth_ == maxDepth || visitsLeft_ <= 0) {
      frame.list.cutShort = true;
      projectWall(frame, wall, WallPart::Middle, opening.bottom, opening.polygon);
      continue;
    }
    ++depth_;
    facingWalls_[nearest].beingLookedThrough = true;
    visit(opening.sector, {opening.polygon, column.from, column.to, nearest});
    facingWalls_[nearest].beingLookedThrough = false;
    --depth_;
    projectSeeThrough(frame, wall, opening);
  }
}

} // namespace adjoin
