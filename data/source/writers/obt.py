"""The level's objects."""

from collections.abc import Sequence

from drafting.joinery import Walls
from drafting.plan import Plan
from drafting.props import Kind, Prop, footing
from writers.lvt import sector_id

_EVERY_DIFFICULTY = 0xF0000000
_KIND_BITS = {Kind.SOUND: 1, Kind.MODEL: 8}


def obt(name: str, props: Sequence[Prop], plan: Plan, walls: Walls) -> list[str]:
    lines = [
        "OBT 1.0",
        "# Written by data/source/generate.py.",
        f"LEVELNAME {name}",
        f"OBJECTS {len(props)}",
    ]
    for number, prop in enumerate(props, 1):
        sector, height = footing(prop, walls)
        lines.append(
            f"NAME: {prop.name} ID: {number:X} SECTOR: {sector_id(plan, sector)}"
            f" X: {prop.x:.2f} Y: {height:.2f} Z: {prop.z:.2f} PCH: 0 YAW: {prop.yaw:g} ROL: 0"
            f" FLAGS: {_KIND_BITS.get(prop.kind, 0)} {_EVERY_DIFFICULTY} # {sector.name}"
        )
    return lines
