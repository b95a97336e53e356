#pragma once

#include "retro/common/view/game_view.hpp"

namespace adjoin::retro::breakout {

extern const GameViewType viewType;

} // namespace adjoin::retro::breakout
