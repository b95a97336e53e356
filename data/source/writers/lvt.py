"""An Outlaws level's geometry."""

import math
from collections.abc import Iterator

from drafting.dressing import dress
from drafting.joinery import Wall, Walls
from drafting.plan import Plan, Sector, SectorFlag, Slope, WallFlag
from writers.level_text import LevelText, bits

_SECTOR_BITS = {
    SectorFlag.SKY: 1 << 0,
    SectorFlag.PIT: 1 << 1,
    SectorFlag.SKY_ADJOIN: 1 << 2,
    SectorFlag.NO_WALLS: 1 << 4,
    SectorFlag.CURRENT_ON_FLOOR_ONLY: 1 << 6,
    SectorFlag.DOOR: 1 << 8,
    SectorFlag.SLOPED_FLOOR: 1 << 30,
    SectorFlag.SLOPED_CEILING: 1 << 31,
}
_WALL_BITS = {
    WallFlag.MID_OVER_OPENING: 1 << 0,
    WallFlag.OVERLAY_UNSHADED: 1 << 1,
    WallFlag.MIRRORED: 1 << 2,
    WallFlag.ANCHORED: 1 << 3,
    WallFlag.TINTED: 1 << 5,
    WallFlag.MORPHS: 1 << 6,
    WallFlag.MID_SCROLLS: 1 << 8,
    WallFlag.BOT_SCROLLS: 1 << 9,
    WallFlag.BLOCKS_WALKING: 1 << 11,
    WallFlag.BREAKABLE: 1 << 14,
    WallFlag.SHOTS_PASS: 1 << 15,
}
_FIRST_WALL_ID = 0x1000  # those below are given by hand, for scripts
_SHADES = (
    *(f"200 200 200 {percent} L" for percent in (10, 25, 50, 75)),
    *(f"0 0 0 {percent} G" for percent in (85, 70, 55)),
    *(f"40 140 255 {percent} T" for percent in (10, 30, 50)),
    *(f"255 150 20 {percent} T" for percent in (10, 30, 50)),
)


def sector_id(plan: Plan, sector: Sector) -> str:
    return f"{plan.sectors.index(sector) + 1:X}"


class _Writer(LevelText):
    def __init__(self, plan: Plan, walls: Walls) -> None:
        super().__init__(plan, walls, "PCX")
        self.wall_ids = {wall: n for n, wall in enumerate(self.every_wall, _FIRST_WALL_ID)}
        self.given_ids: set[int] = set()

    def sector(self, sector: Sector) -> Iterator[str]:
        index, walls = self.plan.sectors.index(sector), self.walls[sector]
        yield f"\nSECTOR {sector_id(self.plan, sector)} # {index}"
        yield f"NAME {sector.name}"
        yield f"AMBIENT {sector.light}"
        yield from ("PALETTE 0", "CMAP 0", "FRICTION 1", "GRAVITY -60", "ELASTICITY 0.3")
        yield f"VELOCITY {sector.current[0]:g} 0 {sector.current[1]:g}"
        yield from ("VADJOIN -1", "FLOOR SOUND NULL")
        yield f"FLOOR Y {sector.floor:.2f} {self.flat(sector.floor_texture, sector.floor_offset)}"
        yield f"CEILING Y {sector.ceiling:.2f} {self.flat(sector.ceiling_texture)}"
        yield from ("F_OVERLAY -1 0 0 0", "C_OVERLAY -1 0 0 0", "FLOOR OFFSETS 0")
        yield f"FLAGS {bits(self.flags(sector), _SECTOR_BITS)} 0"
        if sector.slope:
            yield f"SLOPEDFLOOR {index} {_hinge_and_angle(sector.slope, walls)}"
        if sector.ceiling_slope:
            yield f"SLOPEDCEILING {index} {_hinge_and_angle(sector.ceiling_slope, walls)}"
        yield f"LAYER {int(sector.floor >= 10) - int(sector.floor <= -10)}"
        yield from self.vertices(sector)
        yield f"WALLS {len(walls)}"
        yield from map(self.wall, walls)

    def wall(self, wall: Wall) -> str:
        look = dress(self.plan, wall)
        (first, second), (upper, lower) = self.ends(wall), self.mirrors(wall)
        wall_id = self.wall_ids[wall]
        if look.wall_id and look.wall_id not in self.given_ids:  # a window may span two walls
            wall_id = look.wall_id
            self.given_ids.add(wall_id)
        return (
            f"  WALL: {wall_id:X} V1: {first} V2: {second}"
            f" MID: {self.paint(look.mid)} TOP: {self.paint(look.top)} BOT: {self.paint(look.bot)}"
            f" OVERLAY: {self.paint(look.overlay)} ADJOIN: {upper[0]} MIRROR: {upper[1]}"
            f" DADJOIN: {lower[0]} DMIRROR: {lower[1]} FLAGS: {bits(look.flags, _WALL_BITS)} 0"
            f" LIGHT: {look.light}"
        )


def _hinge_and_angle(slope: Slope, walls: list[Wall]) -> str:
    sides = (slope.hinge, slope.hinge.reversed())
    hinge = next(i for i, wall in enumerate(walls) if any(map(wall.edge.overlaps, sides)))
    return f"{hinge} {math.atan(slope.rise) * 16384 / math.tau:.2f}"


def lvt(name: str, plan: Plan, walls: Walls) -> list[str]:
    writer = _Writer(plan, walls)
    sectors = [line for sector in plan.sectors for line in writer.sector(sector)]
    return [
        "LVT 1.1",
        "# Written by data/source/generate.py.",
        f"LEVELNAME {name}",
        "VERSION 1.0",
        "PALETTES 1",
        f"  PALETTE: {name}",
        "CMAPS 1",
        f"  CMAP: {name}",
        "MUSIC NULL",
        "PARALLAX 1024 1024",
        "LIGHT SOURCE 0 0 0 0",
        f"SHADES {len(_SHADES)}",
        *(f"  SHADE: {index} {shade}" for index, shade in enumerate(_SHADES, 1)),
        *writer.texture_table(),
        f"NUMSECTORS {len(plan.sectors)}",
        *sectors,
    ]
