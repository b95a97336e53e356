#pragma once

#include "retro/common/view/game_view.hpp"

namespace adjoin::breach {

/// The play view, with the editor behind a key and a button.
[[nodiscard]] const retro::GameViewType& viewType();

} // namespace adjoin::breach
