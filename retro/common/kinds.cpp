#include "retro/breach/rules/campaign.hpp"
#include "retro/breakout/rules/game.hpp"
#include "session/games/campaign.hpp"
#include "retro/lemmings/rules/kind.hpp"

namespace adjoin::retro {

std::span<const Kind* const> kinds() {
  static const std::vector<const Kind*> all{&lemmings::kind, &breakout::gameKind,
                                            &breach::gameKind};
  return all;
}

} // namespace adjoin::retro
