"""The tiers of cliff that close a level in, and the horizon beyond them."""

from collections.abc import Sequence

from art.noise import jitter
from drafting.plan import Facing, Plan, Sector, SectorFlag, WallFlag
from drafting.shapes import Point, Polygon, edges_of, scaled

Tiers = tuple[float, float, float]  # heights, from the nearest


def add_horizon(
    plan: Plan, name: str, outline: Polygon, land: Polygon, floor: float, face: str
) -> None:
    flags = SectorFlag.PIT | SectorFlag.NO_WALLS
    plan.add(Sector(name, outline, floor, "SKY", inside=face, flags=flags, cutouts=[land]))


def add_rim(
    plan: Plan,
    corners: Polygon,
    heights: Sequence[Tiers],
    centre: Point,
    world: Polygon,
    surface: str,
    face: str,
) -> list[list[Sector]]:
    """Returns the tiers of each stretch, which runs from its corner to the next."""
    rings = [
        [
            scaled(corner, centre, scale + (0.04 * jitter(i, tier) if tier else 0))
            for i, corner in enumerate(corners)
        ]
        for tier, scale in enumerate((1, 1.1, 1.22, 1.5))
    ]
    stretches: list[list[Sector]] = [[] for _ in corners]
    for tier, name in enumerate(("CLIFF", "TERRACE", "PLATEAU")):
        inner, outer = rings[tier : tier + 2]
        for i, stretch in enumerate(stretches):
            after = (i + 1) % len(corners)
            outline = [inner[i], outer[i], outer[after], inner[after]]
            sector = Sector(
                f"{name}_{i}", outline, heights[i][tier], surface, inside=face, outside=face
            )
            stretch.append(plan.add(sector))
    add_horizon(plan, "HORIZON", world, rings[-1], 0, face)
    # Whoever climbs the cliffs could not climb back from the horizon.
    plan.facings += [
        Facing(edge, face, flags=WallFlag.BLOCKS_WALKING) for edge in edges_of(rings[-1])
    ]
    return stretches
