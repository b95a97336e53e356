"""Points and polygons on the map, with X east and Z north."""

import math
from collections.abc import Sequence
from typing import NamedTuple

Point = tuple[float, float]
Polygon = Sequence[Point]


def snapped(x: float, z: float) -> Point:
    """To the precision of the level file. Adding zero turns -0 into 0."""
    return round(x, 2) + 0.0, round(z, 2) + 0.0


def scaled(point: Point, centre: Point, scale: float) -> Point:
    x, z = centre
    return snapped(x + (point[0] - x) * scale, z + (point[1] - z) * scale)


class Edge(NamedTuple):
    """From left to right, as seen from the sector it bounds."""

    left: Point
    right: Point

    @property
    def length(self) -> float:
        return math.dist(self.left, self.right)

    @property
    def direction(self) -> Point:
        (x0, z0), (x1, z1) = self
        return (x1 - x0) / self.length, (z1 - z0) / self.length

    def reversed(self) -> "Edge":
        return Edge(self.right, self.left)

    def at(self, fraction: float) -> Point:
        (x0, z0), (x1, z1) = self
        return snapped(x0 + (x1 - x0) * fraction, z0 + (z1 - z0) * fraction)

    def along(self, point: Point) -> float:
        dx, dz = self.direction
        return (point[0] - self.left[0]) * dx + (point[1] - self.left[1]) * dz

    def inward(self, point: Point) -> float:
        dx, dz = self.direction
        return (point[0] - self.left[0]) * dz - (point[1] - self.left[1]) * dx

    def is_in_line_with(self, point: Point) -> bool:
        return abs(self.inward(point)) < 0.001

    def overlaps(self, other: "Edge") -> bool:
        """Whether the two share a stretch of line, facing the same way."""
        start, end = self.along(other.left), self.along(other.right)
        shared = min(end, self.length) - max(start, 0)
        return shared > 0.001 and all(map(self.is_in_line_with, other))


def edges_of(polygon: Polygon) -> list[Edge]:
    """Clockwise from the polygon's first point, whichever way it was written."""
    edges = [Edge(a, b) for a, b in zip(polygon, [*polygon[1:], polygon[0]])]
    is_clockwise = sum((b[0] - a[0]) * (b[1] + a[1]) for a, b in edges) > 0
    return edges if is_clockwise else [edge.reversed() for edge in reversed(edges)]


def encloses(edges: Sequence[Edge], point: Point) -> bool:
    x, z = point
    crossings = sum(
        (z0 > z) != (z1 > z) and x < x0 + (x1 - x0) * (z - z0) / (z1 - z0)
        for (x0, z0), (x1, z1) in edges
    )
    return crossings % 2 == 1


def rectangle(west: float, south: float, east: float, north: float) -> Polygon:
    return [snapped(west, south), snapped(west, north), snapped(east, north), snapped(east, south)]


def octagon(centre: Point, radius: float) -> Polygon:
    angles = [(corner + 0.5) * math.tau / 8 for corner in range(8)]
    x, z = centre
    return [snapped(x + radius * math.sin(a), z + radius * math.cos(a)) for a in angles]


class Lot(NamedTuple):
    """A building's own axes, seen from the street: `across` to the right and `back` away."""

    left_corner: Point
    yaw: float  # of someone facing the front

    def at(self, across: float, back: float) -> Point:
        sine, cosine = math.sin(math.radians(self.yaw)), math.cos(math.radians(self.yaw))
        x, z = self.left_corner
        return snapped(x + across * cosine + back * sine, z - across * sine + back * cosine)

    def edge(self, left: Point, right: Point) -> Edge:
        return Edge(self.at(*left), self.at(*right))

    def area(self, left: float, front: float, right: float, back: float) -> Polygon:
        return [self.at(*corner) for corner in rectangle(left, front, right, back)]
