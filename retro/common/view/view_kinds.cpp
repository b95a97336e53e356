#include "retro/breach/view/editor_view.hpp"
#include "retro/breakout/view/view.hpp"
#include "retro/common/view/game_view.hpp"
#include "retro/lemmings/view/view.hpp"

namespace adjoin::retro {

const GameViewType& viewTypeOf(const GameType& type) {
  static const std::vector<const GameViewType*> all{&lemmings::viewType, &breach::viewType(),
                                                    &breakout::viewType};
  return **std::ranges::find(all, &type, &GameViewType::type);
}

} // namespace adjoin::retro
