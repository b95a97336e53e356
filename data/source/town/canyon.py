"""The cliffs that close the level in, the rubble at their feet, and the horizon beyond."""

from typing import NamedTuple

from drafting.plan import DAYLIGHT, Plan, Sector, Slope
from drafting.rim import Tiers, add_rim
from drafting.shapes import Edge, Point, rectangle, scaled


class Bluff(NamedTuple):
    """A stretch of cliff, from its corner to the next one's."""

    corner: Point
    tiers: Tiers
    rubble: float = 0  # how high it is heaped at the corner


# Clockwise, starting from the waterfall.
BLUFFS = (
    Bluff((-62, 100), (13, 13.5, 14)), Bluff((-60, 110), (16, 19, 19)),
    Bluff((-56, 128), (13, 17, 12), 6), Bluff((-42, 137), (17, 22, 16)),
    Bluff((-24, 142), (21, 30, 36)), Bluff((-10, 136), (24, 34, 44)),
    Bluff((10, 136), (20, 29, 39)), Bluff((26, 144), (16, 21, 17), 8),
    Bluff((42, 134), (13, 16, 12), 6), Bluff((62, 130), (12, 14, 10), 5),
    Bluff((68, 112), (11, 14, 10)), Bluff((70, 102), (12, 15, 11)),
    Bluff((76, 74), (13, 16, 10), 5), Bluff((70, 44), (11, 14, 12), 4),
    Bluff((76, 14), (12, 15, 10), 5), Bluff((66, -20), (11, 13, 9), 4),
    Bluff((52, -52), (12, 16, 11), 5), Bluff((26, -76), (11, 14, 10), 4),
    Bluff((-18, -80), (13, 15, 9), 4), Bluff((-46, -58), (11, 14, 11), 4),
    Bluff((-66, -28), (12, 16, 10), 4), Bluff((-72, 8), (11, 13, 9), 4),
    Bluff((-64, 40), (13, 16, 11), 4), Bluff((-70, 72), (15, 18, 14), 6),
)  # fmt: skip
CORNERS = [bluff.corner for bluff in BLUFFS]
NORTH_OF_CREEK = CORNERS[1:11]
SOUTH_OF_CREEK = CORNERS[11:] + CORNERS[:1]
_CENTRE = (0, 36)


def _rubble(plan: Plan, ground: Sector, index: int) -> None:
    """A fan of sloping triangles, each lit by the way it faces."""
    corner, _, height = BLUFFS[index]
    left = Edge(corner, CORNERS[index - 1]).at(0.4)
    right = Edge(corner, CORNERS[(index + 1) % len(CORNERS)]).at(0.4)
    foot = [
        left,
        *(scaled(Edge(corner, end).at(0.5), _CENTRE, 0.9) for end in (left, right)),
        right,
    ]
    for part, hinge in enumerate(map(Edge, foot, foot[1:])):
        slope = Slope(hinge, height / abs(hinge.inward(corner)))
        light = DAYLIGHT - round(6 + 5 * hinge.direction[1])
        plan.add(
            Sector(
                f"RUBBLE_{index}{'ABC'[part]}",
                [*hinge, corner],
                0,
                "SCREE",
                outside="CLIFF",
                light=light,
                slope=slope,
            ),
            within=ground,
        )


def add_canyon(plan: Plan, north: Sector, south: Sector) -> None:
    heights, world = [bluff.tiers for bluff in BLUFFS], rectangle(-140, -160, 140, 230)
    stream, *_ = add_rim(plan, CORNERS, heights, _CENTRE, world, "SAND", "CLIFF")
    for tier in stream:
        tier.floor_texture, tier.outside = "WATER", "FALLS"
    for i, bluff in enumerate(BLUFFS):
        if bluff.rubble:
            _rubble(plan, north if bluff.corner in NORTH_OF_CREEK else south, i)
