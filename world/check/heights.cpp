#include "world/check/checks.hpp"
#include "world/geometry/shapes.hpp"
#include "world/world.hpp"

#include <algorithm>

/// Floors above ceilings, as drawn and as elevators leave them, and lifts that miss their floors.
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

/// The heights at which a lift's floor is level with a floor next to it or its slaves.
std::map<double, SectorIndex> landingsOf(const CheckContext& context, const ElevatorDef& lift) {
  const Geometry& geometry = context.started().geometry;
  const std::vector<SectorIndex> driven = drivenSectors(lift);
  const std::set<SectorIndex> own{driven.begin(), driven.end()};
  std::map<double, SectorIndex> landings;
  for (const SectorIndex sector : own) {
    const double lead =
        geometry.sector(sector).floor.height - geometry.sector(lift.sector).floor.height;
    for (const Wall& wall : geometry.walls(sector)) {
      const auto [left, right] = segmentOf(wall, geometry.vertices(sector));
      for (const WallRef beyond : {wall.adjoin, wall.lowerAdjoin}) {
        if (!beyond || own.contains(beyond.sector)) continue;
        const double floor = floorAt(geometry, beyond.sector, (left + right) / 2.0);
        landings.try_emplace(floor - lead, beyond.sector);
        landings.try_emplace(floor - geometry.sector(beyond.sector).secondAltitude - lead,
                             beyond.sector);
      }
    }
  }
  // A landing may be joined to the lift only while the lift is there.
  for (const Stop& stop : lift.stops) {
    for (const auto& [first, second] : stop.adjoins) {
      const SectorIndex other = own.contains(first.sector) ? second.sector : first.sector;
      if (own.contains(first.sector) != own.contains(second.sector))
        landings.try_emplace(geometry.sector(other).floor.height, other);
    }
  }
  return landings;
}

SectorIndex landingAt(const std::map<double, SectorIndex>& landings, double height, double within) {
  const auto found = landings.lower_bound(height - within);
  return found != landings.end() && found->first <= height + within ? found->second : SectorIndex{};
}

/// Returns whether a stop has the wrong sign.
bool checkStopSigns(const CheckContext& context, ElevatorIndex index) {
  constexpr double flush = 0.51;
  constexpr double lowStep = 2;
  const ElevatorDef& def = context.program.elevators[index];
  if (def.drive != Drive::Floor && def.drive != Drive::FloorAndCeiling) return false;
  const auto landings = landingsOf(context, def);
  const auto& values = context.started().elevators[index].stopValues;
  const Sector& drawn = context.level.sectors[def.sector];
  const std::set<double> served{values.begin(), values.end()};
  bool isWrong = false;
  for (const StopIndex stop : values.indices()) {
    const double opposite = values[stop] - 2 * def.stops[stop].value.offset;
    const SectorIndex meant = landingAt(landings, opposite, flush);
    const auto other = served.lower_bound(opposite - flush);
    const bool isServed = other != served.end() && *other <= opposite + flush;
    const auto isAt = [&](double height) { return std::abs(values[stop] - height) < flush; };
    const bool shuts = def.drive == Drive::Floor && isAt(drawn.ceiling.height);
    if (!meant || isServed || landingAt(landings, values[stop], lowStep) ||
        isAt(drawn.floor.height) || shuts)
      continue;
    const Location location = context.atStop(def, stop);
    const std::string text =
        fmt::format("{}{:g}", def.stops[stop].value.base == StopValue::Base::Zero ? "" : "@",
                    -def.stops[stop].value.offset);
    context
        .report("stop-sign", location,
                "at this stop {} meets no floor next to it, but at {} it would meet that of {}; "
                "heights in a script point up",
                context.nameOf(def.sector), text, context.nameOf(meant))
        .suggest(location.range, text);
    isWrong = true;
  }
  return isWrong;
}

void checkInversion(const CheckContext& context, ElevatorIndex index) {
  const World& world = context.started();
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
    context.report("stop-inverts-sector", context.atStop(def, stop),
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
    if (room >= -rounding || context.isSealed(sector)) continue;
    context.report("floor-above-ceiling", context.inLevel(sector, "FLOOR ALTITUDE * | FLOOR Y *"),
                   "the floor of {} is {:.2f} above its ceiling", context.nameOf(sector), -room);
  }
  for (const ElevatorIndex index : context.program.elevators.indices()) {
    const SectorIndex sector = context.program.elevators[index].sector;
    if (!context.isSealed(sector) && !checkStopSigns(context, index))
      checkInversion(context, index);
  }
}

} // namespace adjoin
