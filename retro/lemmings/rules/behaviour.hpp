#pragma once

#include "retro/lemmings/rules/simulation.hpp"

/// What one lemming does. Only the colony calls these.
namespace adjoin::lemmings {

/// Runs the rule of its state, and moves on a frame. It may leave the lemming `isGone`.
void takeStep(Simulation& sim, Lemming& lemming);

/// The skill has been checked and paid for.
void applySkill(Simulation& sim, Lemming& lemming, Skill skill);

} // namespace adjoin::lemmings
