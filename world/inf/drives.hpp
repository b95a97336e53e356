#pragma once

#include "world/world.hpp"

namespace adjoin {

/// The number that an elevator moves between its stops.
[[nodiscard]] inline double valueOf(const Geometry& geometry, const ElevatorDef& def,
                                    const Elevator& elevator) {
  const Sector& sector = geometry.sector(def.sector);
  switch (def.drive) {
  case Drive::Floor:
  case Drive::FloorAndCeiling: return sector.floor.height;
  case Drive::Ceiling: return sector.ceiling.height;
  case Drive::SecondAltitude: return sector.secondAltitude;
  case Drive::Light: return sector.light;
  case Drive::VelocityX: return sector.velocity.x;
  case Drive::VelocityY: return sector.velocity.y;
  case Drive::VelocityZ: return sector.velocity.z;
  case Drive::FloorSlope: return sector.floor.slope;
  case Drive::CeilingSlope: return sector.ceiling.slope;
  case Drive::Friction: return sector.friction;
  default: return elevator.counter;
  }
}

[[nodiscard]] inline double valueOf(const World& world, ElevatorIndex index) {
  return valueOf(world.geometry, world.stage->program.elevators[index], world.elevators[index]);
}

/// Applies a change of an elevator's value to its own sector or one slave. A spin goes by
/// `counter`, the value after the change.
void drive(Geometry& geometry, const InfDialect& dialect, const ElevatorDef& def, Slave driven,
           double change, double counter);

/// Lays `shown` over the world as it was `blend` of the way from the tick before to the latest.
void blendGeometry(const World& world, double blend, Geometry& shown);

/// Where an elevator's sounds come from.
[[nodiscard]] glm::dvec3 soundPosition(const Geometry& geometry, const ElevatorDef& def);

} // namespace adjoin
