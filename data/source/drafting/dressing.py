"""Chooses each wall's textures, offsets, flags and light."""

from dataclasses import dataclass
from typing import NamedTuple

from drafting.joinery import Wall
from drafting.plan import DAYLIGHT, Plan, Sector, WallFlag
from drafting.shapes import Edge

_TOWARDS_SUN = (-0.8, -0.6)


class Paint(NamedTuple):
    texture: str
    across: float
    up: float


@dataclass
class Dress:
    mid: Paint
    top: Paint
    bot: Paint
    light: int
    overlay: Paint | None = None
    flags: WallFlag = WallFlag.NONE
    wall_id: int | None = None


def dress(plan: Plan, wall: Wall) -> Dress:
    result = _solid_parts(plan, wall)
    result.flags |= wall.sector.wall_flags
    for mirror in wall.mirrors:
        result.flags |= mirror.sector.wall_flags & WallFlag.MORPHS
    for screen in plan.screens:
        if screen.sector is wall.sector and screen.edge.overlaps(wall.edge):
            result.mid = Paint(screen.texture, screen.edge.along(wall.edge.left), -screen.raised)
            result.flags |= screen.flags | WallFlag.MID_OVER_OPENING
            result.wall_id = screen.wall_id
    for decal in plan.decals:
        if decal.sector is wall.sector and decal.edge.overlaps(wall.edge):
            across = wall.edge.along(decal.edge.left) + result.bot.across
            result.overlay = Paint(decal.texture, across, _overlay_base(wall) - decal.bottom)
            result.flags |= decal.flags
            result.wall_id = decal.wall_id
    return result


def _overlay_base(wall: Wall) -> float:
    """An overlay is measured from the foot of the wall, unless there is only a lintel."""
    own, middle = wall.sector, wall.edge.at(0.5)
    if wall.mirrors and wall.mirrors[-1].sector.floor_at(middle) <= own.floor_at(middle):
        return wall.mirrors[0].sector.ceiling
    return own.floor


def _solid_parts(plan: Plan, wall: Wall) -> Dress:
    """Textures are fixed to the world, so that they run on from one wall to the next."""
    own = wall.sector
    upper, lower = (wall.mirrors[i].sector if wall.mirrors else own for i in (0, -1))
    facing = next((facing for facing in plan.facings if facing.edge.overlaps(wall.edge)), None)

    def paint(beyond: Sector, anchor: float) -> Paint:
        if facing:
            return Paint(facing.texture, facing.edge.along(wall.edge.left), anchor - facing.base)
        texture = beyond.outside if beyond is not own and beyond.outside else own.inside
        return Paint(texture, -wall.edge.along((0, 0)) % 32, anchor)

    return Dress(
        mid=paint(upper, own.floor if upper is lower else lower.ceiling),
        top=paint(upper, upper.ceiling),
        bot=paint(lower, own.floor),
        light=_light(own, wall.edge),
        flags=facing.flags if facing else WallFlag.NONE,
    )


def _light(sector: Sector, edge: Edge) -> int:
    dx, dz = edge.direction
    sunniness = dz * _TOWARDS_SUN[0] - dx * _TOWARDS_SUN[1]
    if not sector.is_outdoors:
        return round(2 * sunniness)
    # Outdoors a sector's light is the shade on its ground, which must not darken the cliff behind.
    return round(7 * sunniness - 2) + DAYLIGHT - sector.light
