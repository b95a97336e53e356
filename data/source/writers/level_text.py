"""What the two games' level files have in common."""

from collections.abc import Mapping
from enum import Flag
from typing import TypeVar

from art.sky import HORIZON_ROW
from drafting.dressing import Paint
from drafting.joinery import Wall, Walls
from drafting.plan import Plan, Sector, SectorFlag
from drafting.shapes import Point

_SKY_OFFSET = (0, HORIZON_ROW - 100)  # the games put row 100 on the horizon

_F = TypeVar("_F", bound=Flag)


def bits(flags: _F, values: Mapping[_F, int]) -> int:
    return sum(value for flag, value in values.items() if flag in flags)


def number(value: float) -> str:
    return f"{round(value, 2) + 0.0:g}"


class LevelText:
    def __init__(self, plan: Plan, walls: Walls, extension: str) -> None:
        self.plan, self.walls, self.extension = plan, walls, extension
        self.textures: list[str] = []
        self.every_wall = [wall for own in walls.values() for wall in own]
        # A sky adjoin would remove a double adjoin's solid band, and repeat a railing overhead.
        self.without_sky_adjoin = {screen.sector for screen in plan.screens} | {
            wall.mirrors[0].sector for wall in self.every_wall if len(wall.mirrors) == 2
        }

    def texture(self, name: str) -> int:
        file = name if "." in name else f"{name}.{self.extension}"
        if file not in self.textures:
            self.textures.append(file)
        return self.textures.index(file)

    def texture_table(self) -> list[str]:
        entries = [f"  TEXTURE: {file} # {index}" for index, file in enumerate(self.textures)]
        return [f"TEXTURES {len(entries)}", *entries]

    def flags(self, sector: Sector) -> SectorFlag:
        flags = sector.flags
        if sector.is_outdoors:
            flags |= SectorFlag.SKY
            if sector not in self.without_sky_adjoin:
                flags |= SectorFlag.SKY_ADJOIN
        if sector.slope:
            flags |= SectorFlag.SLOPED_FLOOR
        return flags | SectorFlag.SLOPED_CEILING if sector.ceiling_slope else flags

    def flat(self, texture: str, offset: Point = (0, 0)) -> str:
        x, z = _SKY_OFFSET if texture == "SKY" else offset
        return f"{self.texture(texture)} {x:.2f} {z:.2f} 0"

    def paint(self, paint: Paint | None) -> str:
        if not paint:
            return "-1 0 0"
        return f"{self.texture(paint.texture)} {number(paint.across)} {number(paint.up)}"

    def vertices(self, sector: Sector) -> list[str]:
        corners = [wall.edge.left for wall in self.walls[sector]]
        return [f"VERTICES {len(corners)}", *(f"  X: {x:.2f} Z: {z:.2f}" for x, z in corners)]

    def ends(self, wall: Wall) -> tuple[int, int]:
        corners = [other.edge.left for other in self.walls[wall.sector]]
        return corners.index(wall.edge.left), corners.index(wall.edge.right)

    def mirrors(self, wall: Wall) -> list[tuple[int, int]]:
        """The sector and wall behind it, then those below, with -1 for none."""
        found = [
            (self.plan.sectors.index(mirror.sector), self.walls[mirror.sector].index(mirror))
            for mirror in wall.mirrors
        ]
        return found + [(-1, -1)] * (2 - len(found))
