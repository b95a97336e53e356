"""A level painting, and the shapes that it is painted with. Y grows downward."""

import math
import struct
import zlib
from collections.abc import Callable
from enum import Enum
from itertools import pairwise

HEIGHT = 160

Point = tuple[int, int]


class Ink(Enum):
    AIR = "000000"
    EARTH = "804000"
    RIGHTWARD = "FF8000"
    LEFTWARD = "FF80C0"
    STEEL = "808080"
    WATER = "0000FF"
    FIRE = "FF0000"
    TRAP = "FF00FF"
    EXIT = "00FF00"
    SLICER = "00FFFF"
    ENTRANCE = "FFFF00"


def _curve(points: tuple[Point, ...]) -> dict[int, float]:
    """A height for each column, easing from each point to the next."""
    return {
        x: y0 + (y1 - y0) * (1 - math.cos(math.pi * (x - x0) / (x1 - x0))) / 2
        for (x0, y0), (x1, y1) in pairwise(points)
        for x in range(x0, x1)
    }


def _ripple(along: float) -> float:
    """From about -1 to 1, never quite repeating."""
    return (math.sin(along / 6.1) + math.sin(along / 2.7 + 1) / 2 + math.sin(along / 13.3)) / 2.5


class Land:
    def __init__(self, width: int) -> None:
        self.width = width
        self.rows = [[Ink.AIR] * width for _ in range(HEIGHT)]

    def paint(self, ink: Ink, covers: Callable[[int, int], bool]) -> None:
        for y, row in enumerate(self.rows):
            row[:] = [ink if covers(x, y) else old for x, old in enumerate(row)]

    def box(self, left: int, top: int, right: int, bottom: int, ink: Ink = Ink.EARTH) -> None:
        self.paint(ink, lambda x, y: left <= x < right and top <= y < bottom)

    def pool(self, left: int, top: int, right: int, ink: Ink, bottom: int = HEIGHT) -> None:
        """Fills only the air."""
        self.paint(
            ink, lambda x, y: left <= x < right and top <= y < bottom and self.rows[y][x] is Ink.AIR
        )

    def ground(self, *skyline: Point) -> None:
        top = _curve(skyline)
        self.paint(Ink.EARTH, lambda x, y: x in top and y >= top[x])

    def roof(self, *underside: Point) -> None:
        """With stalactites."""
        low = {
            x: y + 3 * _ripple(x) + 11 * max(_ripple(2.3 * x + 40), 0) ** 2
            for x, y in _curve(underside).items()
        }
        self.paint(Ink.EARTH, lambda x, y: x in low and y < low[x])

    def island(self, depth: int, *skyline: Point) -> None:
        """Floats, and is thickest in the middle."""
        top = _curve(skyline)
        left, right = skyline[0][0], skyline[-1][0]
        level = max(y for _, y in skyline)
        bulge = {x: math.sin(math.pi * (x - left) / (right - left)) ** 0.6 for x in top}
        low = {x: level + 3 + (depth + 3 * _ripple(x)) * bulge[x] for x in top}
        self.paint(Ink.EARTH, lambda x, y: x in top and top[x] <= y < low[x])

    def boulder(self, centre: Point, radii: Point, ink: Ink = Ink.EARTH) -> None:
        def covers(x: int, y: int) -> bool:
            across, down = (x - centre[0]) / radii[0], (y - centre[1]) / radii[1]
            return math.hypot(across, down) < 1 + 0.06 * _ripple(14 * math.atan2(down, across))

        self.paint(ink, covers)

    def spire(self, tip: Point, foot: Point, half_width: int) -> None:
        """A crystal, which may lean or hang."""

        def covers(x: int, y: int) -> bool:
            along = (y - tip[1]) / (foot[1] - tip[1])
            middle = tip[0] + (foot[0] - tip[0]) * along
            return 0 <= along <= 1 and abs(x - middle) <= half_width * min(4 * along, 1)

        self.paint(Ink.EARTH, covers)

    def column(self, left: int, top: int, right: int, bottom: int, ink: Ink = Ink.EARTH) -> None:
        self.box(left, top, right, bottom, ink)
        self.box(left - 2, top, right + 2, top + 8)
        self.box(left - 5, top, right + 5, top + 4)

    def arch(self, left: int, top: int, right: int, bottom: int) -> None:
        """Cuts an opening with a round head."""
        radius, middle = (right - left) / 2, (left + right - 1) / 2
        self.paint(
            Ink.AIR,
            lambda x, y: y < bottom and math.hypot(x - middle, min(y - top - radius, 0)) < radius,
        )

    def entrance(self, x: int, y: int) -> None:
        self.rows[y][x] = Ink.ENTRANCE

    def _floor(self, x: int, start: int) -> int:
        return next(y for y in range(start, HEIGHT) if self.rows[y][x] is not Ink.AIR)

    def exit(self, x: int, above: int) -> None:
        """On the first ground below `above`."""
        floor = self._floor(x, above)
        self.pool(x - 3, floor - 16, x + 3, Ink.EXIT, floor)

    def trap(self, x: int, above: int) -> None:
        self.rows[self._floor(x, above) - 8][x] = Ink.TRAP

    def png(self) -> bytes:
        def chunk(kind: bytes, body: bytes) -> bytes:
            checksum = zlib.crc32(kind + body)
            return struct.pack(">I", len(body)) + kind + body + struct.pack(">I", checksum)

        pixels = b"".join(bytes.fromhex("00" + "".join(i.value for i in row)) for row in self.rows)
        return (
            b"\x89PNG\r\n\x1a\n"
            + chunk(b"IHDR", struct.pack(">IIBBBBB", self.width, HEIGHT, 8, 2, 0, 0, 0))
            + chunk(b"IDAT", zlib.compress(pixels))
            + chunk(b"IEND", b"")
        )
