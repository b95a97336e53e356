#pragma once

#include "retro/breach/drawing/tiles.hpp"
#include "retro/breach/rules/animation_queue.hpp"

namespace adjoin::retro::breach {

/// A part of one floor, shown in a part of the canvas.
struct Viewport {
  Box box;
  Point scroll{0}; // the floor's pixel that is at the box's corner
  int floor = 0;

  [[nodiscard]] Box boxOf(Cell cell) const {
    return {box.corner - scroll + Point{cell.x, cell.y} * cellSide, Point{cellSide}};
  }
  /// The cell under `point`, which may be off the map.
  [[nodiscard]] Cell cellAt(Point point) const;
  /// The cells that are wholly or partly visible.
  [[nodiscard]] std::vector<Cell> cells() const;
};

/// The clips being played, and the current time. With no clips, the battle is drawn as it stands.
struct ClipPosition {
  std::span<const Clip> clips;
  double tick = 0;
};

/// Draws terrain and items, dimmed where the squad cannot see. The draw functions here go beyond
/// the viewport's box, unless the canvas is clipped to it.
void drawGround(Canvas& canvas, const Viewport& viewport, const Battle& battle,
                const TileSet& tiles);
/// The figures that the squad can see, and smoke.
void drawFigures(Canvas& canvas, const Viewport& viewport, const Battle& battle,
                 const TileSet& tiles, ClipPosition playback);
/// Shots, bursts and damage.
void drawEffects(Canvas& canvas, const Viewport& viewport, const TileSet& tiles,
                 ClipPosition playback);

/// The bounding box in pixels of a floor's non-blank cells, or the whole floor if it has none.
[[nodiscard]] Box usedPart(const Terrain& terrain, int floor);
/// Whether the player may know of a figure on this cell.
[[nodiscard]] bool isRevealed(const Battle& battle, Cell cell);
/// A bar that is green, then amber, then red as it empties.
void drawGauge(Canvas& canvas, Box box, int value, int maximum);

} // namespace adjoin::retro::breach
