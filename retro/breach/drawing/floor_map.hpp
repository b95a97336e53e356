#pragma once

#include "retro/breach/drawing/tiles.hpp"

namespace adjoin::retro::breach {

struct LegendEntry {
  std::string_view name;
  Colour colour;
};

/// What the colours on a floor map mean.
inline constexpr auto floorMapLegend = std::to_array<LegendEntry>({
    {"Commando", rgb(0xFFFFFF)},
    {"Enemy", rgb(0xFF4030)},
    {"Hostage or data pack", rgb(0xFF9830)},
    {"Entry square", rgb(0x4898FF)},
    {"Exit square", rgb(0x50F078)},
    {"Occupation square", rgb(0xFFF040)},
    {"Lift", rgb(0x50F0F0)},
    {"Transporter", rgb(0xE060FF)},
});

/// The map of a whole floor, at `scale` pixels a cell. Shows every enemy when the selected commando
/// carries a detector, and otherwise only the enemies in sight.
[[nodiscard]] Canvas floorMapOf(const Battle& battle, const TileSet& tiles, int floor, int scale);
/// The used part of the entry floor, drawn with full-size tiles.
[[nodiscard]] Canvas overviewOf(const Battle& battle, const TileSet& tiles);

} // namespace adjoin::retro::breach
