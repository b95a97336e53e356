"""The parts that the buildings share, and those that are only seen from outside."""

from drafting.plan import Decal, Facing, Plan, Screen, Sector, SectorFlag, Slope, WallFlag
from drafting.shapes import Edge, Lot, edges_of
from town import fronts
from town.fronts import FalseFront, Gable

BOARDWALK = 1
PORCH_CEILING = 10.5
PORCH_DEPTH = 7
DOOR_HEAD = 9.5


def pitched_roof(
    plan: Plan,
    name: str,
    lot: Lot,
    gable: Gable,
    front: float,
    back: float,
    siding: str,
    covering: str = "SHINGLES",
) -> None:
    for side, eave in (("LEFT", 0.0), ("RIGHT", gable.width)):
        slope = Slope(lot.edge((eave, front), (eave, back)), gable.pitch)
        outline = lot.area(eave, front, gable.width / 2, back)
        plan.add(
            Sector(
                f"{name}_ROOF_{side}",
                outline,
                gable.eaves,
                covering,
                inside=siding,
                outside=siding,
                slope=slope,
            )
        )


def false_fronted(
    plan: Plan, ground: Sector, name: str, lot: Lot, front: FalseFront, depth: float, siding: str
) -> None:
    """A building and its boardwalk. What covers the boardwalk is the caller's to add."""
    ground.cutouts.append(lot.area(0, -PORCH_DEPTH, front.width, depth))
    plan.facings.append(Facing(lot.edge((0, 0), (front.width, 0)), name))
    for side, step in zip(("LEFT", "PEAK", "RIGHT"), front.steps()):
        outline = lot.area(step.left, 0, step.right, 1)
        plan.add(Sector(f"{name}_FRONT_{side}", outline, step.height, "TRIM", outside=siding))
    pitched_roof(plan, name, lot, Gable(front.width, front.shoulder - 5, 0.45), 1, depth, siding)

    porch = plan.add(
        Sector(
            f"{name}_PORCH",
            lot.area(0, -PORCH_DEPTH, front.width, 0),
            BOARDWALK,
            "DECK",
            PORCH_CEILING,
            "DECK",
            "TRIM",
            "TIMBER",
            light=21,
        )
    )
    for share in (0, 0.3, 0.7, 1):
        left = 0.3 + share * (front.width - 1.2)
        porch.cutouts.append(lot.area(left, 0.3 - PORCH_DEPTH, left + 0.6, 0.9 - PORCH_DEPTH))


def opening(
    plan: Plan, lot: Lot, name: str, left: float, right: float, sill: float, head: float
) -> Sector:
    """A hole through a building's front wall."""
    outline = lot.area(left, 0, right, 1)
    return plan.add(Sector(name, outline, sill, "TIMBER", head, "TIMBER", "TIMBER", light=22))


def breakable_window(
    plan: Plan, lot: Lot, room: Sector, name: str, left: float, wall_id: int | None = None
) -> None:
    glass = WallFlag.TINTED | WallFlag.BREAKABLE
    window = opening(plan, lot, name, left, left + 6, 3.5, DOOR_HEAD)
    pane = lot.edge((left, 1), (left + 6, 1))
    plan.screens.append(Screen(window, pane, "PANE.ATX", glass, wall_id=wall_id))
    plan.screens.append(Screen(room, pane.reversed(), "PANE.ATX", glass))


def front_door(plan: Plan, lot: Lot, room: Sector, name: str, texture: str) -> None:
    """In the middle of a front 24 wide. A flag door turns about its first vertex."""
    left, right = 9.5, 14.5
    opening(plan, lot, f"{name}_DOORWAY", left, right, BOARDWALK, DOOR_HEAD)
    outline = lot.area(left, 1.1, right, 1.4)
    plan.block(room, f"{name}_DOOR", outline, DOOR_HEAD, "TIMBER", "TIMBER").flags = SectorFlag.DOOR
    plan.facings += [
        Facing(lot.edge((left, 1.1), (right, 1.1)), texture, BOARDWALK),
        Facing(lot.edge((right, 1.4), (left, 1.4)), texture, BOARDWALK),
    ]


def hang(
    plan: Plan, room: Sector, edge: Edge, texture: str, bottom: float, wall_id: int | None = None
) -> None:
    """Something on a wall that must show in any light: a lamp, or a thing to use."""
    plan.decals.append(Decal(room, edge, texture, bottom, WallFlag.OVERLAY_UNSHADED, wall_id))


def _side_windows(plan: Plan, ground: Sector, lot: Lot, width: float) -> None:
    for edge in (lot.edge((0, 21), (0, 5)), lot.edge((width, 5), (width, 21))):
        plan.decals.append(Decal(ground, edge, "WINDOWS", 4))


def shop(
    plan: Plan,
    ground: Sector,
    name: str,
    lot: Lot,
    front: FalseFront,
    siding: str,
    awning: str = "SHINGLES",
    depth: float = 26,
) -> None:
    false_fronted(plan, ground, name, lot, front, depth, siding)
    slope = Slope(lot.edge((0, -PORCH_DEPTH), (front.width, -PORCH_DEPTH)), 0.26)
    plan.add(
        Sector(
            f"{name}_AWNING",
            lot.area(0, -PORCH_DEPTH, front.width, 0),
            PORCH_CEILING + 0.5,
            awning,
            outside="TIMBER",
            slope=slope,
        )
    )


def _gabled(
    plan: Plan, ground: Sector, name: str, lot: Lot, gable: Gable, siding: str, covering: str
) -> None:
    depth = 26
    ground.cutouts.append(lot.area(0, 0, gable.width, depth))
    plan.facings.append(Facing(lot.edge((0, 0), (gable.width, 0)), name))
    pitched_roof(plan, name, lot, gable, 0, depth, siding, covering)
    _side_windows(plan, ground, lot, gable.width)


def _chapel(plan: Plan, ground: Sector, lot: Lot) -> None:
    _gabled(plan, ground, "CHAPEL", lot, fronts.CHAPEL, "SIDEPALE", "SLATES")
    tower = lot.area(8, -8, 16, 0)
    ground.cutouts.append(tower)
    for side, edge in enumerate(edges_of(tower)):
        plan.facings.append(Facing(edge.reversed(), "STEEPLE"))
        plan.add(
            Sector(
                f"SPIRE_{side + 1}",
                [*edge, lot.at(12, -4)],
                32,
                "SLATES",
                outside="SIDEPALE",
                slope=Slope(edge, 2.75),
            )
        )
    for step in (1, 2, 3):
        outline = lot.area(8, 1.5 * step - 14, 16, 1.5 * step - 12.5)
        landing = plan.add(
            Sector(f"CHAPEL_STEP_{step}", outline, 0.75 * step, "DECK", outside="TIMBER"),
            within=ground,
        )
    plan.decals.append(Decal(landing, lot.edge((8, -8), (16, -8)), "CHAPDOOR", landing.floor))


def add_buildings(plan: Plan, ground: Sector) -> None:
    assay, store = Lot((21, 86), 90), Lot((-21, 28), 270)
    shop(plan, ground, "ASSAY", assay, fronts.ASSAY, "SIDEGOLD")
    _side_windows(plan, ground, assay, fronts.ASSAY.width)
    shop(plan, ground, "STORE", store, fronts.STORE, "SIDETEAL")
    plan.decals.append(Decal(ground, store.edge((0, 18), (0, 2)), "MINER.ATX", 5))
    _gabled(plan, ground, "LIVERY", Lot((-21, -10), 270), fronts.LIVERY, "SIDEBARN", "SHINGLES")
    _chapel(plan, ground, Lot((12, -38), 180))
