#pragma once

#include "formats/text/record.hpp"

namespace adjoin {

/// The lines of an LVT, numbered as LVB tags them.
enum class LvtTag : std::uint8_t {
  Header,
  LevelName,
  Version,
  Palettes,
  PaletteName,
  ColourMaps,
  ColourMap,
  Music,
  Parallax,
  LightSource,
  Shades,
  Shade,
  Textures,
  Texture,
  Sectors,
  Sector,
  Name,
  Ambient,
  SectorPalette,
  SectorColourMap,
  Friction,
  Gravity,
  Elasticity,
  Velocity,
  VerticalAdjoin,
  FloorSound,
  Floor,
  Ceiling,
  FloorOverlay,
  CeilingOverlay,
  FloorOffsets,
  Offset,
  Flags,
  SlopedFloor,
  SlopedCeiling,
  Layer,
  Vertices,
  Vertex,
  Walls,
  Wall,
};

inline constexpr auto lvtLines = std::to_array<LinePattern>({
    "LVT v",
    "LEVELNAME ? s",
    "VERSION v",
    "PALETTES i",
    "PALETTE: ? s",
    "CMAPS i",
    "CMAP: ? s",
    "MUSIC ? s",
    "PARALLAX f f",
    "LIGHT SOURCE f f f f",
    "SHADES i",
    "SHADE: i i i i i s",
    "TEXTURES i",
    "TEXTURE: ? s",
    "NUMSECTORS i",
    "SECTOR x",
    "NAME ? s",
    "AMBIENT i",
    "PALETTE i",
    "CMAP i",
    "FRICTION f",
    "GRAVITY f",
    "ELASTICITY f",
    "VELOCITY f f f",
    "VADJOIN i",
    "FLOOR SOUND ? s",
    "FLOOR Y f i f f f",
    "CEILING Y f i f f f",
    "F_OVERLAY i f f f",
    "C_OVERLAY i f f f",
    "FLOOR OFFSETS i",
    "OFFSET: f i f f FLAGS: u u",
    "FLAGS u u",
    "SLOPEDFLOOR i i f",
    "SLOPEDCEILING i i f",
    "LAYER f",
    "VERTICES i",
    "X: f Z: f",
    "WALLS i",
    ("WALL: x V1: i V2: i MID: i f f TOP: i f f BOT: i f f OVERLAY:|SIGN: i f f "
     "ADJOIN: i MIRROR: i DADJOIN: i DMIRROR: i FLAGS: u u _ LIGHT: i"),
});
static_assert(lvtLines.size() == static_cast<std::size_t>(LvtTag::Wall) + 1);

/// The lines of an OBT, numbered as OBB tags them.
enum class ObtTag : std::uint8_t { Header, LevelName, Objects, Object };

inline constexpr auto obtLines = std::to_array<LinePattern>({
    "OBT v",
    "LEVELNAME ? s",
    "OBJECTS i",
    "NAME: s ID: x SECTOR: x X: f Y: f Z: f PCH: f YAW: f ROL: f FLAGS: u u",
});

} // namespace adjoin
