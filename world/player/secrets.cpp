#include "world/player/secrets.hpp"

#include "world/player/player.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace adjoin {

std::size_t secretCount(const Level& level) {
  return std::ranges::count_if(level.sectors, [&](const Sector& sector) {
    return sector.has(level.dialect->sector.secret);
  });
}

void findSecret(TickContext& context) {
  const Level& level = context.world.geometry.level();
  const SectorIndex sector = playerBody(context.world).sector;
  if (level.sectors[sector].has(level.dialect->sector.secret) &&
      context.world.player.secretsFound.insert(sector).second) {
    context.trace({Address::of(sector), {}, {Origin::Kind::Player}}, Outcome::FoundSecret);
  }
}

std::string describeSecrets(const World& world, std::size_t total) {
  return fmt::format("{} of {}", world.player.secretsFound.size(), total);
}

} // namespace adjoin
