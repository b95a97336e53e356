#include "world/check/checks.hpp"
#include "world/geometry/shapes.hpp"
#include "world/world.hpp"

#include <algorithm>

/// Floors above ceilings, as drawn and as elevators leave them.
namespace adjoin {
namespace {

constexpr double rounding = 0.02;

/// The most room at any corner, since a slope may well close a sector at one end.
double headroomOf(const Geometry& geometry, SectorIndex sector) {
  const Plane floor = planeOf(geometry, geometry.sector(sector).floor);
  const Plane ceiling = planeOf(geometry, geometry.sector(sector).ceiling);
  double most = geometry.vertices(sector).empty() ? 0 : -HUGE_VAL;
  for (const MapPoint corner : geometry.vertices(sector)) {
    most = std::max(most, ceiling.at(corner) - floor.at(corner));
  }
  return most;
}

/// An empty sector that nothing adjoins only keeps time for the script, at any height it likes.
bool canBeSeen(const Level& level, const Population& population, SectorIndex sector) {
  return population.occupied.contains(sector) ||
         std::ranges::any_of(level.wallsOf(sector),
                             [](const Wall& wall) { return static_cast<bool>(wall.adjoin); });
}

void checkStops(const Review& review, const World& world, ElevatorIndex index) {
  const ElevatorDef& def = review.program.elevators[index];
  const Sector& sector = world.geometry.sector(def.sector);
  const SectorFlags& flags = review.level.dialect->sector;
  const bool movesFloor = def.drive == Drive::Floor;
  if ((!movesFloor && def.drive != Drive::Ceiling) || review.heightDrivers(def.sector) != 1 ||
      sector.has(movesFloor ? flags.sky : flags.pit)) {
    return;
  }
  const double room = headroomOf(world.geometry, def.sector);
  const auto& values = world.elevators[index].stopValues;
  for (const StopIndex stop : values.indices()) {
    const double closing =
        movesFloor ? values[stop] - sector.floor.height : sector.ceiling.height - values[stop];
    if (closing <= room + rounding || def.stops[stop].line == 0) continue;
    review.report(rules::stopInvertsSector,
                  review.inScript(def.stops[stop].line, def.listening.address),
                  "at this stop the floor of {} is {:.2f} above its ceiling",
                  review.nameOf(def.sector), closing - room);
    return;
  }
}

} // namespace

void checkHeights(const Review& review, const Population& population,
                  const std::shared_ptr<const Stage>& stage) {
  const Geometry drawn{review.level};
  for (const SectorIndex sector : review.level.sectors.indices()) {
    const double room = headroomOf(drawn, sector);
    if (room >= -rounding) continue;
    review.report(rules::floorAboveCeiling, review.inLevel(sector),
                  "the floor of {} is {:.2f} above its ceiling", review.nameOf(sector), -room);
  }
  const World started{stage}; // which works out the stops' heights
  for (const ElevatorIndex index : review.program.elevators.indices()) {
    const SectorIndex sector = review.program.elevators[index].sector;
    if (canBeSeen(review.level, population, sector)) checkStops(review, started, index);
  }
}

} // namespace adjoin
