"""The mill on the creek's north bank, whose wheel drives the mine's hoist."""

import math

from drafting.plan import Facing, Plan, Screen, Sector, SectorFlag, Slope, WallFlag
from drafting.shapes import Edge, Lot, rectangle
from town import fronts
from town.buildings import hang, pitched_roof
from town.fronts import WHEEL_AXLE, WHEEL_DRUM, WHEEL_RADIUS

LOT = Lot((-40, 114), 0)
_DEPTH = 16
_AXLE_X = -28
_SOUTH, _NORTH = 109.5, 113.5  # the wheel's two faces


def _drum(plan: Plan, half: Sector, facets: range) -> None:
    """Sloping floors round the top of the wheel, each hinged on its west so all scroll alike."""
    axle = half.floor + WHEEL_AXLE
    angles = [math.pi * corner / 6 for corner in range(7)]
    corners = [
        (round(_AXLE_X - WHEEL_DRUM * math.cos(a), 2), axle + WHEEL_DRUM * math.sin(a))
        for a in angles
    ]
    for facet in facets:
        (west, low), (east, high) = corners[facet : facet + 2]
        outline = rectangle(west, _SOUTH + 0.25, east, _NORTH - 0.25)
        drum = plan.block(half, f"WHEEL_{facet + 1}", outline, low, "PADDLES", "WETWOOD")
        drum.slope = Slope(Edge(outline[0], outline[1]), (high - low) / (east - west))
        drum.current, drum.flags = (0, 0), SectorFlag.NONE


def _wheel(plan: Plan, race: Sector) -> None:
    """No sector can turn on a level axle. The two faces are an ATX, and the paddles scroll."""
    west, east = _AXLE_X - WHEEL_RADIUS, _AXLE_X + WHEEL_RADIUS
    front, back = Edge((west, _SOUTH), (east, _SOUTH)), Edge((west, _NORTH), (east, _NORTH))
    turning = [(race, front), (race, back.reversed())]
    for name, side, facets in (("WHEEL_WEST", -1, range(3)), ("WHEEL_EAST", 1, range(3, 6))):
        half = plan.inset(race, name, rectangle(_AXLE_X, _SOUTH, _AXLE_X + side * 8, _NORTH))
        _drum(plan, half, facets)
        turning += [(half, back), (half, front.reversed())]
        x = _AXLE_X + side * WHEEL_DRUM
        end = Edge((x, _SOUTH), (x, _NORTH))
        seen = end if side > 0 else end.reversed()
        plan.facings.append(Facing(seen, "BUCKETS", flags=WallFlag.BOT_SCROLLS))
    for sector, edge in turning:
        mirrored = WallFlag.MIRRORED if edge.left > edge.right else WallFlag.NONE
        plan.screens.append(Screen(sector, edge, "WHEEL.ATX", WallFlag.BLOCKS_WALKING | mirrored))


def _sluice(plan: Plan, creek: Sector) -> None:
    plan.block(creek, "SLUICE", rectangle(-39.5, 109, -39, 114), 3, "TIMBER", "BEAM")
    plan.block(creek, "SLUICE_POST", rectangle(-39.75, 108, -38.75, 109), 4.5, "TIMBER", "TIMBER")


def _awning(plan: Plan, yard: Sector) -> None:
    """The canvas is the floor of one sector and the ceiling of another below it."""
    outline = LOT.area(24, 3, 29, 14)
    slope = Slope(LOT.edge((24, 3), (24, 14)), -math.tan(math.radians(25)))
    plan.add(Sector("AWNING", outline, 10.4, "CANVAS", outside="TRIM", slope=slope), within=yard)
    shade = plan.add(
        Sector("AWNING_SHADE", outline, 0.25, "DECK", 10, "CANVAS", "MILLSIDE", light=23)
    )
    shade.ceiling_slope = slope
    hang(plan, shade, LOT.edge((24, 4), (24, 8)), "SLUICE.ATX", 3.25, 0xC1)
    hang(plan, shade, LOT.edge((24, 9), (24, 13)), "CRANK.ATX", 3.25, 0xC2)


def add_mill(plan: Plan, yard: Sector, creek: Sector) -> None:
    width = fronts.MILL.width
    yard.cutouts.append(LOT.area(0, 0, width, _DEPTH))
    plan.facings.append(Facing(LOT.edge((0, 0), (width, 0)), "MILL", base=-2))
    pitched_roof(plan, "MILL", LOT, fronts.MILL, 0, _DEPTH, "MILLSIDE")
    _wheel(plan, plan.inset(creek, "MILL_RACE", rectangle(-38, 108.5, -18, 114)))
    _sluice(plan, creek)
    _awning(plan, yard)
