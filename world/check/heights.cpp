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
  double maximum = geometry.vertices(sector).empty() ? 0 : -HUGE_VAL;
  for (const MapPoint corner : geometry.vertices(sector)) {
    maximum = std::max(maximum, ceiling.at(corner) - floor.at(corner));
  }
  return maximum;
}

/// An empty sector that nothing adjoins only keeps time for the script, at any height it likes.
bool canBeSeen(const CheckContext& context, SectorIndex sector) {
  return context.objectFacts.occupied.contains(sector) ||
         std::ranges::any_of(context.level.wallsOf(sector),
                             [](const Wall& wall) { return static_cast<bool>(wall.adjoin); });
}

void checkStops(const CheckContext& context, const World& world, ElevatorIndex index) {
  const ElevatorDef& def = context.program.elevators[index];
  const Sector& sector = world.geometry.sector(def.sector);
  const SectorFlags& flags = context.level.dialect->sector;
  const bool movesFloor = def.drive == Drive::Floor;
  if ((!movesFloor && def.drive != Drive::Ceiling) || context.heightDrivers(def.sector) != 1 ||
      context.assets.mod.hasScript || sector.has(movesFloor ? flags.sky : flags.pit)) {
    return;
  }
  const double room = headroomOf(world.geometry, def.sector);
  const auto& values = world.elevators[index].stopValues;
  for (const StopIndex stop : values.indices()) {
    const double closing =
        movesFloor ? values[stop] - sector.floor.height : sector.ceiling.height - values[stop];
    if (closing <= room + rounding || def.stops[stop].line == 0) continue;
    context.report("stop-inverts-sector",
                   context.inScript(def.stops[stop].line, def.listening.address),
                   "at this stop the floor of {} is {:.2f} above its ceiling",
                   context.nameOf(def.sector), closing - room);
    return;
  }
}

} // namespace

void checkHeights(const CheckContext& context) {
  const Geometry drawn{context.level};
  for (const SectorIndex sector : context.level.sectors.indices()) {
    const double room = headroomOf(drawn, sector);
    if (room >= -rounding) continue;
    context.report("floor-above-ceiling", context.inLevel(sector),
                   "the floor of {} is {:.2f} above its ceiling", context.nameOf(sector), -room);
  }
  const World started{context.loadedLevel}; // which works out the stops' heights
  for (const ElevatorIndex index : context.program.elevators.indices()) {
    const SectorIndex sector = context.program.elevators[index].sector;
    if (canBeSeen(context, sector)) checkStops(context, started, index);
  }
}

} // namespace adjoin
