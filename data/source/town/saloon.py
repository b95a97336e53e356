"""The saloon: a bar room, a lift to its gallery, and a balcony over the street."""

from drafting.plan import FENCED, Decal, Facing, Plan, Screen, Sector, WallFlag
from drafting.shapes import Lot, Polygon, octagon
from town import fronts
from town.buildings import (
    BOARDWALK,
    DOOR_HEAD,
    PORCH_CEILING,
    PORCH_DEPTH,
    breakable_window,
    false_fronted,
    hang,
    opening,
)

LOT = Lot((21, 56), 90)
UPSTAIRS = 12
CEILING = 22


def _room(
    name: str,
    outline: Polygon,
    floor: float = BOARDWALK,
    ceiling: float = CEILING,
    *,
    light: int = 22,
    surface: str = "FLOOR",
    outside: str | None = None,
) -> Sector:
    return Sector(name, outline, floor, surface, ceiling, "BEAMS", "PARLOUR", outside, light)


def _balcony(plan: Plan) -> None:
    """Railings stand back from the drop, because a double adjoin's MID is its solid band."""
    ledge = plan.add(
        Sector("BALCONY_LEDGE", LOT.area(0, -PORCH_DEPTH, 32, 0), UPSTAIRS, "TRIM", outside="TRIM")
    )
    front = 0.5 - PORCH_DEPTH
    balcony = plan.add(Sector("BALCONY", LOT.area(0.5, front, 31.5, 0), UPSTAIRS, "DECK"), ledge)
    corners = [(31.5, 0.0), (31.5, front), (0.5, front), (0.5, 0.0)]
    for left, right in zip(corners, corners[1:]):
        plan.fence(balcony, ledge, LOT.edge(left, right), "RAILING")
    opening(plan, LOT, "BALCONY_DOORWAY", 13, 19, UPSTAIRS, 20)


def _batwing_doors(plan: Plan, lobby: Sector) -> None:
    opening(plan, LOT, "SALOON_DOORWAY", 12, 20, BOARDWALK, DOOR_HEAD)
    for side, hinge, tip in (("LEFT", 12, 15.98), ("RIGHT", 20, 16.02)):
        outline = [LOT.at(hinge, 1.2), LOT.at(tip, 1.2), LOT.at(tip, 1.3), LOT.at(hinge, 1.3)]
        leaf = plan.add(
            _room(f"DOOR_{side}", outline, ceiling=lobby.ceiling, light=lobby.light), within=lobby
        )
        leaf.wall_flags = WallFlag.MORPHS
        is_left = side == "LEFT"
        low, high = sorted((hinge, tip))
        for edge, hinged_on_left in (
            (LOT.edge((low, 1.2), (high, 1.2)), is_left),
            (LOT.edge((high, 1.3), (low, 1.3)), not is_left),
        ):
            flags = FENCED if hinged_on_left else FENCED | WallFlag.MIRRORED
            plan.screens.append(Screen(lobby, edge, "BATWING", flags, raised=1.75))


def _gallery_and_lift(plan: Plan, bar_room: Sector) -> None:
    gallery = plan.add(_room("GALLERY", LOT.area(1, 1, 31, 8), UPSTAIRS, outside="TIMBER"))
    ledge = plan.add(
        _room(
            "GALLERY_LEDGE", LOT.area(8, 7.5, 31, 8), UPSTAIRS, surface="TIMBER", outside="TIMBER"
        ),
        within=gallery,
    )
    plan.fence(gallery, ledge, LOT.edge((8, 7.5), (31, 7.5)), "RAILING")
    lift = plan.add(
        _room("LIFT", LOT.area(1, 8, 8, 15), BOARDWALK + 0.25, surface="DECK", outside="BOARDS"),
        within=bar_room,
    )
    for sector, back, wall_id in ((lift, 9.5, 0xA1), (gallery, 3, 0xA2)):
        edge = LOT.edge((1, back), (1, back + 4))
        hang(plan, sector, edge, "LEVER.ATX", sector.floor + 3.25, wall_id)


def _furniture(plan: Plan, bar_room: Sector) -> None:
    plan.add(
        _room("COUNTER", LOT.area(6, 26, 26, 28.5), 4.5, surface="TIMBER", outside="COUNTER"),
        within=bar_room,
    )
    plan.add(
        _room("PIANO", LOT.area(28.5, 12, 31, 20), 7, surface="TIMBER", outside="TIMBER"),
        within=bar_room,
    )
    plan.facings.append(Facing(LOT.edge((28.5, 20), (28.5, 12)), "PIANO", BOARDWALK))
    for number, centre in enumerate((LOT.at(22.5, 14), LOT.at(7, 20.5)), 1):
        top = octagon(centre, 2.6)
        plan.add(_room(f"TABLE_{number}", top, 4.1, surface="BAIZE", outside="TIMBER"), bar_room)
        plan.add(
            Sector(
                f"UNDER_TABLE_{number}",
                top,
                BOARDWALK,
                "FLOOR",
                3.7,
                "TIMBER",
                "TIMBER",
                light=13,
                cutouts=[octagon(centre, 0.5)],
            )
        )

    plan.decals.append(Decal(bar_room, LOT.edge((8, 33), (24, 33)), "BACKBAR", BOARDWALK))
    plan.decals.append(Decal(bar_room, LOT.edge((1, 18), (1, 26)), "PAINTING", 5.5))
    plan.decals.append(Decal(bar_room, LOT.edge((31, 20), (31, 12)), "PAINTING", 16))
    for side, corner, step in (("LEFT", 1, 1), ("RIGHT", 31, -1)):
        outline = [
            LOT.at(corner, 33),
            LOT.at(corner + 6 * step, 33),
            LOT.at(corner + 4 * step, 30),
            LOT.at(corner, 29),
        ]
        pool = plan.add(_room(f"LAMPLIGHT_{side}", outline, light=27), within=bar_room)
        left = corner + 3 * step - 1
        hang(plan, pool, LOT.edge((left, 33), (left + 2, 33)), "LAMP", 6.5)


def add_saloon(plan: Plan, ground: Sector) -> None:
    false_fronted(plan, ground, "SALOON", LOT, fronts.SALOON, 34, "SIDERED")
    plan.decals.append(Decal(ground, LOT.edge((32, 1), (32, 33)), "ADVERT.ATX", 0))
    lobby = plan.add(_room("LOBBY", LOT.area(1, 1, 31, 8), ceiling=PORCH_CEILING, light=20))
    bar_room = plan.add(_room("BAR_ROOM", LOT.area(1, 8, 31, 33)))
    _balcony(plan)
    _batwing_doors(plan, lobby)
    breakable_window(plan, LOT, lobby, "WINDOW_LEFT", 3, 0xB1)
    breakable_window(plan, LOT, lobby, "WINDOW_RIGHT", 23, 0xB2)
    _gallery_and_lift(plan, bar_room)
    _furniture(plan, bar_room)
