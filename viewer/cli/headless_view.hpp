#pragma once

#include "retro/common/drawing/canvas_presenter.hpp"
#include "retro/common/view/game_view.hpp"
#include "session/games/retro_world.hpp"

namespace adjoin::retro {

/// Draws a game with no window or player, on the current OpenGL target.
class HeadlessView {
public:
  HeadlessView(const LoadedCampaign& campaign, Point pixels, Diagnostics& diagnostics)
      : view_{viewTypeOf(*campaign.type).make(campaign.gameFiles, diagnostics)},
        fit_{view_->minSize(), {{0, 0}, pixels}}, height_{pixels.y} {}

  void paint(const GameLogic& game, double blend = 1) { view_->draw(game, {blend}, canvas_); }
  void show() { screen_.show(canvas_, fit_, height_); }

private:
  std::unique_ptr<GameView> view_;
  CanvasFit fit_;
  int height_;
  Canvas canvas_{fit_.size};
  CanvasPresenter screen_;
};

} // namespace adjoin::retro
