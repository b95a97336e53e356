#pragma once

#include "retro/lemmings/rules/lemming.hpp"

namespace adjoin::retro::lemmings {

struct Simulation;

/// How the two games differ.
struct Rules {
  /// Period of the timer that counts down fuses, the clock and the next release.
  SimTime timerInterval;
  int timerTicksPerSecond; // of the clock
  int fuseTimerTicks;
  /// The timer ticks between two releases are this number minus the release rate.
  int maxReleaseInterval;
  int ratePerPress;
  SimTime nukeInterval;
  bool endsWhenTimeIsUp; // otherwise everybody explodes first
  bool fallersExplodeAtOnce;

  /// The timer ticks to the next release, after a press has changed the rate by `change`.
  int (*waitAfterPress)(const Simulation& sim, int change);
  /// Runs the rule of the lemming's state and advances its animation frame. May set `isGone`.
  void (*step)(Simulation& sim, Lemming& lemming);
  /// The conditions for a skill that are this game's own. `canAssign` has the rest.
  bool (*allows)(const Simulation& sim, const Lemming& lemming, Skill skill);
  /// Starts a skill that is a state: any but climber, floater and bomber.
  void (*startJob)(Simulation& sim, Lemming& lemming, State job);
};

extern const Rules dhtmlRules;
extern const Rules spectrumRules;

} // namespace adjoin::retro::lemmings
