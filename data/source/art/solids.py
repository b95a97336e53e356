"""What models are made of."""

import math
from typing import NamedTuple

Vertex = tuple[float, float, float]  # with Y up
Quad = tuple[Vertex, Vertex, Vertex, Vertex]  # clockwise from the bottom left, seen from outside


class Part(NamedTuple):
    name: str
    texture: str
    texture_share: float  # of the picture's width, across each quad
    quads: list[Quad]


def ring(centre: Vertex, radius: float, sides: int) -> list[Vertex]:
    x, y, z = centre
    angles = [side * math.tau / sides for side in range(sides)]
    return [
        (round(x + radius * math.cos(a), 2), y, round(z + radius * math.sin(a), 2)) for a in angles
    ]


def tube(
    bottom: Vertex, bottom_radius: float, top: Vertex, top_radius: float, sides: int
) -> list[Quad]:
    low, high = ring(bottom, bottom_radius, sides), ring(top, top_radius, sides)
    return [(low[i - 1], high[i - 1], high[i], low[i]) for i in range(sides)]
