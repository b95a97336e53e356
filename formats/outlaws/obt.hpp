#pragma once

#include "formats/core/diagnostics.hpp"
#include "formats/core/file.hpp"
#include "formats/level/placed_object.hpp"

namespace adjoin {

/// Reads Outlaws' objects, OBT or OBB, for every difficulty.
[[nodiscard]] std::vector<PlacedObject> readObt(const File& file, Diagnostics& diagnostics);

} // namespace adjoin
