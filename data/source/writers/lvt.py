"""The level's geometry."""

import math
from collections.abc import Iterator

from art.sky import HORIZON_ROW
from town.dressing import Paint, dress
from town.joinery import Wall, Walls
from town.plan import Plan, Sector, SectorFlag

_SKY_OFFSET = (0, HORIZON_ROW - 100)  # the game puts row 100 on the horizon
_FIRST_WALL_ID = 0x1000  # those below are given by hand, for scripts
_SHADES = (
    *(f"200 200 200 {percent} L" for percent in (10, 25, 50, 75)),
    *(f"0 0 0 {percent} G" for percent in (85, 70, 55)),
    *(f"40 140 255 {percent} T" for percent in (10, 30, 50)),
    *(f"255 150 20 {percent} T" for percent in (10, 30, 50)),
)


def sector_id(plan: Plan, sector: Sector) -> str:
    return f"{plan.sectors.index(sector) + 1:X}"


class _Writer:
    def __init__(self, plan: Plan, walls: Walls) -> None:
        self.plan, self.walls = plan, walls
        self.textures: list[str] = []
        every_wall = [wall for own in walls.values() for wall in own]
        self.wall_ids = {wall: number for number, wall in enumerate(every_wall, _FIRST_WALL_ID)}
        # A sky adjoin would remove a double adjoin's solid band, and repeat a railing overhead.
        self.without_sky_adjoin = {screen.sector for screen in plan.screens} | {
            wall.mirrors[0].sector for wall in every_wall if len(wall.mirrors) == 2
        }

    def texture(self, name: str) -> int:
        file = name if "." in name else f"{name}.PCX"
        if file not in self.textures:
            self.textures.append(file)
        return self.textures.index(file)

    def flags(self, sector: Sector) -> SectorFlag:
        flags = sector.flags
        if sector.is_outdoors:
            flags |= SectorFlag.SKY
            if sector not in self.without_sky_adjoin:
                flags |= SectorFlag.SKY_ADJOIN
        return flags | SectorFlag.SLOPED_FLOOR if sector.slope else flags

    def flat(self, height: float, texture: str, offset: tuple[float, float]) -> str:
        x, z = _SKY_OFFSET if texture == "SKY" else offset
        return f"Y {height:.2f} {self.texture(texture)} {x:.2f} {z:.2f} 0"

    def sector(self, sector: Sector) -> Iterator[str]:
        index, walls = self.plan.sectors.index(sector), self.walls[sector]
        yield f"\nSECTOR {sector_id(self.plan, sector)} # {index}"
        yield f"NAME {sector.name}"
        yield f"AMBIENT {sector.light}"
        yield from ("PALETTE 0", "CMAP 0", "FRICTION 1", "GRAVITY -60", "ELASTICITY 0.3")
        yield f"VELOCITY {sector.current[0]:g} 0 {sector.current[1]:g}"
        yield from ("VADJOIN -1", "FLOOR SOUND NULL")
        yield f"FLOOR {self.flat(sector.floor, sector.floor_texture, sector.floor_offset)}"
        yield f"CEILING {self.flat(sector.ceiling, sector.ceiling_texture, (0, 0))}"
        yield from ("F_OVERLAY -1 0 0 0", "C_OVERLAY -1 0 0 0", "FLOOR OFFSETS 0")
        yield f"FLAGS {self.flags(sector).value} 0"
        if slope := sector.slope:
            sides = (slope.hinge, slope.hinge.reversed())
            hinge = next(i for i, wall in enumerate(walls) if any(map(wall.edge.overlaps, sides)))
            yield f"SLOPEDFLOOR {index} {hinge} {math.atan(slope.rise) * 16384 / math.tau:.2f}"
        yield f"LAYER {int(sector.floor >= 10)}"
        corners = [wall.edge.left for wall in walls]
        yield f"VERTICES {len(corners)}"
        yield from (f"  X: {x:.2f} Z: {z:.2f}" for x, z in corners)
        yield f"WALLS {len(walls)}"
        for first, wall in enumerate(walls):
            yield self.wall(wall, first, corners.index(wall.edge.right))

    def paint(self, paint: Paint | None) -> str:
        if not paint:
            return "-1 0 0"
        return f"{self.texture(paint.texture)} {_number(paint.across)} {_number(paint.up)}"

    def wall(self, wall: Wall, first: int, second: int) -> str:
        look = dress(self.plan, wall)
        upper, lower, *_ = [
            (self.plan.sectors.index(mirror.sector), self.walls[mirror.sector].index(mirror))
            for mirror in wall.mirrors
        ] + [(-1, -1)] * 2
        return (
            f"  WALL: {look.wall_id or self.wall_ids[wall]:X} V1: {first} V2: {second}"
            f" MID: {self.paint(look.mid)} TOP: {self.paint(look.top)} BOT: {self.paint(look.bot)}"
            f" OVERLAY: {self.paint(look.overlay)} ADJOIN: {upper[0]} MIRROR: {upper[1]}"
            f" DADJOIN: {lower[0]} DMIRROR: {lower[1]} FLAGS: {look.flags.value} 0"
            f" LIGHT: {look.light}"
        )


def _number(value: float) -> str:
    return f"{round(value, 2) + 0.0:g}"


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
        f"TEXTURES {len(writer.textures)}",
        *(f"  TEXTURE: {file} # {index}" for index, file in enumerate(writer.textures)),
        f"NUMSECTORS {len(plan.sectors)}",
        *sectors,
    ]
