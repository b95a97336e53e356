"""The mine: a locked gate, a timbered tunnel under the cliff, and the gold at its end."""

from town.plan import Decal, Facing, Plan, Sector, WallFlag
from town.shapes import Edge, Polygon, rectangle

_TRACK_OFFSET = (4, 0)  # centres the rails on X = 0
_HEADROOM = 10


def _tunnel(name: str, outline: Polygon, light: int, lining: str = "MINEROCK",
            ceiling: float = _HEADROOM) -> Sector:
    return Sector(name, outline, 0, "TRACK", ceiling, lining, lining, lining, light,
                  floor_offset=_TRACK_OFFSET)


def _portal(plan: Plan, yard: Sector) -> None:
    plan.add(Sector("MINE_TRACK", rectangle(-4, 122, 4, 132), 0, "TRACK",
                    floor_offset=_TRACK_OFFSET), within=yard)
    plan.add(Sector("MINE_PORTAL", rectangle(-8, 132, 8, 136), 16, "DECK", outside="BOARDS"), yard)
    plan.facings.append(Facing(Edge((-8, 132), (8, 132)), "PORTAL"))
    plan.add(_tunnel("MINE_MOUTH", rectangle(-4, 132, 4, 134), 27, "TIMBER"))
    # Drawn open: DEMO.INF shuts it at load, and its picture rides on the ceiling.
    plan.add(_tunnel("GATE", rectangle(-4, 134, 4, 135), 22, "TIMBER"))
    for edge in (Edge((-4, 134), (4, 134)), Edge((4, 135), (-4, 135))):
        plan.facings.append(Facing(edge, "GATE", base=_HEADROOM))


def add_mine(plan: Plan, yard: Sector) -> None:
    _portal(plan, yard)
    for bay, (south, light) in enumerate(((135, 19), (144, 25), (153, 18)), 1):
        middle = plan.add(_tunnel(f"TUNNEL_{bay}", rectangle(-4, south, 4, south + 8), light,
                                  ceiling=11))
        for side, x in (("WEST", -4), ("EAST", 4)):
            outline = rectangle(x, south, x * 1.25, south + 8)
            verge = plan.add(Sector(f"TUNNEL_{bay}_{side}", outline, 0, "STREET", 10, "MINEROCK",
                                    "MINEROCK", light=light))
        if bay == 2:
            plan.decals.append(Decal(verge, Edge((5, south + 5), (5, south + 3)), "LAMP", 5,
                                     WallFlag.OVERLAY_UNSHADED))
        plan.add(_tunnel(f"PIT_PROP_{bay}", rectangle(-4, south + 8, 4, south + 9), middle.light,
                         "TIMBER", ceiling=9))
    cavern: Polygon = [(-4, 162), (-10, 165), (-13, 173), (-8, 181), (1, 184), (10, 180),
                       (13, 171), (9, 164), (4, 162)]
    lode = plan.add(Sector("MOTHER_LODE", cavern, 0, "SCREE", 13, "MINEROCK", "GOLDSEAM", light=26))
    plan.add(Sector("EXIT", rectangle(-4, 168, 4, 178), 0, "TRACK", 13, "MINEROCK", light=26,
                    floor_offset=_TRACK_OFFSET), within=lode)
    plan.add(Sector("LODE_TRACK", rectangle(-4, 162, 4, 168), 0, "TRACK", 13, "MINEROCK", light=26,
                    floor_offset=_TRACK_OFFSET), within=lode)
