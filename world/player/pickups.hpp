#pragma once

#include "world/inf/tick_context.hpp"

namespace adjoin {

[[nodiscard]] bool playerTouches(const World& world, const Body& item);
/// Takes every item that the player touches.
void collectPickups(TickContext& context);

/// The item that completes the entry, if an item does.
[[nodiscard]] std::optional<ItemId> goalItemOf(const GolEntry& entry);
/// The goals of Dark Forces' GOL file that a COMPLETE message or a carried item has completed.
[[nodiscard]] std::set<std::int32_t> objectivesMet(const World& world);

} // namespace adjoin
