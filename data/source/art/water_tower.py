"""The water tower: a tank with a conical roof, on four braced legs."""

from art.canvas import Box, Canvas, Ink
from art.materials import boards
from art.palette import IRON, WOOD
from art.solids import Part, ring, tube


def water_tower() -> list[Part]:
    feet, waist, heads = (ring((0, y, 0), radius, 4) for y, radius in ((0, 6), (9, 5), (18, 4)))
    frame = tube((0, 17.9, 0), 0.01, (0, 18, 0), 5.5, 10)
    for leg in range(4):
        frame += tube(feet[leg], 0.55, heads[leg], 0.55, 4)
        for low, high in ((feet, waist), (waist, heads)):
            frame += tube(low[leg], 0.25, high[leg - 1], 0.25, 3)
            frame += tube(low[leg - 1], 0.25, high[leg], 0.25, 3)
    roof = tube((0, 26.9, 0), 5, (0, 27, 0), 6, 10) + tube((0, 27, 0), 6, (0, 30.5, 0), 0.01, 10)
    return [
        Part("frame", "TIMBER", 0.125, frame),
        Part("tank", "STAVES", 0.5, tube((0, 18, 0), 5.5, (0, 27, 0), 5, 10)),
        Part("roof", "BOARDS", 0.5, roof),
    ]


def staves() -> Canvas:
    canvas = Canvas(64, 64, boards(Ink(WOOD, 0.62)))
    for y in (6, 30, 54):
        canvas.plate(Box(-1, y, 66, 3), Ink(IRON, 0.35))
    return canvas
