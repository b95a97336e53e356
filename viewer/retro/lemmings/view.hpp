#pragma once

#include "viewer/retro/view.hpp"

namespace adjoin::lemmings {

extern const retro::ViewKind viewKind;

} // namespace adjoin::lemmings
