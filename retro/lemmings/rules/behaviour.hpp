#pragma once

#include "retro/lemmings/rules/colony.hpp"

/// What one lemming does. Only the colony calls these.
namespace adjoin::lemmings {

/// Runs the rule of its state, and moves on a frame. It may leave the lemming `isGone`.
void takeStep(Colony& colony, Lemming& lemming);

/// The skill has been checked and paid for.
void takeUp(Colony& colony, Lemming& lemming, Skill skill);

} // namespace adjoin::lemmings
