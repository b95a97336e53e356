"""The whole station. The airlock leads north to the hub, its two wings and the lift."""

from art.noise import chance
from drafting.plan import Facing, Plan, Sector, SectorFlag, WallFlag
from drafting.rim import add_horizon, add_rim
from drafting.shapes import Edge, Lot, octagon, rectangle
from relay.parts import UPSTAIRS, crate, door, lamp, recess, room, sign
from relay.wings import add_cargo_bay, add_pump_room

PAD = (-24, -26)
HUB = (0, 42)
_CRATER = [(-56, 15), (-20, 15), (20, 15), (54, 15), (64, -14), (56, -48), (34, -72), (0, -80),
           (-34, -74), (-58, -50), (-66, -16)]  # fmt: skip
_CHUTE = rectangle(7, 49, 13, 55)


def _yard(plan: Plan) -> None:
    # A solid wall rises to the sky, so the yard's ceiling is the height of the gatehouse.
    yard = plan.add(Sector("YARD", _CRATER, 0, "SNOW", 28, inside="HULL"))
    yard.cutouts.append(rectangle(-16, 0, 16, 15))
    plan.facings.append(Facing(Edge((-16, 0), (16, 0)), "FRONT"))
    for name, west in (("WEST", -48), ("EAST", 16)):
        plan.block(yard, f"{name}_ROOF", rectangle(west, 5, west + 32, 15), 13, "PLATE", "WING")
    walkway = plan.block(yard, "WALKWAY", rectangle(-4, -64, 4, 0), 0.25, "WALKWAY", "HAZARD")
    walkway.floor_offset = (4, 0)
    apron = plan.block(yard, "APRON", octagon(PAD, 15), 0.75, "PLATE", "HAZARD")
    beacon = plan.block(apron, "BEACON", octagon(PAD, 12.5), 0.75, "HAZARD", "HAZARD")
    plan.block(beacon, "PAD", octagon(PAD, 11), 0.75, "GRATING", "HAZARD").ceiling = 400
    pond = [(14, -30), (22, -20), (38, -18), (47, -30), (40, -46), (22, -44)]
    plan.block(yard, "POND", pond, -0.5, "ICE", "GLACIER").flags = SectorFlag.ICE
    crate(plan, yard, "YARD_CRATE", rectangle(22, -7, 30, 1))
    crate(plan, yard, "YARD_BOX", rectangle(16, -8, 20, -4), 4)

    bases = (19, 20, 19, 9, 6, 7, 5, 7, 6, 8, 12)
    heights = [(h, h + 2 + 4 * chance(i, 1), h + 4) for i, h in enumerate(bases)]
    world = rectangle(-130, -140, 130, 110)
    for stretch in add_rim(plan, _CRATER, heights, (0, -28), world, "SNOW", "GLACIER"):
        for tier in stretch:
            tier.ceiling = yard.ceiling  # which keeps them clear of the tower above


def _airlock(plan: Plan) -> None:
    door(plan, "OUTER_DOOR", Lot((-4, 0), 0), "SPLIT")
    outline = [(-4, 3), (-7, 6), (-7, 16), (-4, 19), (4, 19), (7, 16), (7, 6), (4, 3)]
    airlock = plan.add(room("AIRLOCK", outline, 0, 11))
    lamp(plan, airlock, "AIRLOCK_LAMP", rectangle(-2, 6, 2, 16)).floor_texture = "GRATING"
    door(plan, "INNER_DOOR", Lot((-4, 19), 0), "DOOR")


def _hub(plan: Plan) -> None:
    outline = [(-8, 22), (-20, 34), (-20, 50), (-8, 62), (8, 62), (20, 50), (20, 34), (8, 22)]
    hub = plan.add(room("HUB", outline, 0, 22, "HUBWALL"))
    table = plan.block(hub, "TURNTABLE", octagon(HUB, 9), 0.5, "GRATING", "HAZARD")
    table.light, table.switched_light = 24, 30
    core = plan.block(table, "CORE", octagon(HUB, 5), 2.5, "PLATE", "JAMB")
    core.ceiling, core.ceiling_texture = 17, "PLATE"
    table.wall_flags = WallFlag.MORPHS
    plan.pillar(core, octagon(HUB, 3), "PLASMA", WallFlag.MID_SCROLLS)
    # Larger than the chute, so that their walls are not taken for an adjoin.
    landing = rectangle(6.75, 48.75, 13.25, 55.25)
    plan.inset(hub, "UNDER_CHUTE", landing, ceiling_texture="DARK", floor_texture="HAZARD")
    sign(plan, hub, (-20, 38), (-20, 46), "CARGO", 9)
    sign(plan, hub, (20, 46), (20, 38), "PUMPS", 9)
    sign(plan, hub, (-4, 62), (4, 62), "TOWER", 9)
    sign(plan, hub, (4, 22), (-4, 22), "WAYOUT", 9)
    door(plan, "CARGO_DOOR", Lot((-20, 38), 270), "DOOR").flags = SectorFlag.DOOR
    door(plan, "RED_DOOR", Lot((20, 46), 90), "REDDOOR")
    door(plan, "BLAST_DOOR", Lot((-4, 62), 0), "BLAST")


def _lift(plan: Plan) -> None:
    """Wall 0 of each of these three is the lift's doorway. The script changes which two adjoin."""
    plan.add(recess("LOWER_LANDING", [(-4, 68), (4, 68), (4, 65), (-4, 65)], 0, 10))
    plan.add(recess("UPPER_LANDING", [(-4, 68), (4, 68), (4, 60), (-4, 60)], UPSTAIRS, 10))
    lift = plan.add(recess("LIFT", [(4, 68), (-4, 68), (-4, 76), (4, 76)], 0, 10))
    lift.inside, lift.floor_texture, lift.ceiling_texture = "WALL", "GRATING", "LAMP"
    sign(plan, lift, (-2, 76), (2, 76), "SWITCH", 3.5)


def _terrace(plan: Plan) -> None:
    """An outdoors of its own, since one wall cannot adjoin both the airlock and a roof."""
    outline = rectangle(-18, 7, 18, 27)
    terrace = plan.add(Sector("TERRACE", outline, UPSTAIRS, "PLATE", UPSTAIRS + 16, inside="HULL"))
    add_horizon(plan, "VIEW", rectangle(-26, -1, 26, 27), outline, UPSTAIRS - 2, "HULL")
    for name, parapet in (
        ("WEST", (-18, 8, -17, 27)),
        ("SOUTH", (-18, 7, 18, 8)),
        ("EAST", (17, 8, 18, 27)),
    ):
        wall = plan.block(
            terrace, f"PARAPET_{name}", rectangle(*parapet), UPSTAIRS + 3, "HAZARD", "WING"
        )
        wall.wall_flags = WallFlag.BLOCKS_WALKING
    leaf = rectangle(-4, 26.3, 4, 26.9)
    plan.block(terrace, "HATCH", leaf, UPSTAIRS + 8, "PLATE", "JAMB").wall_flags = WallFlag.MORPHS
    plan.wrap(leaf, "HATCH", UPSTAIRS)


def _control_room(plan: Plan) -> None:
    control = plan.add(room("CONTROL", rectangle(-16, 28, 16, 60), UPSTAIRS, 13))
    plan.add(recess("HATCHWAY", rectangle(-3.5, 27, 3.5, 28), UPSTAIRS, 7.5))
    for name, west in (("WEST", -15), ("EAST", 6)):
        plan.add(recess(f"WINDOW_{name}", rectangle(west, 27, west + 9, 28), UPSTAIRS + 4, 7))
        desk = rectangle(west, 28, west + 9, 31)
        plan.block(control, f"DESK_{name}", desk, UPSTAIRS + 3, "KEYS", "CONSOLE")
    table = lamp(plan, control, "CHART_TABLE", octagon((0, 42), 4))
    table.floor, table.floor_texture, table.outside = UPSTAIRS + 2.5, "KEYS", "CONSOLE"
    kerb = plan.inset(control, "CHUTE_KERB", rectangle(6, 48, 14, 56), floor_texture="HAZARD")
    kerb.outside = "JAMB"
    plan.inset(kerb, "CHUTE", _CHUTE, floor=14, floor_texture="DARK", light=8, switched_light=8)
    sign(plan, control, (16, 46), (16, 38), "SCOPE", UPSTAIRS + 4.5)
    sign(plan, control, (16, 56), (16, 48), "WAYOUT", UPSTAIRS + 6)
    sign(plan, control, (-16, 38), (-16, 46), "TAPES", UPSTAIRS + 9)
    door(plan, "ARCHIVE_DOOR", Lot((-16, 38), 270), "DOOR", UPSTAIRS)
    plan.add(room("ARCHIVE", rectangle(-31, 34, -19, 50), UPSTAIRS, 10, "REELS"))


def station() -> Plan:
    plan = Plan()
    for part in (
        _yard,
        _airlock,
        _hub,
        add_cargo_bay,
        add_pump_room,
        _lift,
        _control_room,
        _terrace,
    ):
        part(plan)
    # Closed cells, for the script to keep time with.
    for place, name in enumerate(("POWER", "complete", "LAUNCH")):
        plan.add(room(name, rectangle(10 + 3 * place, 72, 12 + 3 * place, 74), 0, 8))
    return plan
