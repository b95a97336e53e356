#pragma once

#include "formats/core/diagnostics.hpp"
#include "formats/core/file.hpp"
#include "formats/level/level.hpp"

namespace adjoin {

/// Reads an Outlaws level, LVT or LVB. Throws InputError when nothing of it can be shown.
[[nodiscard]] Level readLvt(const File& file, Diagnostics& diagnostics);

} // namespace adjoin
