#pragma once

#include "retro/breakout/rules/state.hpp"
#include "retro/common/drawing/canvas.hpp"

/// Everything is drawn at half the original's size.
namespace adjoin::retro::breakout {

inline constexpr Point tileSize{16, 12};
inline constexpr Point fieldPixels{320, 240};

/// A plain brick takes its colour from its row. Empty for a cell that shows nothing.
[[nodiscard]] const Canvas& tileFor(Brick brick, int row = 0);
[[nodiscard]] Colour colourOf(Brick brick, int row);

/// The sky behind a level. Levels cycle through a few colours.
[[nodiscard]] Canvas paintSky(LevelIndex level);
[[nodiscard]] const Canvas& ballSprite(double width);
[[nodiscard]] const Canvas& skullSprite();
[[nodiscard]] const Canvas& heartSprite();
void drawPaddle(Canvas& canvas, Box box, bool slowed);

} // namespace adjoin::retro::breakout
