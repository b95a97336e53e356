#pragma once

#include "retro/lemmings/drawing/terrain_painter.hpp"

namespace adjoin::retro::lemmings {

/// Adjoin's own exits, traps, hazards and hatches, placed from the grid.
class ObjectPainter {
public:
  explicit ObjectPainter(const Level& level);

  /// The ground position under each exit.
  [[nodiscard]] std::span<const Point> exits() const { return exits_; }

  /// Exits, traps and slicers, which lemmings pass in front of.
  void drawBehind(const Simulation& sim, const Viewport& viewport, Canvas& canvas) const;
  /// Water and fire, which are translucent and drawn over the lemmings.
  void drawHazards(const Simulation& sim, const Viewport& viewport, Canvas& canvas) const;

private:
  /// A vertical run of cells of one type.
  struct Column {
    Point top;
    int height;
    Cell cell;
  };

  std::vector<Point> exits_;
  std::vector<Box> traps_;
  std::vector<Box> slicers_;
  std::vector<Column> hazards_;
};

void drawHatches(const Simulation& sim, const Viewport& viewport, Canvas& canvas);
/// Sparks from lemmings that have just exploded or been saved.
void drawSparks(const Simulation& sim, const Viewport& viewport, Canvas& canvas);

} // namespace adjoin::retro::lemmings
