"""The cargo bay, which has the red key, and the pump room, which has the main switch."""

from drafting.plan import Plan, Sector, SectorFlag, WallFlag
from drafting.shapes import Lot, octagon, rectangle
from relay.parts import crate, door, lamp, room, sign, switch

LEDGE = 11


def _trench(plan: Plan, bay: Sector) -> None:
    trench = plan.block(bay, "TRENCH", rectangle(-62, 24, -40, 60), -10, "GRATING", "PIPES")
    trench.light, trench.switched_light = 14, 21
    ferry = plan.block(trench, "FERRY", rectangle(-48.1, 38, -40.1, 46), 0, "HAZARD", "HAZARD")
    ferry.wall_flags = WallFlag.MORPHS
    ferry.light, ferry.switched_light = 24, 30
    plan.block(trench, "RESCUE_LIFT", rectangle(-47, 24, -40, 31), -9.5, "HAZARD", "PIPES")


def add_cargo_bay(plan: Plan) -> None:
    bay = plan.add(room("CARGO_BAY", rectangle(-78, 24, -23, 60), 0, 22, "BAYWALL"))
    bay.outside, bay.light = "PIPES", 20
    belt = plan.block(bay, "CONVEYOR", rectangle(-38, 24, -33, 60), 0.5, "BELT", "HAZARD")
    belt.ceiling, belt.ceiling_texture = 20.5, "BELT"
    crate(plan, bay, "CRATE_1", rectangle(-32, 51, -24, 59))
    crate(plan, bay, "CRATE_2", rectangle(-32, 25, -24, 33))
    crate(plan, bay, "CRATE_3", rectangle(-32, 33.5, -28, 37.5), 4)
    crate(plan, bay, "CRATE_4", rectangle(-77.5, 25, -69.5, 33))
    _trench(plan, bay)
    lamp(plan, bay, "CARGO_LAMP", rectangle(-70, 35, -64, 42))

    plan.block(bay, "LEDGE_LIFT", rectangle(-78, 42, -71, 50), LEDGE, "HAZARD", "PIPES")
    ledge = plan.block(bay, "LEDGE", rectangle(-78, 50, -62, 60), LEDGE, "FLOOR", "HULL")
    pad = lamp(plan, ledge, "TELEPORTER", rectangle(-67, 55, -62.5, 59.5))
    pad.floor, pad.floor_texture = LEDGE + 0.5, "COOLANT"
    sign(plan, bay, (-78, 34), (-78, 42), "CARGO", 12)

    door(plan, "WEAK_WALL", Lot((-62, 24), 180), "CRACKED").flags = SectorFlag.EXPLODES
    plan.add(room("HIDEAWAY", rectangle(-72, 11, -58, 21), 0, 9, "PIPES")).flags = SectorFlag.SECRET


def _channel(plan: Plan, hall: Sector) -> None:
    channel = plan.block(hall, "CHANNEL", rectangle(38, 26, 56, 58), -4, "SLUSH", "PIPES")
    channel.depth = 2
    span = rectangle(44, 34, 50, 50)
    bridge = plan.inset(channel, "BRIDGE", span, floor=0, floor_texture="GRATING", depth=0)
    bridge.outside, bridge.wall_flags = "PIPES", WallFlag.MORPHS
    plan.inset(channel, "STEP", rectangle(38, 26, 42, 31), floor=-3, floor_texture="PLATE", depth=0)


def add_pump_room(plan: Plan) -> None:
    hall = plan.add(room("PUMP_ROOM", rectangle(23, 26, 74, 58), 0, 16, "PUMPWALL"))
    hall.outside = "PIPES"
    _channel(plan, hall)
    lamp(plan, hall, "PUMP_LAMP_WEST", rectangle(27, 38, 35, 46))
    lamp(plan, hall, "PUMP_LAMP_EAST", rectangle(59, 38, 67, 46))
    switch(plan, "BRIDGE_SWITCH", Lot((30, 58), 0), "SWITCH")

    for number, z in enumerate((31, 53), 1):
        housing = plan.block(hall, f"PUMP_{number}", octagon((63, z), 4.4), 3.5, "PLATE", "PAINT")
        piston = plan.block(
            housing, f"PISTON_{number}", octagon((63, z), 2.75), 7, "PLATE", "PISTON"
        )
        plan.wrap(piston.outline, "PISTON", flags=WallFlag.ANCHORED)
    ram = plan.block(hall, "RAM", rectangle(25, 27, 29, 31), 4, "PLATE", "BOX")
    ram.wall_flags = WallFlag.MORPHS
    plan.wrap(ram.outline, "BOX")

    switch(plan, "MAIN_SWITCH", Lot((74, 44), 90), "BREAKER")
    cover = plan.block(hall, "SWITCH_COVER", rectangle(73.2, 38, 73.8, 46), 8, "PLATE", "JAMB")
    cover.wall_flags = WallFlag.MORPHS
    plan.wrap(cover.outline, "COVER")
    # Flagged walls brighten and dim with the pumps.
    hall.wall_flags = WallFlag.LIGHT_CHANGES
