#pragma once

#include "retro/breach/drawing/tiles.hpp"

/// The built-in art, for users with no copy of the game's.
namespace adjoin::breach {

[[nodiscard]] retro::Canvas builtinTile(Tile tile);
[[nodiscard]] retro::Canvas builtinPad();
[[nodiscard]] retro::Canvas builtinSmoke();
[[nodiscard]] retro::Canvas builtinItem(Kind item);
[[nodiscard]] retro::Canvas builtinUnknown();
[[nodiscard]] retro::Canvas builtinFigure(Kind figure, Facing facing);

} // namespace adjoin::breach
