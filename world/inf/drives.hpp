#pragma once

#include "formats/core/limits.hpp"
#include "world/world.hpp"

#include <algorithm>

namespace adjoin {

/// The number in a sector that a class of elevator moves, or null for one that keeps a counter.
/// Works on a `Sector` or a `const Sector`.
template <typename S>
[[nodiscard]] auto drivenNumber(S& sector, Drive drive) -> decltype(&sector.light) {
  switch (drive) {
  case Drive::Floor:
  case Drive::FloorAndCeiling: return &sector.floor.height;
  case Drive::Ceiling: return &sector.ceiling.height;
  case Drive::SecondAltitude: return &sector.secondAltitude;
  case Drive::Light: return &sector.light;
  case Drive::VelocityX: return &sector.velocity.x;
  case Drive::VelocityY: return &sector.velocity.y;
  case Drive::VelocityZ: return &sector.velocity.z;
  case Drive::FloorSlope: return &sector.floor.slope;
  case Drive::CeilingSlope: return &sector.ceiling.slope;
  case Drive::Friction: return &sector.friction;
  default: return nullptr;
  }
}

/// The number that an elevator moves between its stops.
[[nodiscard]] inline double valueOf(const Geometry& geometry, const ElevatorDef& def,
                                    const Elevator& elevator) {
  const double* number = drivenNumber(geometry.sector(def.sector), def.drive);
  return number != nullptr ? *number : elevator.counter;
}

[[nodiscard]] inline double valueOf(const World& world, ElevatorIndex index) {
  return valueOf(world.geometry, world.stage->program.elevators[index], world.elevators[index]);
}

/// A sector that is its own slave overshoots each jump by more than the last. This keeps it finite.
[[nodiscard]] inline double boundedChange(double change) {
  return std::clamp(change, -2 * limits::magnitude, 2 * limits::magnitude);
}

/// The classes that keep a counter. A spin goes by `counter`, the value after the change.
void driveCounter(Geometry& geometry, const InfDialect& dialect, const ElevatorDef& def,
                  Slave driven, double change, double counter);
/// Anchored textures stay still in the world on a sector's own walls when its floor rises, and
/// travel with the step on the walls that face it.
void shiftAnchoredTextures(Geometry& geometry, SectorIndex sector, double rise);

/// `drive` for a caller that has already looked up the sector and its number.
inline void drive(Geometry& geometry, const InfDialect& dialect, const ElevatorDef& def,
                  Slave driven, double change, double counter, Sector& sector, double* number) {
  if (number == nullptr) return driveCounter(geometry, dialect, def, driven, change, counter);
  *number += change;
  if (number != &sector.floor.height) return;
  if (def.drive == Drive::FloorAndCeiling) sector.ceiling.height += change;
  if (geometry.mayTouchAnchors(driven.sector))
    shiftAnchoredTextures(geometry, driven.sector, change);
}

/// Applies a change of an elevator's value to its own sector or one slave.
inline void drive(Geometry& geometry, const InfDialect& dialect, const ElevatorDef& def,
                  Slave driven, double change, double counter) {
  Sector& sector = geometry.editSector(driven.sector);
  drive(geometry, dialect, def, driven, change, counter, sector, drivenNumber(sector, def.drive));
}

/// Lays `shown` over the world as it was `blend` of the way from the tick before to the latest.
/// Elevators that drive nothing in `area` are left as they are at the latest.
void blendGeometry(const World& world, double blend, Geometry& shown,
                   const Bounds& area = {MapPoint{-HUGE_VAL}, MapPoint{HUGE_VAL}});

/// Where an elevator's sounds come from.
[[nodiscard]] glm::dvec3 soundPosition(const Geometry& geometry, const ElevatorDef& def);

} // namespace adjoin
