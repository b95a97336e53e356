#pragma once

#include "formats/core/diagnostics.hpp"
#include "formats/core/file.hpp"
#include "formats/level/placed_object.hpp"

namespace adjoin {

/// Reads Dark Forces' objects, for every difficulty.
[[nodiscard]] std::vector<PlacedObject> readO(const File& file, Diagnostics& diagnostics);

} // namespace adjoin
