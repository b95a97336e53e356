"""The whole town. Its street runs north from the chapel to the bridge and the mine."""

from drafting.plan import Plan, Sector
from drafting.shapes import Polygon, rectangle
from town.bank import add_bank
from town.buildings import add_buildings
from town.canyon import NORTH_OF_CREEK, SOUTH_OF_CREEK, add_canyon
from town.creek import NORTH_BANK, SOUTH_BANK, add_creek
from town.jail import add_jail
from town.mine import add_mine
from town.saloon import add_saloon

_SHADE = 16


def _add_street(plan: Plan, ground: Sector) -> None:
    street = plan.add(Sector("MAIN_STREET", rectangle(-14, -22, 14, 92), 0, "STREET"), ground)
    plan.add(
        Sector("WAGON_RUTS", rectangle(-4, -20, 4, 90), 0, "RUTS", floor_offset=(4, 0)),
        within=street,
    )
    for name, south, north in (("STORE", 28, 56), ("BANK", 62, 86)):
        shadow: Polygon = [
            (-14, south),
            (-8, south + 4),
            (-8, south + 11),
            (-5.5, south + 12.5),
            (-5.5, north - 1.5),
            (-8, north - 3),
            (-8, north + 4),
            (-14, north),
        ]
        plan.add(Sector(f"{name}_SHADOW", shadow, 0, "STREET", light=_SHADE), within=street)
    trough = plan.add(
        Sector("TROUGH", rectangle(10.5, 24, 13, 32), 2.25, "TIMBER", outside="DECK"), within=street
    )
    plan.add(Sector("TROUGH_WATER", rectangle(10.9, 24.4, 12.6, 31.6), 1.9, "WATER"), trough)


def town() -> Plan:
    plan = Plan()
    south = plan.add(Sector("TOWN", [*SOUTH_OF_CREEK, *SOUTH_BANK], 0, "SAND", outside="MUD"))
    north = plan.add(
        Sector("MINE_YARD", [*NORTH_OF_CREEK, *reversed(NORTH_BANK)], 0, "SAND", outside="MUD")
    )
    _add_street(plan, south)
    add_saloon(plan, south)
    add_bank(plan, south)
    add_jail(plan, south)
    add_buildings(plan, south)
    add_creek(plan, north, south)
    add_mine(plan, north)
    add_canyon(plan, north, south)
    return plan
