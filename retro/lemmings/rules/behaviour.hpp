#pragma once

#include "retro/lemmings/rules/simulation.hpp"

/// The behaviour of a single lemming. Only the simulation calls these functions.
namespace adjoin::retro::lemmings {

/// Runs the rule of the lemming's state and advances its animation frame. May set `isGone`.
void takeStep(Simulation& sim, Lemming& lemming);

/// The caller has checked `canAssign` and taken the skill from the stock.
void applySkill(Simulation& sim, Lemming& lemming, Skill skill);

} // namespace adjoin::retro::lemmings
