"""Turns a mission's plans into the bytes of a Sega level."""

import struct
import textwrap
from collections.abc import Iterator
from typing import NamedTuple

from breach.plan import DOORS, ENEMIES, ITEMS, TERRAIN, TRANSPORTERS, WALLS, Mission

SIDE = 50
FLOORS = 5
COMMANDO = 30
SECONDS_PER_ROUND = 30
SIDES = {"N": (0, -1), "E": (1, 0), "S": (0, 1), "W": (-1, 0)}
LOWLAND = ".,:tT*"
# By the sides on which there is land, or lower ground.
COASTS = {"ES": 18, "SW": 19, "NE": 20, "NW": 21, "S": 22, "W": 23, "N": 24, "E": 25}
SLOPES = {"SW": 36, "ES": 37, "NW": 38, "NE": 39}


class Cell(NamedTuple):
    floor: int
    y: int
    x: int


Plan = dict[Cell, str]


def _plan(mission: Mission) -> Plan:
    return {
        Cell(floor, y, x): mark
        for floor, drawing in enumerate(mission.floors)
        for y, row in enumerate(drawing.strip("\n").split("\n"))
        for x, mark in enumerate(row)
    }


def _beside(plan: Plan, cell: Cell) -> dict[str, str]:
    return {
        side: plan.get(Cell(cell.floor, cell.y + dy, cell.x + dx), " ")
        for side, (dx, dy) in SIDES.items()
    }


def _ground(plan: Plan) -> Plan:
    """With the commonest open ground nearby in place of each figure, item and pad."""
    fixed = TERRAIN.keys() | WALLS.keys() | DOORS.keys()

    def beneath(cell: Cell) -> str:
        near = ["." if mark in LOWLAND else mark for mark in _beside(plan, cell).values()]
        return max("_.^", key=near.count)

    return {cell: mark if mark in fixed else beneath(cell) for cell, mark in plan.items()}


def _tile(ground: Plan, cell: Cell) -> int:
    mark = ground.get(cell, " ")
    beside = _beside(ground, cell)
    if mark in WALLS:
        joins = (other == mark or other in DOORS for other in beside.values())
        return WALLS[mark] + sum(joined << bit for bit, joined in enumerate(joins))
    if mark in DOORS:
        return DOORS[mark] + (beside["W"] not in WALLS)
    land = "".join(side for side, other in beside.items() if other in LOWLAND)
    edges = {"~": COASTS, "^": SLOPES}.get(mark, {})
    choices = TERRAIN[mark]
    return edges.get(land, choices[(cell.x * 7 + cell.y * 13) // 3 % len(choices)])


def _record(cell: Cell, owner: int, kind: int) -> bytes:
    return struct.pack(">BBBBh", cell.x, cell.y, owner, kind, cell.floor * SIDE * SIDE)


def _records(mission: Mission, plan: Plan) -> Iterator[bytes]:
    nowhere = Cell(0, 0, 0)
    for owner, pack in enumerate(mission.squad, 1):
        yield from (_record(nowhere, owner, kind) for kind in [COMMANDO, *pack])
    enemies = (cell for cell, mark in plan.items() if mark in ENEMIES)
    for owner, cell in enumerate(enemies, len(mission.squad) + 1):
        yield _record(cell, owner, ENEMIES[plan[cell]])
    yield from (_record(cell, 0, ITEMS[mark]) for cell, mark in plan.items() if mark in ITEMS)


def _transporters(plan: Plan) -> Iterator[bytes]:
    places = {
        mark: struct.pack(">BBh", cell.x, cell.y, cell.floor * SIDE * SIDE)
        for cell, mark in plan.items()
    }
    yield from (places[pad] + places[far] for pad, far in TRANSPORTERS.items() if pad in places)


def _slots(used: list[bytes], count: int, free: bytes) -> bytes:
    if len(used) > count:
        raise ValueError(f"{len(used)} entries do not fit in {count} slots")
    return b"".join(used) + free * (count - len(used))


def _briefing(text: str) -> bytes:
    rows = "\n\n".join(textwrap.fill(part, 36) for part in text.split("\n")).split("\n")
    return _slots([row.ljust(36).encode("ascii") for row in rows], 15, b" " * 36)


def level(mission: Mission) -> bytes:
    plan = _plan(mission)
    ground = _ground(plan)
    cells = (Cell(f, y, x) for f in range(FLOORS) for y in range(SIDE) for x in range(SIDE))
    seconds = mission.rounds * SECONDS_PER_ROUND
    return b"".join(
        [
            bytes(_tile(ground, cell) for cell in cells),
            bytes(30),
            _slots(list(_records(mission, plan)), 150, b"\xff" * 6),
            _slots(list(_transporters(plan)), 10, struct.pack(">BBh", 0, 0, -SIDE * SIDE) * 2),
            _briefing(mission.briefing),
            struct.pack(">BBHBx", mission.goals, mission.kill_percent, seconds, mission.squares),
        ]
    )
