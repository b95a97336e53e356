#include "viewer/retro/breach/editor_view.hpp"
#include "viewer/retro/breakout/view.hpp"
#include "viewer/retro/lemmings/view.hpp"
#include "viewer/retro/view.hpp"

namespace adjoin::retro {

const ViewKind& viewKindOf(const Kind& kind) {
  static const std::vector<const ViewKind*> all{&lemmings::viewKind, &breach::viewKind(),
                                                &breakout::viewKind};
  return **std::ranges::find(all, &kind, &ViewKind::kind);
}

} // namespace adjoin::retro
