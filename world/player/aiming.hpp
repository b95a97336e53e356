#pragma once

#include "world/world.hpp"

/// The events that a nudge, a shot or an explosion raises, in order. None of this needs a body, so
/// a flying camera can use it too. Every pose must have its sector.
namespace adjoin {

struct WorldEvent {
  EventBits event;
  Address address;
  Actor actor = Actor::Nobody;
};

/// Events for the sector of `hand`, then for what a horizontal ray hits within the game's reach.
[[nodiscard]] std::vector<WorldEvent> nudgeEvents(const World& world, const Pose& hand);

struct Shot {
  std::vector<WorldEvent> events;
  SectorIndex sector;
  glm::dvec3 end{0}; // just short of what it hit, and so inside `sector`
};
[[nodiscard]] Shot shotFrom(const World& world, const Pose& eye);

[[nodiscard]] std::vector<WorldEvent> explosionEvents(const World& world, SectorIndex sector,
                                                      const glm::dvec3& centre);

} // namespace adjoin
