#pragma once

#include "retro/common/view/game_view.hpp"

namespace adjoin::lemmings {

extern const retro::GameViewType viewType;

} // namespace adjoin::lemmings
