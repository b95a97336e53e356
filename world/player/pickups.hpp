#pragma once

#include "world/inf/tick_context.hpp"

namespace adjoin {

[[nodiscard]] bool playerTouches(const World& world, const Body& item);
/// Takes every item that the player touches.
void collectPickups(TickContext& context);

/// The goals of Dark Forces' GOL file that a COMPLETE message or a carried item has completed.
[[nodiscard]] std::set<std::int32_t> objectivesMet(const World& world);

} // namespace adjoin
