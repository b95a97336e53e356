#pragma once

#include "world/inf/tick_context.hpp"

/// A secret is a sector with that flag in the level file. A script that sets the flag adds none.
namespace adjoin {

[[nodiscard]] std::size_t secretCount(const Level& level);
/// Counts and reports the player's sector, if it is a secret that has not been found.
void findSecret(TickContext& context);
/// "1 of 3".
[[nodiscard]] std::string describeSecrets(const World& world, std::size_t total);

} // namespace adjoin
