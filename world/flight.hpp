#pragma once

#include "world/world.hpp"

/// The events that a flying camera raises. The camera has no body and no limit to its reach, so its
/// actions become `event` commands.
namespace adjoin {

/// The wall that a surface is on, or else its sector.
[[nodiscard]] inline Address addressOf(Surface surface) {
  return surface.wall ? Address::of(surface.wallRef()) : Address::of(surface.sector);
}

struct FlightPath {
  SectorIndex sector; // where it ends; "none" after passing through something solid
  std::vector<Command> events;
};

/// The cross, leave and enter events that have listeners on the way from `from` to `to`.
[[nodiscard]] FlightPath traceFlight(const World& world, const Pose& from, const glm::dvec3& to);
/// The leave and enter events for arriving through a solid surface, or from outside the level.
[[nodiscard]] std::vector<Command> arrivalEvents(const World& world, SectorIndex from,
                                                 SectorIndex to);

/// A nudge on a surface, from the sector that the eye is in.
[[nodiscard]] std::vector<Command> cameraNudgeEvents(const World& world, Surface surface,
                                                     SectorIndex eye, std::optional<ItemId> item);
/// The command for what a shot or a nudge does to an object, if it does anything.
[[nodiscard]] std::optional<Command> objectCommand(const ObjectDef& def, EventBits event);
[[nodiscard]] std::vector<Command> cameraShotEvents(const World& world, const Pose& eye);

/// The eye position when standing at `place`, lowered under a low ceiling.
[[nodiscard]] glm::dvec3 standingEye(const Geometry& geometry, SectorIndex sector, MapPoint place);
/// A place from which a sector or wall can be seen well.
[[nodiscard]] Pose viewpointOf(const Geometry& geometry, Address address);
/// The middle of a sector or wall.
[[nodiscard]] glm::dvec3 centreOf(const Geometry& geometry, Address address);

} // namespace adjoin
