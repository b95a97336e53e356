#include "tests/support/games.hpp"

#include "retro/breach/rules/campaign.hpp"
#include "retro/breach/view/view.hpp"
#include "retro/breakout/rules/game.hpp"
#include "retro/breakout/view/view.hpp"
#include "retro/lemmings/rules/campaign.hpp"
#include "retro/lemmings/view/view.hpp"

namespace adjoin::test {

void registerGames() {
  for (const auto* view :
       {&retro::lemmings::viewType, &retro::breakout::viewType, &retro::breach::viewType}) {
    retro::registerGame(*view->type);
    retro::registerView(*view);
  }
}

} // namespace adjoin::test
