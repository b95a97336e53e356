#include "retro/breach/rules/campaign.hpp"
#include "retro/breakout/rules/game.hpp"
#include "retro/lemmings/rules/campaign.hpp"
#include "session/games/campaign.hpp"

namespace adjoin::retro {

std::span<const GameType* const> gameTypes() {
  static const std::vector<const GameType*> all{&lemmings::gameType, &breakout::gameType,
                                                &breach::gameType};
  return all;
}

} // namespace adjoin::retro
