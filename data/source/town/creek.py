"""The creek, which runs east from a waterfall into a cave, its bridge and a hot spring."""

from drafting.plan import Decal, Facing, Plan, Sector, SectorFlag, Slope, WallFlag
from drafting.shapes import Edge, Point, Polygon, octagon, rectangle
from town.canyon import CORNERS
from town.mill import add_mill

# From west to east. The bridge spans the middle two points of each.
SOUTH_BANK: Polygon = [
    (-46, 97),
    (-32, 101),
    (-18, 98),
    (-6, 100),
    (6, 100),
    (20, 102),
    (36, 98),
    (54, 100),
]
NORTH_BANK: Polygon = [
    (-50, 112),
    (-40, 114),
    (-16, 114),
    (-6, 112),
    (6, 112),
    (22, 114),
    (38, 110),
    (54, 113),
]
SPRING = (57, 86)
_WATER_LEVEL = -1.5
_DECK = 2


def _water(name: str, outline: Polygon) -> Sector:
    return Sector(
        name,
        outline,
        _WATER_LEVEL,
        "WATER",
        inside="MUD",
        current=(4, 0),
        flags=SectorFlag.CURRENT_ON_FLOOR_ONLY,
    )


def _verge(plan: Plan, ground: Sector, name: str, bank: Polygon, width: float) -> None:
    inland: list[Point] = [(x, z + width * (1 + i % 2)) for i, (x, z) in enumerate(bank[1:-1])]
    plan.add(Sector(name, [*bank, *reversed(inland)], 0, "GRASS", outside="MUD"), within=ground)


def _bridge(plan: Plan, north: Sector, south: Sector) -> None:
    span = rectangle(-6, 100, 6, 112)
    below = plan.add(_water("CREEK_BRIDGED", span))
    below.ceiling, below.ceiling_texture, below.light = _DECK - 0.75, "DECK", 12
    deck = plan.add(Sector("BRIDGE", span, _DECK, "DECK", outside="TIMBER"))
    for side, x in (("WEST", -6.0), ("EAST", 5.25)):
        plan.add(
            Sector(
                f"KERB_{side}",
                rectangle(x, 100.75, x + 0.75, 111.25),
                _DECK + 0.6,
                "TIMBER",
                outside="TIMBER",
            ),
            within=deck,
        )
        for end, z in (("SOUTH", 100.0), ("NORTH", 111.25)):
            plan.add(
                Sector(
                    f"POST_{end}{side}",
                    rectangle(x, z, x + 0.75, z + 0.75),
                    _DECK + 3.5,
                    "TIMBER",
                    outside="TIMBER",
                ),
                within=deck,
            )
    for end, ground, foot, head in (("SOUTH", south, 92, 100), ("NORTH", north, 120, 112)):
        slope = Slope(Edge((-6, foot), (6, foot)), _DECK / 8)
        plan.add(
            Sector(
                f"RAMP_{end}",
                rectangle(-6, foot, 6, head),
                0,
                "RAMP",
                outside="TIMBER",
                slope=slope,
            ),
            within=ground,
        )


def _hot_spring(plan: Plan, ground: Sector) -> None:
    apron = plan.block(ground, "SPRING_APRON", octagon(SPRING, 7), 0.4, "SINTER", "SINTER")
    rim = plan.block(apron, "SPRING_RIM", octagon(SPRING, 4.5), 1, "SINTER", "SINTER")
    plan.block(rim, "SPRING", octagon(SPRING, 3.4), 0.7, "WATER", "SINTER")


def add_creek(plan: Plan, north: Sector, south: Sector) -> None:
    falls, cave = Edge(CORNERS[0], CORNERS[1]), Edge(CORNERS[10], CORNERS[11])
    upper = plan.add(_water("CREEK", [*falls, *NORTH_BANK[:4], *reversed(SOUTH_BANK[:4])]))
    add_mill(plan, north, upper)
    lower = plan.add(_water("CREEK_LOWER", [*NORTH_BANK[4:], *cave, *reversed(SOUTH_BANK[4:])]))
    plan.facings.append(Facing(falls, "FALLS", flags=WallFlag.BOT_SCROLLS))
    plan.decals.append(Decal(lower, Edge(cave.at(0.1), cave.right), "CAVE", _WATER_LEVEL))
    _verge(plan, south, "VERGE_SOUTHWEST", SOUTH_BANK[:4], -3)
    _verge(plan, south, "VERGE_SOUTHEAST", SOUTH_BANK[4:], -3)
    _verge(plan, north, "VERGE_NORTHEAST", NORTH_BANK[4:], 3)
    _bridge(plan, north, south)
    _hot_spring(plan, south)
