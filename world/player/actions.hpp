#pragma once

#include "world/inf/runtime.hpp"

/// The player's commands. Each throws CommandError before it changes anything.
namespace adjoin {

void perform(Run& run, const commands::Goto& go);
void perform(Run& run, const commands::Walk& walk);
void perform(Run& run, const commands::Use& use);
void perform(Run& run, const commands::Shoot& shoot);
void perform(Run& run, const commands::Explode& explode);

} // namespace adjoin
