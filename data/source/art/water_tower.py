"""The water tower: a tank with a conical roof, on four braced legs."""

import math
from typing import NamedTuple

from art.canvas import Box, Canvas, Ink
from art.materials import boards
from art.palette import IRON, WOOD

Vertex = tuple[float, float, float]  # with Y up
Quad = tuple[Vertex, Vertex, Vertex, Vertex]  # clockwise from the bottom left, seen from outside


class Part(NamedTuple):
    name: str
    texture: str
    texture_share: float  # of the picture's width, across each quad
    quads: list[Quad]


def _ring(centre: Vertex, radius: float, sides: int) -> list[Vertex]:
    x, y, z = centre
    angles = [side * math.tau / sides for side in range(sides)]
    return [
        (round(x + radius * math.cos(a), 2), y, round(z + radius * math.sin(a), 2)) for a in angles
    ]


def _tube(
    bottom: Vertex, bottom_radius: float, top: Vertex, top_radius: float, sides: int
) -> list[Quad]:
    low, high = _ring(bottom, bottom_radius, sides), _ring(top, top_radius, sides)
    return [(low[i - 1], high[i - 1], high[i], low[i]) for i in range(sides)]


def water_tower() -> list[Part]:
    feet, waist, heads = (_ring((0, y, 0), radius, 4) for y, radius in ((0, 6), (9, 5), (18, 4)))
    frame = _tube((0, 17.9, 0), 0.01, (0, 18, 0), 5.5, 10)
    for leg in range(4):
        frame += _tube(feet[leg], 0.55, heads[leg], 0.55, 4)
        for low, high in ((feet, waist), (waist, heads)):
            frame += _tube(low[leg], 0.25, high[leg - 1], 0.25, 3)
            frame += _tube(low[leg - 1], 0.25, high[leg], 0.25, 3)
    roof = _tube((0, 26.9, 0), 5, (0, 27, 0), 6, 10) + _tube((0, 27, 0), 6, (0, 30.5, 0), 0.01, 10)
    return [
        Part("frame", "TIMBER", 0.125, frame),
        Part("tank", "STAVES", 0.5, _tube((0, 18, 0), 5.5, (0, 27, 0), 5, 10)),
        Part("roof", "BOARDS", 0.5, roof),
    ]


def staves() -> Canvas:
    canvas = Canvas(64, 64, boards(Ink(WOOD, 0.62)))
    for y in (6, 30, 54):
        canvas.plate(Box(-1, y, 66, 3), Ink(IRON, 0.35))
    return canvas
