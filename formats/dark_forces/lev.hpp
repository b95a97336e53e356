#pragma once

#include "formats/core/diagnostics.hpp"
#include "formats/core/file.hpp"
#include "formats/level/level.hpp"

namespace adjoin {

/// Reads a Dark Forces level. Throws InputError when nothing of it can be shown.
[[nodiscard]] Level readLev(const File& file, Diagnostics& diagnostics);

} // namespace adjoin
