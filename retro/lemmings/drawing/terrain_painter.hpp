#pragma once

#include "retro/lemmings/drawing/themes.hpp"
#include "retro/lemmings/rules/simulation.hpp"

namespace adjoin::retro::lemmings {

inline constexpr Colour stepColour = rgb(0xF2D29A);

/// The part of the level that is drawn, and where.
struct Viewport {
  Box window;   // canvas pixels; never outside the canvas
  Point origin; // where cell (0, 0) is on the canvas

  /// The visible cells of a level of this size.
  [[nodiscard]] Box cells(Point size) const {
    return Box{window.corner - origin, window.size}.intersect({{0, 0}, size});
  }
  [[nodiscard]] bool isNear(Point cell) const { return window.inset(-64).contains(origin + cell); }
};

/// Paints each visible cell with the colour from `colourOf`, unless that is transparent.
template <typename ColourOf>
void paintCells(const Simulation& sim, const Viewport& viewport, Canvas& canvas,
                ColourOf colourOf) {
  const Box cells = viewport.cells(sim.level->grid.size());
  for (int y = cells.corner.y; y < cells.end().y; ++y) {
    const auto row = canvas.row(viewport.origin.y + y);
    for (int x = cells.corner.x; x < cells.end().x; ++x) {
      const Colour colour = colourOf(Point{x, y}, sim.terrain.ground().at({x, y}));
      if (colour[3] != 0) row[viewport.origin.x + x] = colour;
    }
  }
}

/// Terrain painted from the grid: textured once, then drawn with what lemmings have done to it.
class TerrainPainter {
public:
  explicit TerrainPainter(const Level& level);

  void draw(const Simulation& sim, const Viewport& viewport, Canvas& canvas) const;
  /// The terrain at the start of the level. Transparent where nothing is solid.
  [[nodiscard]] const Canvas& surface() const { return surface_; }

private:
  /// A plant or an icicle, which lasts as long as the cell that it grows from.
  struct Decoration {
    Point root;
    bool hangs;
  };

  [[nodiscard]] Colour colourOf(const Simulation& sim, Point cell, TerrainCell ground) const;
  void drawDecoration(const Decoration& decoration, std::int64_t time, Point origin,
                      Canvas& canvas) const;

  const ThemeArt* art_;
  Canvas surface_;
  std::vector<Decoration> decorations_;
};

} // namespace adjoin::retro::lemmings
