#pragma once

#include "retro/breakout/drawing/art.hpp"

namespace adjoin::retro::breakout {

inline constexpr Point screenSize{426, 240};

/// The parts of the screen, centred on a canvas.
struct Layout {
  explicit Layout(Point canvasSize);

  Box screen;
  Box field;
  Box panel;
  Box legendButton;
  Box forfeitButton;

  /// The box of an entry in the full legend, by its index in `everyBrick`.
  [[nodiscard]] Box legendEntry(int position) const;
};

inline constexpr int legendRows = 17;

/// The backdrop, and the walls round the field.
void drawBorder(const Layout& layout, Canvas& canvas);
void drawSidePanel(const State& state, std::int64_t highScore, Point pointer, const Layout& layout,
                   Canvas& canvas);
/// Draws a prompt that says why play waits and how to continue.
void drawStartPrompt(const State& state, const Layout& layout, Canvas& canvas);
void drawLegend(int chosen, const Layout& layout, Canvas& canvas);

} // namespace adjoin::retro::breakout
