"""The bank: a hall with a teller's counter, and a vault with three dials."""

from drafting.plan import Decal, Facing, Plan, Sector, WallFlag
from drafting.shapes import Lot
from town import fronts
from town.buildings import BOARDWALK, breakable_window, front_door, hang, shop

LOT = Lot((-21, 62), 270)
_BACK = 19  # of the hall


def _counter(plan: Plan, hall: Sector) -> None:
    top = plan.block(hall, "TELLER", LOT.area(19, 3, 23, 15), 4.5, "TIMBER", "COUNTER")
    behind = plan.inset(top, "TELLER_DESK", LOT.area(20, 3.5, 23, 14.5), floor_texture="BAIZE")
    corners = [(23, 3.5), (20, 3.5), (20, 14.5), (23, 14.5)]
    for left, right in zip(corners, corners[1:]):
        plan.fence(behind, top, LOT.edge(left, right), "GRILLE")


def _vault(plan: Plan, hall: Sector) -> None:
    def steel(
        name: str, left: float, front: float, right: float, back: float, head: float
    ) -> Sector:
        outline = LOT.area(left, front, right, back)
        return plan.add(Sector(name, outline, BOARDWALK, "STEEL", head, "STEEL", "STEEL", light=24))

    steel("VAULT_DOORWAY", 11.5, _BACK, 18.5, _BACK + 2, 8.5)
    vault = steel("VAULT", 8, _BACK + 2, 22, 31, 11)
    vault.inside, vault.floor_texture = "DEPOSITS", "TILES"
    plan.block(vault, "VAULT_SHELF", LOT.area(8, 28.5, 22, 31), 3, "BAIZE", "STEEL")

    front, back = _BACK - 1.1, _BACK - 0.1
    door = plan.block(hall, "VAULT_DOOR", LOT.area(11, front, 19, back), 9, "STEEL", "STEEL")
    door.wall_flags = WallFlag.MORPHS
    for edge in (LOT.edge((11, front), (19, front)), LOT.edge((19, back), (11, back))):
        plan.facings.append(Facing(edge, "VAULT", BOARDWALK))

    for dial in range(3):
        left = 1.5 + 3 * dial
        hang(plan, hall, LOT.edge((left, _BACK), (left + 3, _BACK)), "DIAL.ATX", 4, 0xD1 + dial)
    # Closed cells in the thickness of the wall, for the script to count with.
    for place, name in enumerate(("TUMBLER_1", "TUMBLER_2", "TUMBLER_3", "VAULT_LOCK")):
        steel(name, 2, 21 + 2 * place, 3, 22 + 2 * place, 2).light = 0


def add_bank(plan: Plan, ground: Sector) -> None:
    shop(plan, ground, "BANK", LOT, fronts.BANK, "BRICK", "SLATES", depth=32)
    plan.decals.append(Decal(ground, LOT.edge((24, 5), (24, 21)), "WINDOWS", 13))
    outline = LOT.area(1, 1, 23, _BACK)
    hall = plan.add(
        Sector("BANK_HALL", outline, BOARDWALK, "TILES", 14, "TIN", "BANKWALL", light=24)
    )
    front_door(plan, LOT, hall, "BANK", "BANKDOOR")
    breakable_window(plan, LOT, hall, "BANK_WINDOW_LEFT", 2)
    breakable_window(plan, LOT, hall, "BANK_WINDOW_RIGHT", 16)
    _counter(plan, hall)
    _vault(plan, hall)
    plan.decals.append(Decal(hall, LOT.edge((1, 6), (1, 14)), "PAINTING", 5.5))
    for edge in (LOT.edge((1, 15.5), (1, 17.5)), LOT.edge((20, _BACK), (22, _BACK))):
        hang(plan, hall, edge, "LAMP", 6.5)
