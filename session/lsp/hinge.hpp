#pragma once

#include "formats/level/level.hpp"

#include <optional>

namespace adjoin::lsp {

struct Hinge {
  MapPoint centre;
  double degrees = 0; // anticlockwise
};

/// The corner of a sector's flagged walls, and the way to turn them, that meets the fewest other
/// walls. Of equals, the one nearest to a solid wall. Nothing when the sector is no door.
[[nodiscard]] std::optional<Hinge> hingeOf(const Level& level, SectorIndex sector);

} // namespace adjoin::lsp
