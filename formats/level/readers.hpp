#pragma once

#include "formats/core/file.hpp"
#include "formats/level/placed_object.hpp"

/// The readers of both games' levels and objects. Each is in its game's folder. Those of
/// Outlaws take the binary forms, LVB and OBB, too.
namespace adjoin {

// Both throw InputError when nothing of the level can be shown.
[[nodiscard]] Level readLvt(const File& file, Diagnostics& diagnostics);
[[nodiscard]] Level readLev(const File& file, Diagnostics& diagnostics);

// Both read the objects of every difficulty.
[[nodiscard]] std::vector<PlacedObject> readObt(const File& file, Diagnostics& diagnostics);
[[nodiscard]] std::vector<PlacedObject> readO(const File& file, Diagnostics& diagnostics);

} // namespace adjoin
