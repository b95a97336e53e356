"""The sheriff's office and its two cells. One has a sliding door, and a secret behind it."""

from drafting.plan import FENCED, Decal, Plan, Screen, Sector, WallFlag
from drafting.shapes import Lot, edges_of
from town import fronts
from town.buildings import BOARDWALK, front_door, hang, opening, shop

LOT = Lot((21, 6), 90)
_CEILING = 10.5


def _cell(plan: Plan, name: str, left: float, right: float) -> Sector:
    outline = LOT.area(left, 15, right, 25)
    cell = plan.add(Sector(name, outline, BOARDWALK, "FLAGS", _CEILING, "BEAMS", "STONE", light=17))
    plan.block(cell, f"{name}_BUNK", LOT.area(left, 22, left + 7, 25), 2.75, "BLANKET", "BEAM")
    hang(plan, cell, LOT.edge((right, 22), (right, 18)), "SKYLIGHT", 6)
    return cell


def _threshold(plan: Plan, name: str, left: float, right: float) -> Sector:
    outline = LOT.area(left, 14, right, 15)
    return plan.add(Sector(name, outline, BOARDWALK, "FLAGS", 9.5, "STONE", "STONE", light=20))


def _cells(plan: Plan, office: Sector) -> None:
    empty = _cell(plan, "DRUNK_TANK", 1, 10)
    plan.fence(_threshold(plan, "TANK_BARS", 2, 9), empty, LOT.edge((2, 15), (9, 15)), "BARS")

    cell = _cell(plan, "CELL", 11, 23)
    _threshold(plan, "CELL_DOORWAY", 17, 22)
    # On the back of the pier, where it cannot be read from the office.
    hang(plan, cell, LOT.edge((17, 15), (11, 15)), "SCRATCH", 4.5)
    outline = LOT.area(16.5, 13.6, 22.5, 13.8)
    plan.inset(office, "CELL_DOOR", outline, wall_flags=WallFlag.MORPHS)
    plan.screens += [Screen(office, e.reversed(), "CELLDOOR", FENCED) for e in edges_of(outline)]


def add_jail(plan: Plan, ground: Sector) -> None:
    shop(plan, ground, "SHERIFF", LOT, fronts.SHERIFF, "STONE")
    plan.decals.append(Decal(ground, LOT.edge((0, 14), (0, 6)), "NOTICES", 4))
    outline = LOT.area(1, 1, 23, 14)
    office = plan.add(
        Sector("JAIL", outline, BOARDWALK, "FLOOR", _CEILING, "BEAMS", "PLASTER", light=20)
    )
    front_door(plan, LOT, office, "JAIL", "JAILDOOR")
    window = opening(plan, LOT, "JAIL_WINDOW", 3, 7, 4.5, 8)
    plan.fence(window, office, LOT.edge((3, 1), (7, 1)), "BARS")
    _cells(plan, office)

    plan.block(office, "DESK", LOT.area(1, 6, 7, 9), 4, "BAIZE", "COUNTER")
    plan.decals.append(Decal(office, LOT.edge((23, 11), (23, 3)), "NOTICES", 4.75))
    plan.decals.append(Decal(office, LOT.edge((1, 9.5), (1, 13.5)), "GUNRACK", 4.5))
    plan.decals.append(Decal(office, LOT.edge((12, 14), (16, 14)), "STAR", 5))
    hang(plan, office, LOT.edge((9.25, 14), (11.25, 14)), "LAMP", 6)
