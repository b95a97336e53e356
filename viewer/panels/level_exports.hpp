#pragma once

#include "viewer/panels/panels.hpp"

namespace adjoin {

/// A menu's rows that export the level as it stands. With no `layer`, they take all of them.
void drawLevelExports(LevelRef mode, std::optional<float> layer);

} // namespace adjoin
