"""The mine: a locked gate, a timbered tunnel, a rockfall, and the gold behind it."""

from drafting.plan import Facing, Plan, Sector
from drafting.shapes import Edge, Polygon, rectangle
from town.buildings import hang
from town.shaft import add_shaft

_TRACK_OFFSET = (4, 0)  # centres the rails on X = 0
_HEADROOM = 10


def _tunnel(
    name: str, outline: Polygon, light: int, lining: str = "MINEROCK", ceiling: float = _HEADROOM
) -> Sector:
    return Sector(
        name,
        outline,
        0,
        "TRACK",
        ceiling,
        lining,
        lining,
        lining,
        light,
        floor_offset=_TRACK_OFFSET,
    )


def _portal(plan: Plan, yard: Sector) -> None:
    plan.add(
        Sector("MINE_TRACK", rectangle(-4, 122, 4, 132), 0, "TRACK", floor_offset=_TRACK_OFFSET),
        within=yard,
    )
    plan.add(Sector("MINE_PORTAL", rectangle(-8, 132, 8, 136), 16, "DECK", outside="BOARDS"), yard)
    plan.facings.append(Facing(Edge((-8, 132), (8, 132)), "PORTAL"))
    plan.add(_tunnel("MINE_MOUTH", rectangle(-4, 132, 4, 134), 23, "TIMBER"))
    # Drawn open: DEMO.INF shuts it at load, and its picture rides on the ceiling.
    plan.add(_tunnel("GATE", rectangle(-4, 134, 4, 135), 17, "TIMBER"))
    for edge in (Edge((-4, 134), (4, 134)), Edge((4, 135), (-4, 135))):
        plan.facings.append(Facing(edge, "GATE", base=_HEADROOM))


def _bay(plan: Plan, number: int, south: float, light: int) -> Sector:
    """A stretch of tunnel with a lamp, and the timber frame that ends it."""
    north = south + 8
    outline = rectangle(-4, south, 4, north)
    tunnel = plan.add(_tunnel(f"TUNNEL_{number}", outline, light, ceiling=11))
    frame = plan.add(
        _tunnel(
            f"PIT_PROP_{number}", rectangle(-4, north, 4, north + 1), light + 3, "TIMBER", ceiling=9
        )
    )
    frame.outside = "BEAM"
    for name, x in (("WEST", -4), ("EAST", 4)):
        outline = rectangle(x, south, x * 1.25, north)
        side = plan.add(
            Sector(
                f"TUNNEL_{number}_{name}",
                outline,
                0,
                "MINEDIRT",
                11,
                "MINEROCK",
                "MINEROCK",
                light=light,
            )
        )
        posts = (Edge((x, north), (x * 1.25, north)), Edge((x * 1.25, south), (x, south)))
        plan.facings += [Facing(post if x > 0 else post.reversed(), "TIMBER") for post in posts]
    hang(plan, side, Edge((5, south + 4), (5, south + 2)), "LAMP", 5)
    return tunnel


def _cavern(plan: Plan) -> None:
    def chamber(name: str, outline: Polygon, floor: float, surface: str, light: int) -> Sector:
        return Sector(
            name,
            outline,
            floor,
            surface,
            13,
            "MINEROCK",
            "GOLDSEAM",
            light=light,
            floor_offset=_TRACK_OFFSET,
        )

    lode = plan.add(
        chamber(
            "MOTHER_LODE",
            [
                (-4, 162),
                (-10, 165),
                (-13, 173),
                (-10, 183),
                (0, 188),
                (11, 183),
                (13, 171),
                (9, 164),
                (4, 162),
            ],
            0,
            "MINEDIRT",
            20,
        )
    )
    plan.add(chamber("LODE_TRACK", rectangle(-4, 162, 4, 170), 0, "TRACK", 20), within=lode)
    plan.add(chamber("EXIT", rectangle(-4, 170, 4, 178), 0, "TRACK", 20), within=lode)
    plan.add(
        chamber(
            "LODE_SHELF", [(-10, 183), (0, 188), (11, 183), (6, 180), (-5, 180)], 2, "MINEDIRT", 27
        ),
        within=lode,
    )
    for west in (-7.5, 6):
        plan.pillar(lode, rectangle(west, 176, west + 1.5, 177.5), "TIMBER")


def add_mine(plan: Plan, yard: Sector) -> None:
    _portal(plan, yard)
    _bay(plan, 1, 135, light=14)
    _bay(plan, 2, 144, light=20)
    last = _bay(plan, 3, 153, light=16)
    # Drawn open, like the gate, so the charge too hangs from its ceiling.
    fall = [(-4, 158), (-4, 161), (4, 161), (4, 159), (1, 157), (-1, 157)]
    plan.inset(last, "ROCKFALL", fall, outside="BOULDERS")
    hang(plan, last, Edge((-1, 157), (1, 157)), "CHARGE", last.ceiling + 2)
    _cavern(plan)
    add_shaft(plan)
