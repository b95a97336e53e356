"""A picture under construction. Y runs up from the bottom row, as heights do in the level."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from art.palette import Ramp


class Ink(NamedTuple):
    ramp: Ramp
    tone: float

    def lighter(self, amount: float) -> "Ink":
        return Ink(self.ramp, self.tone + amount)


class Box(NamedTuple):
    x: int
    y: int
    width: int
    height: int

    @property
    def right(self) -> int:
        return self.x + self.width

    @property
    def top(self) -> int:
        return self.y + self.height

    @property
    def middle(self) -> int:
        return self.x + self.width // 2

    def grown(self, margin: int) -> "Box":
        x, y, width, height = self
        return Box(x - margin, y - margin, width + 2 * margin, height + 2 * margin)

    def pixels(self) -> Iterator[tuple[int, int]]:
        return ((x, y) for y in range(self.y, self.top) for x in range(self.x, self.right))


Material = Callable[[int, int], Ink | None]


class Canvas:
    def __init__(self, width: int, height: int, material: Material | None = None) -> None:
        self.box = Box(0, 0, width, height)
        self._inks: dict[tuple[int, int], Ink] = {}
        if material:
            self.fill(self.box, material)

    def put(self, x: int, y: int, ink: Ink | None) -> None:
        if ink:
            self._inks[x, y] = ink

    def fill(self, box: Box, paint: Ink | Material) -> None:
        for x, y in box.pixels():
            self.put(x, y, paint if isinstance(paint, Ink) else paint(x, y))

    def lighten(self, box: Box, amount: float) -> None:
        for place in box.pixels():
            if place in self._inks:
                self._inks[place] = self._inks[place].lighter(amount)

    def bevel(self, box: Box, depth: float) -> None:
        """Raised for a positive depth, sunk for a negative one."""
        self.lighten(Box(box.x, box.top - 1, box.width, 1), depth)
        self.lighten(Box(box.right - 1, box.y, 1, box.height), depth / 2)
        self.lighten(Box(box.x, box.y, box.width, 1), -depth)
        self.lighten(Box(box.x, box.y, 1, box.height), -depth / 2)

    def plate(self, box: Box, paint: Ink | Material) -> None:
        """Something that stands proud of the surface and casts a small shadow."""
        self.lighten(Box(box.x - 1, box.y - 2, box.width, box.height), -0.2)
        self.fill(box, paint)
        self.bevel(box, 0.12)

    def disc(self, x: float, y: float, radius: float, ink: Ink) -> None:
        for column, row in Box(int(x), int(y), 1, 1).grown(int(radius) + 1).pixels():
            if (column - x) ** 2 + (row - y) ** 2 <= radius**2:
                self.put(column, row, ink)

    def line(self, start: tuple[int, int], end: tuple[int, int], ink: Ink, width: int = 1) -> None:
        steps = max(abs(end[0] - start[0]), abs(end[1] - start[1]), 1)
        for step in range(steps + 1):
            x, y = (round(a + (b - a) * step / steps) for a, b in zip(start, end))
            self.fill(Box(x - width // 2, y - width // 2, width, width), ink)

    def transposed(self) -> "Canvas":
        return Canvas(self.box.height, self.box.width, lambda x, y: self._inks.get((y, x)))

    def rows(self) -> list[bytes]:
        """Palette indexes, top row first, with 0 where nothing was drawn."""
        return [
            bytes(self._index(x, y) for x in range(self.box.width))
            for y in reversed(range(self.box.height))
        ]

    def columns(self) -> list[bytes]:
        """The same by column, each from the bottom up."""
        return [bytes(column) for column in zip(*reversed(self.rows()))]

    def _index(self, x: int, y: int) -> int:
        ink = self._inks.get((x, y))
        return ink.ramp.index(ink.tone) if ink else 0
