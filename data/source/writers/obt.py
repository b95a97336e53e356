"""The level's objects."""

from collections.abc import Sequence

from town.joinery import Walls
from town.plan import Plan
from town.props import Prop, sector_of
from writers.lvt import sector_id

_EVERY_DIFFICULTY = 0xF0000000


def obt(name: str, props: Sequence[Prop], plan: Plan, walls: Walls) -> list[str]:
    lines = [
        "OBT 1.0",
        "# Written by data/source/generate.py.",
        f"LEVELNAME {name}",
        f"OBJECTS {len(props)}",
    ]
    for number, prop in enumerate(props, 1):
        sector = sector_of(prop, walls)
        height = sector.floor_at((prop.x, prop.z)) if prop.height is None else prop.height
        lines.append(
            f"NAME: {prop.name} ID: {number:X} SECTOR: {sector_id(plan, sector)}"
            f" X: {prop.x:.2f} Y: {height:.2f} Z: {prop.z:.2f} PCH: 0 YAW: {prop.yaw:g} ROL: 0"
            f" FLAGS: {prop.flags.value} {_EVERY_DIFFICULTY} # {sector.name}"
        )
    return lines
