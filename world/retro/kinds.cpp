#include "world/retro/breach/campaign.hpp"
#include "world/retro/breakout/game.hpp"
#include "world/retro/campaign.hpp"
#include "world/retro/lemmings/kind.hpp"

namespace adjoin::retro {

std::span<const Kind* const> kinds() {
  static const std::vector<const Kind*> all{&lemmings::kind, &breakout::gameKind,
                                            &breach::gameKind};
  return all;
}

} // namespace adjoin::retro
