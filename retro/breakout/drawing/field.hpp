#pragma once

#include "retro/breakout/drawing/art.hpp"

namespace adjoin::retro::breakout {

/// Extra age, in ticks, for flashes made up to `upTo`, so that they fade while the game waits.
struct ExtraFlashAge {
  Ticks upTo;
  double ticks = 0;
};

/// Paints the field of play from the state alone, so that any moment can be shown.
class FieldPainter {
public:
  /// `blend` runs from the tick before the latest (0) to the latest (1).
  void draw(const State& state, double blend, Canvas& canvas, Point corner);
  /// Lets the sparks and flashes so far play out while the game waits.
  void ageFlashes(const State& state, double ticks);

private:
  LevelIndex skyLevel_;
  Canvas sky_;
  ExtraFlashAge extraAge_;
};

} // namespace adjoin::retro::breakout
