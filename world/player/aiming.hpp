#pragma once

#include "world/world.hpp"

/// What a nudge, a shot or an explosion reaches, and the events that it raises, in order. None of
/// this needs a body, so a flying camera can use it too. Every pose must have its sector.
namespace adjoin {

struct WorldEvent {
  EventBits event;
  Address address;
  Actor actor = Actor::Nobody;
};

/// In units. Nothing when the wall has no sign.
[[nodiscard]] std::optional<glm::dvec2> signSize(const World& world, WallRef wall);
/// Where the player nudges from.
[[nodiscard]] Pose playerHand(const World& world);
/// Events for the sector of `hand`, then for what a horizontal ray hits within the game's reach.
[[nodiscard]] std::vector<WorldEvent> nudgeEvents(const World& world, const Pose& hand);

/// The nearest prop that the same ray meets, or "none".
[[nodiscard]] ObjectIndex propWithinReach(const World& world, const Pose& hand);

struct Shot {
  std::vector<WorldEvent> events;
  SectorIndex sector;
  glm::dvec3 end{0};  // just short of what it hit, and so inside `sector`
  ObjectIndex object; // that stopped it, or "none"
};
[[nodiscard]] Shot shotFrom(const World& world, const Pose& eye);

/// How far the player's own explosion kills. That is a thermal detonator's range in Dark Forces,
/// and a guess in Outlaws.
[[nodiscard]] constexpr double blastRangeOf(Game game) { return game == Game::Outlaws ? 10 : 30; }
[[nodiscard]] std::vector<WorldEvent> explosionEvents(const World& world, SectorIndex sector,
                                                      const glm::dvec3& centre, double range);

/// `sector`, and those beyond openings that are less than `reach` from `centre`.
[[nodiscard]] std::vector<SectorIndex> sectorsWithin(const Geometry& geometry, SectorIndex sector,
                                                     MapPoint centre, double reach);
/// Whether a shot from one point would arrive at the other, ignoring objects.
[[nodiscard]] bool hasClearLine(const Geometry& geometry, SectorIndex fromSector,
                                const glm::dvec3& from, SectorIndex toSector, const glm::dvec3& to);

} // namespace adjoin
