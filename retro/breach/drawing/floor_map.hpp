#pragma once

#include "retro/breach/drawing/tiles.hpp"

namespace adjoin::retro::breach {

struct LegendEntry {
  std::string_view name;
  Colour colour;
};

/// What the colours on a floor map mean.
[[nodiscard]] std::span<const LegendEntry> floorMapLegend();
/// The map of a whole floor, at `scale` pixels a cell. Shows every enemy when the selected commando
/// carries a detector, and otherwise only the enemies in sight.
[[nodiscard]] Canvas floorMapOf(const Battle& battle, const TileSet& tiles, int floor, int scale);
/// The used part of the entry floor, drawn with full-size tiles.
[[nodiscard]] Canvas overviewOf(const Battle& battle, const TileSet& tiles);

} // namespace adjoin::retro::breach
