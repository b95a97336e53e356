#pragma once

#include "retro/lemmings/drawing/landscape.hpp"

namespace adjoin::lemmings {

/// Adjoin's own exits, traps, hazards and hatches, placed from the grid.
class Props {
public:
  explicit Props(const Level& level);

  /// By their feet.
  [[nodiscard]] std::span<const Point> exits() const { return exits_; }

  /// Exits, traps and slicers, which lemmings pass in front of.
  void drawBehind(const Colony& colony, const Viewport& viewport, Canvas& canvas) const;
  /// Water and fire, which lemmings are seen through.
  void drawHazards(const Colony& colony, const Viewport& viewport, Canvas& canvas) const;

private:
  /// Cells of one kind, one above another.
  struct Column {
    Point top;
    int height;
    Cell cell;
  };

  std::vector<Point> exits_;
  std::vector<Patch> traps_;
  std::vector<Patch> slicers_;
  std::vector<Column> hazards_;
};

void drawHatches(const Colony& colony, const Viewport& viewport, Canvas& canvas);
/// Sparks from those that have lately exploded or been saved.
void drawSparks(const Colony& colony, const Viewport& viewport, Canvas& canvas);

} // namespace adjoin::lemmings
