#pragma once

#include "retro/lemmings/drawing/paint.hpp"
#include "retro/lemmings/rules/lemming.hpp"

#include <map>

namespace adjoin::retro::lemmings {

/// Adjoin's own lemmings: golden rodents in scarves, whose colour shows a climber or a floater.
class LemmingSprites {
public:
  /// `corner` is the canvas position of the top left of the lemming's box.
  void draw(const Lemming& lemming, Point corner, Canvas& canvas);

private:
  std::map<std::tuple<State, int, bool, bool>, Canvas> frames_; // cache, filled on first use
};

} // namespace adjoin::retro::lemmings
