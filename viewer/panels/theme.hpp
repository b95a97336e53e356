#pragma once

#include "renderer/ui/style.hpp"

namespace adjoin::theme {

/// Sets colours, sizes and fonts. Call it outside a frame.
void apply(float scale);

} // namespace adjoin::theme
