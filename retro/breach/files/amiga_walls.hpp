#pragma once

#include "retro/breach/files/amiga.hpp"

namespace adjoin::retro::breach {

inline constexpr int firstAmigaDoor = 36;
inline constexpr int lastAmigaDoor = 53;

/// An Amiga wall runs diagonally through the corners of cells, and leaves the rest of each cell
/// open. The port's walls fill their cells. Repairs what that difference breaks in `level`, which
/// already has the scenario's terrain, records and transporters, and reports each change.
void rebuildWalls(const AmigaScenario& scenario, Level& level, const FileReport& report);

} // namespace adjoin::retro::breach
