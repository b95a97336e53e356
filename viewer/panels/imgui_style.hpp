#pragma once

#include "renderer/ui/theme.hpp"

namespace adjoin::theme {

/// Sets colours, sizes and fonts. Call it outside a frame. `density` is the number of pixels to
/// each of the window's own units.
void apply(float scale, float density);

} // namespace adjoin::theme
