#pragma once

#include "retro/lemmings/drawing/paint.hpp"
#include "retro/lemmings/files/level.hpp"

namespace adjoin::retro::lemmings {

enum class RockPattern : std::uint8_t { Soil, Bricks, Facets, Cobbles };
enum class DecorationKind : std::uint8_t { Grass, Icicles, Embers, Mushrooms };

struct ThemeArt {
  RockPattern pattern;
  DecorationKind decorationKind;
  std::array<Colour, 7> rock;  // darkest first
  std::array<Colour, 3> cover; // what lies on top, lightest first
  Colour blossom;
  Colour zenith;
  Colour horizon;
  Colour hills;
  Colour orb; // the moon or the sun
  int ruggedness;
};

[[nodiscard]] const ThemeArt& artOf(Theme theme);

/// How light the rock is at a cell, as a position in ThemeArt::rock before any edge is lit.
[[nodiscard]] int rockShadeAt(RockPattern pattern, Point cell);

/// Draws sky and distant hills over `window`, with parallax against the level at `origin`.
void drawBackdrop(const ThemeArt& art, Box window, Point origin, std::int64_t time, Canvas& canvas);

} // namespace adjoin::retro::lemmings
