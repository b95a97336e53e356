"""The level as its author describes it: outlines, heights and pictures, with no indexes."""

from dataclasses import dataclass, field
from enum import IntFlag
from typing import NamedTuple

from town.shapes import Edge, Point, Polygon

SKY_HEIGHT = 64
DAYLIGHT = 30  # at 31 the game would ignore each wall's own light


class SectorFlag(IntFlag):
    NONE = 0
    SKY = 1 << 0
    PIT = 1 << 1
    SKY_ADJOIN = 1 << 2
    NO_WALLS = 1 << 4
    CURRENT_ON_FLOOR_ONLY = 1 << 6
    SWINGING_DOOR = 1 << 8
    SWINGS_CLOCKWISE = 1 << 9
    SLOPED_FLOOR = 1 << 30


class WallFlag(IntFlag):
    NONE = 0
    MID_OVER_OPENING = 1 << 0
    OVERLAY_UNSHADED = 1 << 1
    MIRRORED = 1 << 2
    TINTED = 1 << 5
    BOT_SCROLLS = 1 << 9
    BLOCKS_WALKING = 1 << 11
    BREAKABLE = 1 << 14
    SHOTS_PASS = 1 << 15


class Slope(NamedTuple):
    hinge: Edge  # a side of the sector, either way round
    rise: float  # for each unit into the sector


@dataclass(eq=False)
class Sector:
    name: str
    outline: Polygon
    floor: float
    floor_texture: str
    ceiling: float = SKY_HEIGHT
    ceiling_texture: str = "SKY"
    inside: str = "BOARDS"  # on its own walls
    outside: str | None = None  # on the steps and lintels that its neighbours see
    light: int = DAYLIGHT
    flags: SectorFlag = SectorFlag.NONE
    slope: Slope | None = None
    floor_offset: Point = (0, 0)
    current: Point = (0, 0)
    cutouts: list[Polygon] = field(default_factory=list)

    @property
    def is_outdoors(self) -> bool:
        return self.ceiling_texture == "SKY"

    def floor_at(self, point: Point) -> float:
        if not self.slope:
            return self.floor
        return self.floor + self.slope.rise * abs(self.slope.hinge.inward(point))


class Facing(NamedTuple):
    """One picture across all the walls along an edge."""

    edge: Edge
    texture: str
    base: float = 0
    flags: WallFlag = WallFlag.NONE


class Screen(NamedTuple):
    """A see-through picture across a sector's openings along an edge."""

    sector: Sector
    edge: Edge
    texture: str
    flags: WallFlag
    raised: float = 0
    wall_id: int | None = None


class Decal(NamedTuple):
    """An overlay on a sector's walls along an edge."""

    sector: Sector
    edge: Edge
    texture: str
    bottom: float
    flags: WallFlag = WallFlag.NONE
    wall_id: int | None = None  # for walls that DEMO.INF names


@dataclass
class Plan:
    sectors: list[Sector] = field(default_factory=list)
    facings: list[Facing] = field(default_factory=list)
    screens: list[Screen] = field(default_factory=list)
    decals: list[Decal] = field(default_factory=list)

    def add(self, sector: Sector, within: Sector | None = None) -> Sector:
        self.sectors.append(sector)
        if within:
            within.cutouts.append(sector.outline)
        return sector
