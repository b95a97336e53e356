#pragma once

#include "retro/common/view/game_view.hpp"

namespace adjoin::breakout {

extern const retro::ViewKind viewKind;

} // namespace adjoin::breakout
