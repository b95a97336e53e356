#pragma once

#include "script/atx.hpp"
#include "world/check/check_context.hpp"

/// The checks that need only a level and its program, a file each.
namespace adjoin {

void checkGeometry(const CheckContext& context);
void checkWording(const CheckContext& context);
void checkClasses(const CheckContext& context);
void checkReferences(const CheckContext& context);
void checkReceivers(const CheckContext& context, const ObjectFacts& objectFacts);
/// Follows the messages from all that a player or the level's start can set off.
void checkReachability(const CheckContext& context, const ObjectFacts& objectFacts);
void checkAtx(const AtxProgram& program, const Reporter& reporter);

} // namespace adjoin
