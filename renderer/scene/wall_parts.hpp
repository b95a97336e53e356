#pragma once

#include "renderer/scene/painter.hpp"

namespace adjoin {

/// Where the sector beyond a wall shows.
struct Opening {
  Outline outline;
  SectorIndex sector;
  double bottom = 0; // the height that a see-through texture stands on
};

/// Divides the part of the screen that looks towards one wall, from top to bottom: ceiling, wall
/// parts, openings and floor. It paints all but the openings, and in a cutaway only the wall.
[[nodiscard]] std::array<Opening, 2> paintWallColumn(Frame& frame, WallRef ref, Outline column);

} // namespace adjoin
