#pragma once

#include "retro/breach/drawing/tiles.hpp"

/// Our own tile set, for those who have no copy of the game's.
namespace adjoin::breach {

[[nodiscard]] retro::Canvas ownTile(Tile tile);
[[nodiscard]] retro::Canvas ownPad();
[[nodiscard]] retro::Canvas ownSmoke();
[[nodiscard]] retro::Canvas ownItem(Kind item);
[[nodiscard]] retro::Canvas ownUnknown();
[[nodiscard]] retro::Canvas ownFigure(Kind figure, Facing facing);

} // namespace adjoin::breach
