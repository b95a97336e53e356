#pragma once

#include "retro/breach/drawing/tiles.hpp"

namespace adjoin::breach {

struct LegendEntry {
  std::string_view name;
  retro::Colour colour;
};

/// What the colours on a chart mean.
[[nodiscard]] std::span<const LegendEntry> floorMapLegend();
/// The map of a whole floor, `scale` pixels to a cell. It has every enemy when the selected
/// commando carries a detector, and otherwise only those in a line of sight.
[[nodiscard]] retro::Canvas floorMapOf(const Battle& battle, const TileSet& tiles, int floor,
                                       int scale);
/// The used part of the floor that the squad enters on, in full pictures.
[[nodiscard]] retro::Canvas overviewOf(const Battle& battle, const TileSet& tiles);

} // namespace adjoin::breach
