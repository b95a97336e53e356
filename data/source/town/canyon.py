"""The cliffs that close the level in, the rubble at their feet, and the horizon beyond."""

from typing import NamedTuple

from art.noise import jitter
from town.plan import DAYLIGHT, Facing, Plan, Sector, SectorFlag, Slope, WallFlag
from town.shapes import Edge, Point, Polygon, edges_of, rectangle, snapped


class Bluff(NamedTuple):
    """A stretch of cliff, from its corner to the next one's."""

    corner: Point
    tiers: tuple[float, float, float]  # heights, from the nearest
    rubble: float = 0  # how high it is heaped at the corner


# Clockwise, starting from the waterfall.
BLUFFS = (
    Bluff((-62, 100), (13, 13.5, 14)), Bluff((-60, 110), (16, 19, 19)),
    Bluff((-56, 128), (13, 17, 12), 6), Bluff((-36, 132), (17, 22, 16), 8),
    Bluff((-24, 142), (21, 30, 36), 9), Bluff((-10, 136), (24, 34, 44)),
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


def _scaled(point: Point, scale: float) -> Point:
    x, z = _CENTRE
    return snapped(x + (point[0] - x) * scale, z + (point[1] - z) * scale)


def _ring(tier: int) -> Polygon:
    scale = (1, 1.1, 1.22, 1.5)[tier]
    return [
        _scaled(corner, scale + (0.04 * jitter(i, tier) if tier else 0))
        for i, corner in enumerate(CORNERS)
    ]


def _rubble(plan: Plan, ground: Sector, index: int) -> None:
    """A fan of sloping triangles, each lit by the way it faces."""
    corner, _, height = BLUFFS[index]
    left = Edge(corner, CORNERS[index - 1]).at(0.4)
    right = Edge(corner, CORNERS[(index + 1) % len(CORNERS)]).at(0.4)
    foot = [left, *(_scaled(Edge(corner, end).at(0.5), 0.9) for end in (left, right)), right]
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
    for tier, name in enumerate(("CLIFF", "TERRACE", "PLATEAU")):
        inner, outer = _ring(tier), _ring(tier + 1)
        for i, bluff in enumerate(BLUFFS):
            after = (i + 1) % len(BLUFFS)
            is_stream = i == 0
            plan.add(
                Sector(
                    f"{name}_{i}",
                    [inner[i], outer[i], outer[after], inner[after]],
                    bluff.tiers[tier],
                    "WATER" if is_stream else "SAND",
                    outside="FALLS" if is_stream else "CLIFF",
                )
            )
    for i, bluff in enumerate(BLUFFS):
        if bluff.rubble:
            _rubble(plan, north if bluff.corner in NORTH_OF_CREEK else south, i)
    plan.add(
        Sector(
            "HORIZON",
            rectangle(-140, -160, 140, 230),
            0,
            "SKY",
            outside="CLIFF",
            flags=SectorFlag.PIT | SectorFlag.NO_WALLS,
            cutouts=[_ring(3)],
        )
    )
    # Whoever climbs the cliffs could not climb back from the horizon.
    plan.facings += [
        Facing(edge, "CLIFF", flags=WallFlag.BLOCKS_WALKING) for edge in edges_of(_ring(3))
    ]
