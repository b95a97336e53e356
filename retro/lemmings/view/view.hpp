#pragma once

#include "retro/common/view/game_view.hpp"

namespace adjoin::retro::lemmings {

extern const GameViewType viewType;

} // namespace adjoin::retro::lemmings
