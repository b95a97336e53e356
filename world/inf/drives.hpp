#pragma once

#include "world/world.hpp"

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
  return valueOf(world.geometry, world.loadedLevel->program.elevators[index],
                 world.elevators[index]);
}

/// Clamps a change, because a sector that is its own slave overshoots more with every jump.
[[nodiscard]] double boundedChange(double change);

/// Applies a change of an elevator's value to its own sector and to `slaves`. A spin goes by
/// `counter`, the value after the change.
void drive(Geometry& geometry, const InfDialect& dialect, const ElevatorDef& def,
           std::span<const Slave> slaves, double change, double counter);

/// Repeats a slide's `change`. A vertex's sums round, so each is made in turn.
void slide(Geometry& geometry, const ElevatorDef& def, std::span<const Slave> slaves, double change,
           Ticks times);

/// Sets `shown` to the geometry interpolated between the previous tick (0) and the latest (1).
/// Elevators outside `area` are not interpolated.
void blendGeometry(const World& world, double blend, Geometry& shown,
                   const Bounds& area = {MapPoint{-HUGE_VAL}, MapPoint{HUGE_VAL}});

/// Where an elevator's sounds come from.
[[nodiscard]] glm::dvec3 soundPosition(const Geometry& geometry, const ElevatorDef& def);

} // namespace adjoin
