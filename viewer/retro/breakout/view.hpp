#pragma once

#include "viewer/retro/view.hpp"

namespace adjoin::breakout {

extern const retro::ViewKind viewKind;

} // namespace adjoin::breakout
