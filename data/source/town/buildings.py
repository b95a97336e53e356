"""The parts that the buildings share, and those that are only seen from outside."""

from town import fronts
from town.fronts import FalseFront, Gable
from town.plan import Decal, Facing, Plan, Sector, Slope
from town.shapes import Lot, edges_of

BOARDWALK = 1
PORCH_CEILING = 10.5
PORCH_DEPTH = 7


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


def _side_windows(plan: Plan, ground: Sector, lot: Lot, width: float) -> None:
    for edge in (lot.edge((0, 21), (0, 5)), lot.edge((width, 5), (width, 21))):
        plan.decals.append(Decal(ground, edge, "WINDOWS", 4))


def _shop(
    plan: Plan, ground: Sector, name: str, lot: Lot, front: FalseFront, siding: str, awning: str
) -> None:
    false_fronted(plan, ground, name, lot, front, 26, siding)
    _side_windows(plan, ground, lot, front.width)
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
    _shop(plan, ground, "SHERIFF", Lot((21, 6), 90), fronts.SHERIFF, "STONE", "SHINGLES")
    _shop(plan, ground, "ASSAY", Lot((21, 86), 90), fronts.ASSAY, "SIDEGOLD", "SHINGLES")
    _shop(plan, ground, "STORE", Lot((-21, 28), 270), fronts.STORE, "SIDETEAL", "SHINGLES")
    _shop(plan, ground, "BANK", Lot((-21, 62), 270), fronts.BANK, "BRICK", "SLATES")
    _gabled(plan, ground, "LIVERY", Lot((-21, -10), 270), fronts.LIVERY, "SIDEBARN", "SHINGLES")
    _chapel(plan, ground, Lot((12, -38), 180))
