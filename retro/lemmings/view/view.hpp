#pragma once

#include "retro/common/view/view.hpp"

namespace adjoin::lemmings {

extern const retro::ViewKind viewKind;

} // namespace adjoin::lemmings
