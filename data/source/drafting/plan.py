"""The level as its author describes it: outlines, heights and pictures, with no indexes."""

from dataclasses import dataclass, field, replace
from enum import Flag, auto
from typing import Any, NamedTuple

from drafting.shapes import Edge, Point, Polygon, edges_of

SKY_HEIGHT = 60
DAYLIGHT = 30  # at 31 the game would ignore each wall's own light


class SectorFlag(Flag):
    """By meaning. Each game's writer has the bits."""

    NONE = 0
    SKY = auto()
    PIT = auto()
    SKY_ADJOIN = auto()
    NO_WALLS = auto()
    CURRENT_ON_FLOOR_ONLY = auto()
    DOOR = auto()
    SLOPED_FLOOR = auto()
    SLOPED_CEILING = auto()
    ICE = auto()
    EXPLODES = auto()
    SECRET = auto()


class WallFlag(Flag):
    NONE = 0
    MID_OVER_OPENING = auto()
    OVERLAY_UNSHADED = auto()
    MIRRORED = auto()
    ANCHORED = auto()
    TINTED = auto()
    MORPHS = auto()
    MID_SCROLLS = auto()
    BOT_SCROLLS = auto()
    LIGHT_CHANGES = auto()
    BLOCKS_WALKING = auto()
    BREAKABLE = auto()
    SHOTS_PASS = auto()


FENCED = WallFlag.BLOCKS_WALKING | WallFlag.SHOTS_PASS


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
    ceiling_slope: Slope | None = None
    wall_flags: WallFlag = WallFlag.NONE  # on all its own walls
    descent: float = 0  # how far its floor travels down, to open onto what lies lower
    depth: float = 0  # Dark Forces: of the liquid under its floor
    switched_light: int | None = None  # Dark Forces: after the LIGHTS message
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
    wall_id: int | None = None  # Outlaws: for walls that the script names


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

    def inset(self, room: Sector, name: str, outline: Polygon, **changes: Any) -> Sector:
        """A part of a room that is like the rest but for `changes`."""
        return self.add(replace(room, name=name, outline=outline, cutouts=[], **changes), room)

    def block(
        self, room: Sector, name: str, outline: Polygon, top: float, surface: str, sides: str
    ) -> Sector:
        """Something that stands on a room's floor."""
        return self.inset(room, name, outline, floor=top, floor_texture=surface, outside=sides)

    def wrap(
        self, outline: Polygon, texture: str, base: float = 0, flags: WallFlag = WallFlag.NONE
    ) -> None:
        """Starts a picture afresh on each outer face of an outline."""
        self.facings += [
            Facing(side.reversed(), texture, base, flags) for side in edges_of(outline)
        ]

    def pillar(
        self, room: Sector, outline: Polygon, texture: str, flags: WallFlag = WallFlag.NONE
    ) -> None:
        room.cutouts.append(outline)
        self.wrap(outline, texture, flags=flags)

    def fence(self, inner: Sector, outer: Sector, edge: Edge, texture: str) -> None:
        """Seen and felt from both sides. The edge is the inner sector's."""
        self.screens.append(Screen(inner, edge, texture, FENCED))
        self.screens.append(Screen(outer, edge.reversed(), texture, FENCED))
