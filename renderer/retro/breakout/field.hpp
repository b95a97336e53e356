#pragma once

#include "renderer/retro/breakout/art.hpp"

namespace adjoin::breakout {

/// Paints the field of play from the state alone, so that any moment can be shown.
class FieldPainter {
public:
  /// `blend` runs from the tick before the latest (0) to the latest (1).
  void draw(const State& state, double blend, Canvas& canvas, Point corner);

private:
  LevelIndex skyLevel_;
  Canvas sky_;
};

} // namespace adjoin::breakout
