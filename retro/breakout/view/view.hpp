#pragma once

#include "retro/common/view/view.hpp"

namespace adjoin::breakout {

extern const retro::ViewKind viewKind;

} // namespace adjoin::breakout
