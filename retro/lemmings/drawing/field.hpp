#pragma once

#include "retro/lemmings/drawing/object_painter.hpp"
#include "retro/lemmings/drawing/sprites.hpp"
#include "retro/lemmings/drawing/user_art.hpp"

namespace adjoin::retro::lemmings {

/// Draws one level and everything in it: in the user's pictures where there are any, in two
/// colours for a Spectrum level, and otherwise in Adjoin's own art.
class FieldPainter {
public:
  FieldPainter(std::shared_ptr<const Level> level, const FileStack& files);

  [[nodiscard]] bool shows(const Simulation& sim) const { return sim.level == level_; }
  [[nodiscard]] std::span<const Point> exits() const { return objects_.exits(); }
  /// Paints every pixel of the viewport's window.
  void draw(const Simulation& sim, const Viewport& viewport, Canvas& canvas);

private:
  void drawUserTerrain(const Simulation& sim, const Viewport& viewport, Canvas& canvas) const;
  void drawLemmings(const Simulation& sim, const Viewport& viewport, Canvas& canvas);

  std::shared_ptr<const Level> level_;
  UserPictures pictures_;
  TerrainPainter terrain_;
  ObjectPainter objects_;
  LemmingSprites sprites_;
  UserSprites userSprites_;
};

/// Ink and paper as a Spectrum shows them at that time.
[[nodiscard]] std::pair<Colour, Colour> inkAndPaper(Attribute colours, SimTime time);

} // namespace adjoin::retro::lemmings
