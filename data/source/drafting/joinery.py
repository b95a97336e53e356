"""Turns outlines into closed loops of walls, and finds what each wall adjoins."""

from collections import defaultdict
from dataclasses import dataclass, field

from drafting.plan import Plan, Sector
from drafting.shapes import Edge, Point, edges_of


@dataclass(eq=False)
class Wall:
    sector: Sector
    edge: Edge
    mirrors: list["Wall"] = field(default_factory=list)  # the upper first


Walls = dict[Sector, list[Wall]]


def join(plan: Plan) -> Walls:
    sectors = plan.sectors
    polygons = [polygon for sector in sectors for polygon in (sector.outline, *sector.cutouts)]
    corners = {corner for polygon in polygons for corner in polygon}
    # A wall takes only one overlay, so each gets a wall of its own.
    corners |= {end for decal in plan.decals for end in decal.edge}
    walls = {
        sector: [Wall(sector, edge) for edge in _in_loops(sector, _boundary(sector, corners))]
        for sector in sectors
    }
    by_edge: dict[Edge, list[Wall]] = defaultdict(list)
    every_wall = [wall for own in walls.values() for wall in own]
    for wall in every_wall:
        by_edge[wall.edge].append(wall)
    for wall in every_wall:
        opposite = [other for other in by_edge[wall.edge.reversed()] if _opens_onto(wall, other)]
        wall.mirrors = sorted(opposite, key=lambda other: -other.sector.ceiling)
        if len(opposite) > 2:
            raise ValueError(f"{wall.sector.name} has more than two neighbours at {wall.edge}")
    return walls


def _opens_onto(wall: Wall, other: Wall) -> bool:
    middle = wall.edge.at(0.5)
    floor = max(side.sector.floor_at(middle) - side.sector.descent for side in (wall, other))
    return floor < min(wall.sector.ceiling, other.sector.ceiling)


def _split(edge: Edge, corners: set[Point]) -> list[Edge]:
    """Neighbours must meet wall for wall, so an edge breaks at every corner that lies on it."""
    in_line = sorted(filter(edge.is_in_line_with, corners), key=edge.along)
    stops = in_line[in_line.index(edge.left) : in_line.index(edge.right) + 1]
    return [Edge(left, right) for left, right in zip(stops, stops[1:])]


def _boundary(sector: Sector, corners: set[Point]) -> list[Edge]:
    """Where a cutout touches the outline or another cutout, the shared edges cancel."""
    holes = [edge.reversed() for cutout in sector.cutouts for edge in edges_of(cutout)]
    boundary: list[Edge] = []
    for edge in edges_of(sector.outline) + holes:
        for piece in _split(edge, corners):
            if piece.reversed() in boundary:
                boundary.remove(piece.reversed())
            else:
                boundary.append(piece)
    return boundary


def _in_loops(sector: Sector, edges: list[Edge]) -> list[Edge]:
    leaving = {edge.left: edge for edge in edges}
    if len(leaving) != len(edges):
        raise ValueError(f"{sector.name} touches itself, or has cutouts that overlap")
    ordered: list[Edge] = []
    while leaving:
        corner = next(iter(leaving))
        while corner in leaving:
            ordered.append(leaving.pop(corner))
            corner = ordered[-1].right
    return ordered
