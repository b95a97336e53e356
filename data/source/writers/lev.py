"""A Dark Forces level's geometry. Its Y points down."""

from collections.abc import Iterator

from drafting.dressing import dress
from drafting.joinery import Wall, Walls
from drafting.plan import Plan, Sector, SectorFlag, WallFlag
from writers.level_text import LevelText, bits, number

_SECTOR_BITS = {
    SectorFlag.SKY: 1,
    SectorFlag.DOOR: 2,
    SectorFlag.SKY_ADJOIN: 8,
    SectorFlag.ICE: 16,
    SectorFlag.EXPLODES: 64,
    SectorFlag.PIT: 128,
    SectorFlag.NO_WALLS: 1024,
    SectorFlag.SECRET: 524288,
}
_WALL_BITS = {
    WallFlag.MID_OVER_OPENING: 1,
    WallFlag.OVERLAY_UNSHADED: 2,
    WallFlag.MIRRORED: 4,
    WallFlag.LIGHT_CHANGES: 8,
    WallFlag.ANCHORED: 16,
    WallFlag.MORPHS: 32,
    WallFlag.MID_SCROLLS: 128,
    WallFlag.BOT_SCROLLS: 256,
}
_THIRD_WALL_BITS = {WallFlag.BLOCKS_WALKING: 2}


class _Writer(LevelText):
    def sector(self, sector: Sector) -> Iterator[str]:
        yield f"\nSECTOR {self.plan.sectors.index(sector)}"
        yield f"NAME {sector.name}"
        yield f"AMBIENT {sector.light}"
        yield f"FLOOR TEXTURE {self.flat(sector.floor_texture, sector.floor_offset)}"
        yield f"FLOOR ALTITUDE {number(-sector.floor)}"
        yield f"CEILING TEXTURE {self.flat(sector.ceiling_texture)}"
        yield f"CEILING ALTITUDE {number(-sector.ceiling)}"
        yield f"SECOND ALTITUDE {number(sector.depth)}"
        switched = sector.light if sector.switched_light is None else sector.switched_light
        yield f"FLAGS {bits(self.flags(sector), _SECTOR_BITS)} 0 {switched}"
        yield f"LAYER {int(sector.floor >= 12)}"
        yield from self.vertices(sector)
        yield f"WALLS {len(self.walls[sector])}"
        for index, wall in enumerate(self.walls[sector]):
            yield f"{self.wall(wall)} # {index}"

    def wall(self, wall: Wall) -> str:
        if len(wall.mirrors) > 1:
            raise ValueError(f"{wall.sector.name} has two neighbours at {wall.edge}")
        look = dress(self.plan, wall)
        (left, right), ((adjoin, mirror), _) = self.ends(wall), self.mirrors(wall)
        return (
            f"  WALL LEFT: {left} RIGHT: {right} MID: {self.paint(look.mid)} 0"
            f" TOP: {self.paint(look.top)} 0 BOT: {self.paint(look.bot)} 0"
            f" SIGN: {self.paint(look.overlay)} ADJOIN: {adjoin} MIRROR: {mirror} WALK: {adjoin}"
            f" FLAGS: {bits(look.flags, _WALL_BITS)} 0 {bits(look.flags, _THIRD_WALL_BITS)}"
            f" LIGHT: {look.light}"
        )


def lev(name: str, plan: Plan, walls: Walls) -> list[str]:
    writer = _Writer(plan, walls, "BM")
    sectors = [line for sector in plan.sectors for line in writer.sector(sector)]
    return [
        "LEV 2.1",
        "# Written by data/source/generate.py.",
        f"LEVELNAME {name}",
        f"PALETTE {name}.PAL",
        "MUSIC NONE.GMD",
        "PARALLAX 1024 1024",
        *writer.texture_table(),
        f"NUMSECTORS {len(plan.sectors)}",
        *sectors,
    ]
