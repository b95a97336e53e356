#pragma once

#include "script/commands/command.hpp"
#include "world/geometry/geometry.hpp"
#include "world/loading/level_objects.hpp"
#include "world/sim_output.hpp"

#include <set>

namespace adjoin {

/// What a tick changes about the player, apart from the body.
struct PlayerMotion {
  glm::dvec3 velocity{0};
  glm::dvec3 eye{0};
  glm::dvec3 previousEye{0};           // a tick ago
  double eyeHeight = 0;                // above the feet; crouching lowers it
  double stepLag = 0;                  // how far the eye has still to rise after a step
  double lastTurn = 0;                 // degrees turned by the world in the latest tick
  std::optional<MapPoint> railHeading; // while riding a rail: the unit vector that is forwards
  Ticks crushedFor;                    // without a break, while alive
  bool onGround = false;
  bool crushed = false;
  bool jumpUsed = false; // until the key is let go

  bool operator==(const PlayerMotion&) const = default;
};

struct Death {
  DeathCause cause;
  SectorIndex sector;

  bool operator==(const Death&) const = default;
};

/// The player. Feet, yaw and sector are in the body, like those of any other object.
struct Player {
  ObjectIndex body; // "none" when objects are left out
  commands::Walk held;
  double pitch = 0;
  PlayerMotion motion;
  std::vector<SectorIndex> overlapped; // the sectors that the body reaches into, its own first
  std::set<SectorIndex> secretsFound;

  /// A dead player's body still moves and acts, so that the rest of a level can be tried.
  std::optional<Death> death;
  std::optional<Ticks> safeSince; // while the player is on the ground and unharmed
  Ticks lastSafeMoment;           // early enough to avoid the latest danger

  /// Total degrees that floors and teleporters have turned the player. Mouse look adds each change
  /// in this total to its own yaw.
  double turnedByWorld = 0;
  // Movement from elevators in this tick, which `updatePlayer` applies.
  double pendingTurn = 0;
  MapPoint pendingPush{0};

  /// Set after a tick that changed nothing. The player's update is then skipped until `wake` is
  /// called or a script changes the sector's flags.
  SectorIndex restingIn;
  SectorBits flagsAtRest;

  [[nodiscard]] bool isAwake(const Geometry& geometry) const {
    return body && (!restingIn || geometry.sector(restingIn).flags[0] != flagsAtRest);
  }
  void wake() { restingIn = {}; }
  bool operator==(const Player&) const = default;
};

} // namespace adjoin
