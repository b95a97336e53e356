#pragma once

#include "retro/breach/drawing/tiles.hpp"

/// The built-in art, for users with no copy of the game's.
namespace adjoin::retro::breach {

[[nodiscard]] Canvas builtinTile(Tile tile);
[[nodiscard]] Canvas builtinPad();
[[nodiscard]] Canvas builtinSmoke();
[[nodiscard]] Canvas builtinItem(Kind item);
[[nodiscard]] Canvas builtinUnknown();
[[nodiscard]] Canvas builtinFigure(Kind figure, Facing facing);

} // namespace adjoin::retro::breach
