#pragma once

#include "retro/common/view/game_view.hpp"

namespace adjoin::retro::breach {

/// The play view, with the editor behind a key and a button.
extern const GameViewType viewType;

} // namespace adjoin::retro::breach
