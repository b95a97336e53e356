#include "renderer/scene/portal_walk.hpp"

#include <algorithm>

namespace adjoin {
namespace {

// Far beyond any real view. Past them an opening is drawn as a wall.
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

std::optional<ScreenFunction> PortalWalk::inverseDepthOf(FacingIndex wall) const {
  return wall ? std::optional{frame_->view.along(facings_[wall].inverseDepth)} : std::nullopt;
}

void PortalWalk::paint(Frame& frame, ObjectRenderer& objectRenderer, SectorIndex eye,
                       Outline screen) {
  objectRenderer_ = &objectRenderer;
  frame_ = &frame;
  visitsLeft_ = maxVisits;
  facings_.clear();
  for (const SectorIndex sector : seen_) facingsBySector_[sector].reset();
  seen_.clear();
  facingsBySector_.resize(frame.levelAssets.level.sectors.size());

  // A window must span less than half a turn. Looking steeply up or down, the screen spans all.
  const Projection& view = frame.view;
  Bearing widest = 0;
  for (const ScreenPoint corner : frame.list.outlines.corners(screen)) {
    const MapPoint bearing = onMap(view.direction(corner));
    widest = std::max(widest, std::abs(bearingOf(bearing)));
  }
  if (widest < 1) return visit(eye, {screen, -widest, widest});
  for (const Bearing from : {-2.0, -1.0, 0.0, 1.0}) {
    Outlines& outlines = frame.list.outlines;
    const Outline half = outlines.within(screen, view.rightOfBearing(directionOf(from)));
    const Outline quarter = outlines.within(half, -view.rightOfBearing(directionOf(from + 1)));
    if (quarter) visit(eye, {quarter, from, from + 1});
  }
}

Range PortalWalk::facingsOf(SectorIndex sector) {
  auto& known = facingsBySector_[sector];
  if (known) return *known;

  const std::size_t first = facings_.size();
  const MapPoint eye = onMap(frame_->view.eye());
  const auto walls = frame_->geometry.walls(sector);
  const auto vertices = frame_->geometry.vertices(sector);
  for (const WallIndex index : indicesBelow<WallIndex>(walls.size())) {
    const Segment segment = segmentOf(walls[index.slot()], vertices);
    const MapPoint left = segment.left - eye;
    const MapPoint right = segment.right - eye;
    const double turn = cross(left, right);
    if (turn >= 0) continue;
    const Facing facing{bearingOf(left), bearingOf(right), rightOf(right - left) / turn, index};
    if (facing.from < facing.to) {
      facings_.add(facing);
    } else if (facing.from - facing.to > 1) { // it passes behind the eye
      facings_.add({facing.from, behind, facing.inverseDepth, index});
      facings_.add({-behind, facing.to, facing.inverseDepth, index});
    }
  }
  known = {static_cast<std::uint32_t>(first), static_cast<std::uint32_t>(facings_.size() - first)};
  std::ranges::sort(known->of(facings_), {}, &Facing::from);
  seen_.push_back(sector);
  return *known;
}

PortalWalk::FacingIndex PortalWalk::nearestActive(Bearing bearing, FacingIndex entry) const {
  if (active_.size() <= 1) return active_.empty() ? FacingIndex{} : active_[0];
  constexpr double coplanar = 1 + 1e-9;
  const MapPoint direction = directionOf(bearing);
  const double limit =
      entry ? glm::dot(facings_[entry].inverseDepth, direction) * coplanar : HUGE_VAL;
  // Walls on this side of the opening cannot be seen through it. When a mirror is out of place and
  // there are no others, the farthest of them has to do.
  return std::ranges::max(active_, {}, [&](FacingIndex index) {
    const double inverseDepth = glm::dot(facings_[index].inverseDepth, direction);
    return inverseDepth <= limit ? inverseDepth : -inverseDepth;
  });
}

void PortalWalk::findSpans(SectorIndex sector, const Window& window) {
  const Range range = facingsOf(sector);
  const std::size_t firstSpan = spans_.size();
  std::uint32_t next = range.first;
  const std::uint32_t end = range.first + range.count;
  active_.clear();
  for (Bearing from = window.from; from < window.to;) {
    std::erase_if(active_, [&](FacingIndex index) { return facings_[index].to <= from; });
    for (; next < end && facings_[FacingIndex{next}].from <= from; ++next) {
      const Facing& facing = facings_[FacingIndex{next}];
      if (facing.to > from && !facing.beingLookedThrough) active_.emplace_back(next);
    }
    Bearing to = next < end ? std::min(window.to, facings_[FacingIndex{next}].from) : window.to;
    for (const FacingIndex index : active_) to = std::min(to, facings_[index].to);

    const FacingIndex nearest = nearestActive((from + to) / 2, window.entry);
    if (spans_.size() > firstSpan && spans_.back().nearest == nearest) spans_.pop_back();
    spans_.push_back({to, nearest});
    from = to;
  }
}

void PortalWalk::visit(SectorIndex sector, const Window& window) {
  --visitsLeft_;
  const std::size_t first = spans_.size();
  findSpans(sector, window);
  const std::size_t end = spans_.size();

  Outline rest = window.outline;
  Bearing from = window.from;
  for (std::size_t i = first; i < end && rest; ++i) {
    const Span span = spans_[i];
    const Outline column = i + 1 == end
                               ? rest
                               : frame_->list.outlines.takeFrom(
                                     rest, -frame_->view.rightOfBearing(directionOf(span.to)));
    if (column) visitColumn(sector, {column, from, span.to, window.entry}, span.nearest);
    if (column && objectRenderer_->anyIn(sector)) {
      objectRenderer_->paintColumn(*frame_, sector, column, inverseDepthOf(window.entry),
                                   inverseDepthOf(span.nearest).value_or(ScreenFunction{}));
    }
    from = span.to;
  }
  spans_.resize(first);
}

void PortalWalk::visitColumn(SectorIndex sector, const Window& column, FacingIndex nearest) {
  Frame& frame = *frame_;
  if (!nearest) {
    Outline below = column.outline;
    const Outline above =
        frame.list.outlines.takeFrom(below, frame.view.along(glm::dvec3{0, 1, 0}));
    paint::flat(frame, Surface::of(sector, Surface::Kind::Ceiling), above);
    paint::flat(frame, Surface::of(sector, Surface::Kind::Floor), below);
    return;
  }

  const WallRef wall{sector, facings_[nearest].wall};
  for (const Opening& opening : paint::column(frame, wall, column.outline)) {
    if (!opening.outline) continue;
    if (depth_ == maxDepth || visitsLeft_ <= 0) {
      frame.list.cutShort = true;
      paint::wall(frame, Surface::of(wall, WallPart::Middle), segmentOf(frame.geometry, wall),
                  opening.bottom, opening.outline);
      continue;
    }
    ++depth_;
    facings_[nearest].beingLookedThrough = true;
    visit(opening.sector, {opening.outline, column.from, column.to, nearest});
    facings_[nearest].beingLookedThrough = false;
    --depth_;
    paint::seeThrough(frame, wall, opening);
  }
}

} // namespace adjoin
