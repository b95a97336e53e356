#pragma once

#include "formats/level/level.hpp"

#include <optional>

namespace adjoin::lsp {

struct Hinge {
  MapPoint centre;
  double degrees = 0; // anticlockwise
};

/// Of the corners about which a sector's flagged walls have room for a quarter turn, the one
/// nearest to a solid wall. Nothing when there is none.
[[nodiscard]] std::optional<Hinge> hingeOf(const Level& level, SectorIndex sector);

} // namespace adjoin::lsp
