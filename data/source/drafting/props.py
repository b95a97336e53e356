"""The objects that stand in a level."""

from enum import Enum, auto
from typing import NamedTuple

from drafting.joinery import Walls
from drafting.plan import Sector
from drafting.shapes import encloses


class Kind(Enum):
    SPRITE = auto()
    FRAME = auto()  # Dark Forces: a sprite of one picture
    MODEL = auto()
    SOUND = auto()
    START = auto()


class Prop(NamedTuple):
    name: str
    x: float
    z: float
    yaw: float = 0
    height: float | None = None  # on the lowest floor there, unless given
    kind: Kind = Kind.SPRITE
    logic: tuple[str, ...] = ()  # Dark Forces: the lines of its SEQ


def footing(prop: Prop, walls: Walls) -> tuple[Sector, float]:
    """The sector that it stands in, and its height."""
    spot = (prop.x, prop.z)
    stack = [sector for sector, own in walls.items() if encloses([w.edge for w in own], spot)]
    below_ceiling = [s for s in stack if prop.height is None or prop.height < s.ceiling]
    sector = min(below_ceiling, key=lambda sector: sector.floor)
    return sector, sector.floor_at(spot) if prop.height is None else prop.height
