#include "world/geometry/ray.hpp"

#include "world/geometry/shapes.hpp"

namespace adjoin {

RayExit Ray::throughWall(WallRef ref, double fraction) const {
  const Wall& wall = geometry_->wall(ref);
  RayExit exit{Surface::of(ref, WallPart::Middle), from_ + delta_ * fraction, fraction, {}};
  const MapPoint place = onMap(exit.point);
  for (const WallRef beyond : {wall.adjoin, wall.lowerAdjoin}) {
    if (!beyond) continue;
    const bool above = exit.point.y > ceilingAt(*geometry_, beyond.sector, place);
    const bool below = exit.point.y < floorAt(*geometry_, beyond.sector, place);
    if (!above && !below && !exit.next) exit.next = beyond.sector;
    if (above && beyond == wall.adjoin) exit.surface.part = WallPart::Top;
    if (below && (beyond == wall.lowerAdjoin || !wall.lowerAdjoin)) {
      exit.surface.part = WallPart::Bottom;
    }
  }
  return exit;
}

std::optional<RayExit> Ray::throughFlat(Surface::Kind kind, double before) const {
  const Sector& sector = geometry_->sector(sector_);
  const bool isFloor = kind == Surface::Kind::Floor;
  const Plane plane = planeOf(*geometry_, isFloor ? sector.floor : sector.ceiling);
  const auto clearance = [&](double fraction) {
    const glm::dvec3 point = from_ + delta_ * fraction;
    return (point.y - plane.at(onMap(point))) * (isFloor ? 1 : -1);
  };
  const double atEnd = clearance(before);
  if (atEnd >= 0) return std::nullopt;
  const double atStart = std::max(clearance(fraction_), 0.0);
  const double fraction = fraction_ + (before - fraction_) * atStart / (atStart - atEnd);

  RayExit exit{Surface::of(sector_, kind), from_ + delta_ * fraction, fraction, {}};
  if (const SectorIndex other = geometry_->level().info[sector_].verticalAdjoin) {
    const bool otherIsBelow = geometry_->sector(other).floor.height < sector.floor.height;
    if (otherIsBelow == isFloor) exit.next = other;
  }
  return exit;
}

std::optional<RayExit> Ray::next() {
  constexpr int maxSteps = 4096; // sectors can adjoin themselves
  constexpr double slack = 1e-9;
  if (!sector_ || ++steps_ > maxSteps) return std::nullopt;

  const auto walls = geometry_->walls(sector_);
  const auto vertices = geometry_->vertices(sector_);
  const MapPoint heading = onMap(delta_);
  WallIndex nearest;
  double nearestFraction = 1;
  for (const WallIndex index : indicesBelow<WallIndex>(walls.size())) {
    const auto [left, right] = segmentOf(walls[index.slot()], vertices);
    const double outwards = cross(right - left, heading);
    if (outwards <= 0 || lastWall_ == WallRef{sector_, index}) continue;
    const MapPoint toLeft = left - onMap(from_);
    const double fraction = cross(right - left, toLeft) / outwards;
    const double along = cross(heading, toLeft) / outwards;
    if (along < -slack || along > 1 + slack) continue;
    if (fraction >= fraction_ - slack && fraction < nearestFraction) {
      nearest = index;
      nearestFraction = fraction;
    }
  }

  auto exit = throughFlat(Surface::Kind::Floor, nearestFraction);
  if (!exit) exit = throughFlat(Surface::Kind::Ceiling, nearestFraction);
  if (!exit && nearest) exit = throughWall({sector_, nearest}, nearestFraction);
  if (exit) {
    lastWall_ = exit->surface.wallRef();
    sector_ = exit->next;
    fraction_ = exit->fraction;
  }
  return exit;
}

} // namespace adjoin
