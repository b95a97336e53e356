#include "world/check/obstacles.hpp"

#include <algorithm>

namespace adjoin {
namespace {

bool movesOneFlat(const ElevatorDef& def) {
  return def.drive == Drive::Floor || def.drive == Drive::Ceiling;
}

/// The offset of the stop that leaves most room. Nothing when the stops have different bases.
std::optional<double> clearestOffset(const ElevatorDef& def) {
  const StopValue& first = def.stops.front().value;
  double best = first.offset;
  for (const Stop& stop : def.stops) {
    if (stop.value.base != first.base || stop.value.sector != first.sector) return std::nullopt;
    best = def.drive == Drive::Floor ? std::min(best, stop.value.offset)
                                     : std::max(best, stop.value.offset);
  }
  return best;
}

bool maySqueeze(const Sector& drawn, const ElevatorDef& def, const StopValue& value) {
  const bool isFromOwnFloor = value.base == StopValue::Base::Floor && value.sector == def.sector;
  if (value.base != StopValue::Base::Zero && !isFromOwnFloor) return true;
  const double height = value.offset + (isFromOwnFloor ? drawn.floor.height : 0);
  return def.drive == Drive::Floor ? height > drawn.floor.height : height < drawn.ceiling.height;
}

} // namespace

Obstacles::Obstacles(const CheckContext& context, const ElevatorDef& elevator, StopIndex start) {
  if (!start) return;
  if (!context.dialect.objectsTurnHeightsBack) {
    anywhere_ = isMorph(elevator.drive);
    return;
  }
  // A squeezed player sends back every elevator of the sector, whatever it moves.
  const int drivers = context.heightDrivers(elevator.sector);
  anywhere_ = drivers != 0;
  const bool isPredictable = drivers == 1 && movesOneFlat(elevator);
  if (isPredictable) clearestOffset_ = clearestOffset(elevator);
  atLoad_ = isHeight(elevator.drive) && context.objectFacts.occupied.contains(elevator.sector) &&
            (!isPredictable || maySqueeze(context.level.sectors[elevator.sector], elevator,
                                          elevator.stops[start].value));
}

} // namespace adjoin
