#pragma once

#include "formats/core/diagnostics.hpp"
#include "formats/level/level.hpp"

namespace adjoin {

/// Makes every index valid or "none", reporting each change, and gives the two sides of an adjoin
/// the flags that the game shares between them at load.
void repairLevel(Level& level, const FileReport& report);

} // namespace adjoin
