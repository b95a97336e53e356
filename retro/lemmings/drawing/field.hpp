#pragma once

#include "retro/lemmings/drawing/figures.hpp"
#include "retro/lemmings/drawing/props.hpp"
#include "retro/lemmings/drawing/user_art.hpp"

namespace adjoin::lemmings {

/// Draws one level and everything in it: in the user's pictures where there are any, in two
/// colours for a Spectrum level, and otherwise in Adjoin's own art.
class Field {
public:
  Field(std::shared_ptr<const Level> level, FileStack files);

  [[nodiscard]] bool shows(const Colony& colony) const { return colony.level == level_; }
  [[nodiscard]] std::span<const Point> exits() const { return props_.exits(); }
  /// Paints every pixel of the viewport's window.
  void draw(const Colony& colony, const Viewport& viewport, Canvas& canvas);

private:
  void drawUserTerrain(const Colony& colony, const Viewport& viewport, Canvas& canvas) const;
  void drawLemmings(const Colony& colony, const Viewport& viewport, Canvas& canvas);

  std::shared_ptr<const Level> level_;
  FileStack files_;
  UserPictures pictures_;
  Landscape landscape_;
  Props props_;
  Figures figures_;
  UserFigures userFigures_;
};

/// Ink and paper as a Spectrum shows them at that time.
[[nodiscard]] std::pair<Colour, Colour> inkAndPaper(Attribute colours, Slots time);

} // namespace adjoin::lemmings
