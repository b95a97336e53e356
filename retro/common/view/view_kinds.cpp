#include "retro/breach/view/editor_view.hpp"
#include "retro/breakout/view/view.hpp"
#include "retro/common/view/game_view.hpp"
#include "retro/lemmings/view/view.hpp"

namespace adjoin::retro {

const ViewKind& viewKindOf(const Kind& kind) {
  static const std::vector<const ViewKind*> all{&lemmings::viewKind, &breach::viewKind(),
                                                &breakout::viewKind};
  return **std::ranges::find(all, &kind, &ViewKind::kind);
}

} // namespace adjoin::retro
