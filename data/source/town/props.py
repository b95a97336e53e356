"""Where the player, the props and the ambient sounds stand."""

from enum import IntFlag
from typing import NamedTuple

from town.joinery import Walls
from town.plan import Sector
from town.saloon import UPSTAIRS
from town.shapes import encloses


class PropFlag(IntFlag):
    NONE = 0
    LOOPING_SOUND = 1 << 0
    MODEL = 1 << 3


class Prop(NamedTuple):
    name: str
    x: float
    z: float
    yaw: float = 0
    height: float | None = None  # on the lowest floor there, unless given
    flags: PropFlag = PropFlag.NONE


PROPS = (
    Prop("PLAYER", -7, 0, yaw=22),
    Prop("BRASSKEY", 17.5, 28, height=UPSTAIRS),
    Prop("TOWER", 17, 124, yaw=20, flags=PropFlag.MODEL),
    Prop("CREEK", -10, 106, flags=PropFlag.LOOPING_SOUND),
    Prop("HORSE", 7, 27, yaw=80),
    Prop("HORSE", -17, 12, yaw=150),
    Prop("CAMPFIRE", -18, 124),
    Prop("LANTERN", 15.5, 34.5, height=8.5),
    Prop("LANTERN", 15.5, 45.5, height=8.5),
    Prop("LANTERN", 48.2, 32, height=4.5),
    Prop("LANTERN", -5.6, 100.4, height=5.5),
    Prop("LANTERN", 5.6, 100.4, height=5.5),
    *(Prop("BARREL", x, z) for x, z in ((-19, 30.5), (-19, 53.5), (19, 21), (22, 21.5), (19, 64),
                                        (-11, 131), (52, 52.5), (-9, 172))),
    *(Prop("CACTUS", x, z) for x, z in ((-26, 23), (32, 15), (-24, 91), (14, 95), (-32, 120),
                                        (42, 120), (-26, -30), (28, -34), (58, 76), (-56, 22),
                                        (-34, 137), (36, 143))),
    *(Prop("SAGE", x, z) for x, z in ((-16, 24), (16, 16), (-9, 17), (-17, 59), (17, 59),
                                      (-11, 95), (26, 118),
                                      (-12, 116), (-15, -26), (16, -24), (30, 94), (-38, 93))),
    *(Prop("NUGGETS", x, z) for x, z in ((0, 183), (-4, 182), (5, 182), (9, 173))),
)  # fmt: skip


def sector_of(prop: Prop, walls: Walls) -> Sector:
    spot = (prop.x, prop.z)
    stack = [sector for sector, own in walls.items() if encloses([w.edge for w in own], spot)]
    below_ceiling = [s for s in stack if prop.height is None or prop.height < s.ceiling]
    return min(below_ceiling, key=lambda sector: sector.floor)
