#include "world/geometry/ray.hpp"

#include "world/geometry/map_line.hpp"

namespace adjoin {

RayExit Ray::throughWall(WallRef ref, double fraction) const {
  const Wall& wall = geometry_->wall(ref);
  RayExit exit{Surface::of(ref, WallPart::Middle), pointAt(fraction), fraction, {}};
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
    const glm::dvec3 point = pointAt(fraction);
    return (point.y - plane.at(onMap(point))) * (isFloor ? 1 : -1);
  };
  const double atEnd = clearance(before);
  if (atEnd >= 0) return std::nullopt;
  const double atStart = std::max(clearance(fraction_), 0.0);
  const double fraction = fraction_ + (before - fraction_) * atStart / (atStart - atEnd);

  RayExit exit{Surface::of(sector_, kind), pointAt(fraction), fraction, {}};
  if (const SectorIndex other = geometry_->level().info[sector_].verticalAdjoin) {
    const bool otherIsBelow = geometry_->sector(other).floor.height < sector.floor.height;
    if (otherIsBelow == isFloor) exit.next = other;
  }
  return exit;
}

std::optional<RayExit> Ray::next() {
  constexpr int maxSteps = 4096; // sectors can adjoin themselves
  if (!sector_ || ++steps_ > maxSteps) return std::nullopt;

  const auto hit =
      nextWall(*geometry_, sector_, {onMap(from_), onMap(to_)}, {lastWall_, {}, fraction_});
  const double limit = hit ? hit->fraction : 1;
  auto exit = throughFlat(Surface::Kind::Floor, limit);
  if (!exit) exit = throughFlat(Surface::Kind::Ceiling, limit);
  if (!exit && hit) exit = throughWall(hit->wall, limit);
  if (exit) {
    lastWall_ = exit->surface.wallRef();
    sector_ = exit->next;
    fraction_ = exit->fraction;
  }
  return exit;
}

} // namespace adjoin
