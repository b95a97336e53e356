"""The mine's hoist room, its lift, and the deep level where the blasting plunger is."""

from drafting.plan import Facing, Plan, Sector, SectorFlag, WallFlag
from drafting.shapes import Edge, Polygon, edges_of, octagon, rectangle
from town.buildings import hang

DEEP = -24


def _working(name: str, outline: Polygon, floor: float, headroom: float, light: int) -> Sector:
    return Sector(
        name, outline, floor, "MINEDIRT", floor + headroom, "MINEROCK", "MINEROCK", light=light
    )


def _hoist_room(plan: Plan) -> None:
    outline = [(-5, 144), (-5, 152), (-9, 159), (-21, 159), (-21, 141), (-9, 141)]
    room = plan.add(_working("HOIST_ROOM", outline, 0, 11, 18))
    room.floor_texture, room.ceiling_texture = "DECK", "BEAMS"
    plan.facings.append(Facing(Edge((-21, 141), (-21, 159)), "CRIBBING"))
    drum = plan.block(room, "HOIST_DRUM", octagon((-13, 156), 2.25), 9, "TIMBER", "ROPE")
    drum.wall_flags = WallFlag.MORPHS
    belt = rectangle(-14, 141, -12, 153.5)
    plan.inset(room, "HOIST_BELT", belt, ceiling=10.25, ceiling_texture="BELT", outside="WETWOOD")
    hang(plan, room, Edge((-21, 141.5), (-21, 145.5)), "LEVER.ATX", 3.25, 0xE2)
    hang(plan, room, Edge((-21, 155.5), (-21, 157.5)), "LAMP", 5)


def _cage(plan: Plan) -> None:
    cage = plan.add(Sector("CAGE", rectangle(-29, 146, -21, 154), 0.25, "FLOOR", 9, "LATTICE"))
    cage.inside, cage.light, cage.descent = "CRIBBING", 24, -DEEP
    # The shaft's lining stays where it is, and the lever rides with the floor.
    cage.wall_flags = WallFlag.ANCHORED
    for doorway in (Edge((-21, 146), (-21, 154)), Edge((-21, 154), (-29, 154))):
        plan.facings.append(Facing(doorway, "LATTICE"))
    hang(plan, cage, Edge((-29, 148), (-29, 152)), "HOIST.ATX", 3.25, 0xE1)


def _deep_level(plan: Plan) -> None:
    outline = [(-35, 154), (-42, 162), (-44, 178), (-38, 192), (-29, 196), (-21, 196), (-13, 191),
               (-9, 176), (-11, 161), (-15, 154)]  # fmt: skip
    cave = plan.add(_working("DEEP_LEVEL", outline, DEEP, 14, 16))
    cave.inside = cave.ceiling_texture = "DEEPROCK"
    plan.facings.append(Facing(Edge((-15, 154), (-35, 154)), "CRIBBING"))
    hang(plan, cave, Edge((-16, 154), (-20, 154)), "LEVER.ATX", DEEP + 3.25, 0xE3)
    hang(plan, cave, Edge((-31, 154), (-33, 154)), "LAMP", DEEP + 5)

    pool = [(-42, 162), (-44, 178), (-38, 192), (-36, 184), (-33, 172), (-36, 164)]
    plan.inset(cave, "SUMP", pool, floor=DEEP - 1, floor_texture="WATER", light=21)
    face = [(-29, 196), (-21, 196), (-19, 191), (-22, 187), (-28, 187), (-31, 191)]
    lamplit = plan.inset(cave, "ORE_FACE", face, light=25)
    hang(plan, lamplit, Edge((-27, 196), (-23, 196)), "PLUNGER.ATX", DEEP, 0xE4)
    plan.facings += [Facing(wall, "DEEPSEAM", DEEP + 2) for wall in edges_of(outline)[2:7]]

    belt = plan.block(cave, "ORE_BELT", rectangle(-32, 162, -28, 184), DEEP + 1, "ORE", "BEAM")
    belt.flags = SectorFlag.CURRENT_ON_FLOOR_ONLY
    rails = rectangle(-21, 160, -13, 185)
    track = plan.inset(cave, "CART_TRACK", rails, floor_texture="TRACK", floor_offset=(-13, 0))
    tub = rectangle(-19, 166, -15, 172)
    plan.block(track, "ORE_CART", tub, DEEP + 4, "CARTLOAD", "CART").wall_flags = WallFlag.MORPHS
    plan.wrap(tub, "CARTEND", DEEP)
    for side in (Edge((-19, 172), (-19, 166)), Edge((-15, 166), (-15, 172))):
        plan.facings.insert(0, Facing(side, "CART", DEEP))

    for number, south in enumerate((158, 185.5), 1):
        beam = rectangle(-34, south, -14, south + 1)
        plan.inset(cave, f"CROWN_{number}", beam, ceiling=DEEP + 11, ceiling_texture="TIMBER",
                   outside="BEAM")  # fmt: skip
        for west in (-35, -14):
            plan.pillar(cave, rectangle(west, south, west + 1, south + 1), "TIMBER")


def add_shaft(plan: Plan) -> None:
    _cage(plan)
    _hoist_room(plan)
    _deep_level(plan)
