#pragma once

#include "retro/lemmings/files/level.hpp"

namespace adjoin::test {

/// Builds a Lemmings level of 200x160 cells, with one lemming and nine of each skill. Its lemming
/// lands at x = 20 on a floor whose top is row 100, where there is one.
class LemmingsLevelBuilder {
public:
  LemmingsLevelBuilder() {
    level.settings = {.title = "Test", .lemmings = 1};
    level.settings.stock.counts.fill(9);
  }

  /// `last` is inclusive.
  LemmingsLevelBuilder& fill(retro::lemmings::Cell cell, retro::Point first, retro::Point last) {
    for (int y = first.y; y <= last.y; ++y) {
      for (int x = first.x; x <= last.x; ++x) level.grid.set({x, y}, cell);
    }
    return *this;
  }
  LemmingsLevelBuilder& floor(retro::lemmings::Cell cell = retro::lemmings::Cell::Earth) {
    return fill(cell, {0, 100}, {199, 109});
  }
  /// From the floor up.
  LemmingsLevelBuilder& post(retro::lemmings::Cell cell, int left, int width, int height) {
    return fill(cell, {left, 100 - height}, {left + width - 1, 99});
  }

  retro::lemmings::Level level{.grid = retro::lemmings::Grid{{200, 160}}, .entrances = {{20, 74}}};
};

} // namespace adjoin::test
