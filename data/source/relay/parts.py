"""What the station's rooms are put together from."""

from drafting.plan import Decal, Plan, Sector, WallFlag
from drafting.shapes import Edge, Lot, Point, Polygon

UPSTAIRS = 32
DOOR_SIZE = 8
_UNPOWERED, _POWERED = 17, 26


def room(name: str, outline: Polygon, floor: float, headroom: float, walls: str = "WALL") -> Sector:
    return Sector(
        name,
        outline,
        floor,
        "FLOOR",
        floor + headroom,
        "CEILING",
        walls,
        light=_UNPOWERED,
        switched_light=_POWERED,
    )


def recess(name: str, outline: Polygon, floor: float, headroom: float) -> Sector:
    sector = room(name, outline, floor, headroom, "JAMB")
    sector.floor_texture = sector.ceiling_texture = "PLATE"
    sector.light += 4
    return sector


def door(plan: Plan, name: str, lot: Lot, texture: str, floor: float = 0) -> Sector:
    """Three units deep, with a jamb on each side. Doors are drawn open, and shut at load."""
    _, leaf, _ = (
        plan.add(recess(name + part, lot.area(0, back, DOOR_SIZE, back + 1), floor, DOOR_SIZE))
        for back, part in enumerate(("_A", "", "_B"))
    )
    plan.wrap(leaf.outline, texture, floor + DOOR_SIZE, WallFlag.ANCHORED)
    return leaf


def sign(plan: Plan, sector: Sector, left: Point, right: Point, name: str, bottom: float) -> None:
    plan.decals.append(Decal(sector, Edge(left, right), name, bottom, WallFlag.OVERLAY_UNSHADED))


def switch(plan: Plan, name: str, lot: Lot, texture: str) -> None:
    """In a niche of its own, so that the script can call it wall 0."""
    outline = [lot.at(0, 0.5), lot.at(4, 0.5), lot.at(4, 0), lot.at(0, 0)]
    sign(plan, plan.add(recess(name, outline, 3.5, 4)), outline[0], outline[1], texture, 3.5)


def lamp(plan: Plan, sector: Sector, name: str, outline: Polygon) -> Sector:
    """A panel in the ceiling, and the pool of light under it."""
    return plan.inset(
        sector,
        name,
        outline,
        ceiling=sector.ceiling - 0.5,
        ceiling_texture="LAMP",
        outside="JAMB",
        light=_POWERED - 2,
        switched_light=30,
    )


def crate(plan: Plan, sector: Sector, name: str, outline: Polygon, height: float = 8) -> Sector:
    plan.wrap(outline, "CRATE" if height == 8 else "BOX", sector.floor)
    return plan.block(sector, name, outline, sector.floor + height, "PLATE", "CRATE")
