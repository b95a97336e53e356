#pragma once

#include "retro/common/drawing/screen.hpp"
#include "retro/common/view/view.hpp"
#include "session/games/run.hpp"

namespace adjoin::retro {

/// Draws a game with no window or player, on the current OpenGL target.
class Still {
public:
  Still(const Pack& pack, Point pixels, Diagnostics& diagnostics)
      : view_{viewKindOf(*pack.kind).make(pack.shelf, diagnostics)},
        fit_{view_->leastSize(), {{0, 0}, pixels}}, height_{pixels.y} {}

  void paint(const Game& game, double blend = 1) { view_->draw(game, {blend}, canvas_); }
  void show() { screen_.show(canvas_, fit_, height_); }

private:
  std::unique_ptr<View> view_;
  Fit fit_;
  int height_;
  Canvas canvas_{fit_.size};
  Screen screen_;
};

} // namespace adjoin::retro
