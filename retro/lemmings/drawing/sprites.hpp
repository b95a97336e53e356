#pragma once

#include "retro/lemmings/drawing/paint.hpp"
#include "retro/lemmings/rules/lemming.hpp"

#include <map>

namespace adjoin::lemmings {

/// Adjoin's own lemmings: golden rodents in scarves, whose colour shows a climber or a floater.
class LemmingSprites {
public:
  /// `corner` is where the top left of its box is on the canvas.
  void draw(const Lemming& lemming, Point corner, Canvas& canvas);

private:
  std::map<std::tuple<State, int, bool, bool>, Canvas> frames_; // made when first shown
};

} // namespace adjoin::lemmings
