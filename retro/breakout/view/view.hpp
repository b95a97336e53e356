#pragma once

#include "retro/common/view/game_view.hpp"

namespace adjoin::breakout {

extern const retro::GameViewType viewType;

} // namespace adjoin::breakout
