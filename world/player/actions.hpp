#pragma once

#include "world/inf/tick_context.hpp"

/// The player's commands. Each throws CommandError before it changes anything.
namespace adjoin {

void perform(TickContext& context, const commands::Goto& go);
void perform(TickContext& context, const commands::Walk& walk);
void perform(TickContext& context, const commands::Use& use);
void perform(TickContext& context, const commands::Shoot& shoot);
void perform(TickContext& context, const commands::Explode& explode);

} // namespace adjoin
