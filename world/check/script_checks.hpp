#pragma once

#include "script/atx.hpp"
#include "world/check/review.hpp"

/// The checks that need only a level and its program, a file each.
namespace adjoin {

void checkGeometry(const Review& review);
void checkWording(const Review& review);
void checkClasses(const Review& review);
void checkReferences(const Review& review);
void checkReceivers(const Review& review, const Population& population);
/// Follows the messages from all that a player or the level's start can set off.
void checkReachability(const Review& review, const Population& population);
void checkAtx(const AtxProgram& program, const Reporter& reporter);

} // namespace adjoin
