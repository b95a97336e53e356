"""The level's 256 colours, as ramps from dark to light, and the colour map that shades them."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

Rgb = tuple[int, int, int]

LIGHT_LEVELS = 32


@dataclass(frozen=True)
class Ramp:
    first: int
    length: int
    stops: str  # hex colours, evenly spaced along the ramp
    glows: bool = False  # whatever the light

    def index(self, tone: float) -> int:
        """The palette index for a tone from 0 (darkest) to 1 (lightest)."""
        return self.first + min(max(round(tone * (self.length - 1)), 0), self.length - 1)

    def colours(self) -> list[Rgb]:
        stops = [bytes.fromhex(stop) for stop in self.stops.split()]
        colours: list[Rgb] = []
        for step in range(self.length):
            place = step / (self.length - 1) * (len(stops) - 1)
            below = min(int(place), len(stops) - 2)
            pairs = zip(stops[below], stops[below + 1])
            red, green, blue = (round(low + (high - low) * (place - below)) for low, high in pairs)
            colours.append((red, green, blue))
        return colours


# Index 0 is clear, and 1 to 15 are the see-through shades of tinted glass.
GLASS = Ramp(0, 16, "000000 c8dce6", glows=True)
WOOD = Ramp(16, 16, "1a0f10 4a2a1c 80502c b5803f e2b672")
DRIFTWOOD = Ramp(32, 16, "1b1518 483b38 796658 a99379 dac8a6")
SAND = Ramp(48, 16, "33222a 6d4c40 a87850 d6a768 f5d796")
ROCK = Ramp(64, 16, "24141c 5c2e2a 9a4e32 cc7c46 f0b274")
RED = Ramp(80, 16, "1e0c14 4e161c 8a2622 bc4830 e58458")
TEAL = Ramp(96, 16, "0e1822 1a404c 2e7074 62a69c cfe9d8")
GREEN = Ramp(112, 16, "101816 25402a 48682f 7c9440 c6c870")
CREAM = Ramp(128, 16, "2c2228 675850 a39278 d8c8a2 fff6dc")
IRON = Ramp(144, 16, "08070c 24242e 484c58 7c828c c4cad0")
GOLD = Ramp(160, 16, "2a180c 6a4214 b07c1c e8b838 fff0a0")
HAZE = Ramp(176, 16, "6c5a80 94687e c07e72 e2a078 f4cc9c")
SKY = Ramp(192, 44, "2c5ca8 3f7cc0 6aa4d2 a8c8d8 f6e0b8")
CLOUD = Ramp(236, 12, "8fa8cc c4c0d4 f0dcd4 fffaf0")
FLAME = Ramp(248, 8, "c03810 f88c20 ffd860 fffce0", glows=True)

RAMPS = (GLASS, WOOD, DRIFTWOOD, SAND, ROCK, RED, TEAL, GREEN, CREAM, IRON, GOLD, HAZE, SKY, CLOUD,
         FLAME)  # fmt: skip


def colours_of(ramps: Sequence[Ramp]) -> list[Rgb]:
    return [colour for ramp in ramps for colour in ramp.colours()]


PALETTE = colours_of(RAMPS)


def _shaded(palette: list[Rgb], ramp: Ramp, index: int, level: int) -> int:
    """Staying within the ramp keeps a surface's hue steady as it recedes."""
    if ramp.glows:
        return index
    # Nearly flat at the top, or distance would draw bands across the sunlit street.
    brightness = 1 - (1 - level / (LIGHT_LEVELS - 1)) ** 2.1
    wanted = [channel * brightness for channel in palette[index]]
    candidates: list[int] = [*range(ramp.first, ramp.first + ramp.length), IRON.first]
    distances = {i: math.dist(palette[i], wanted) for i in candidates}
    return min(distances, key=distances.__getitem__)


def light_table(ramps: Sequence[Ramp]) -> list[bytes]:
    """What each colour becomes at each level of light, darkest first."""
    palette = colours_of(ramps)
    return [
        bytes(_shaded(palette, r, r.first + i, level) for r in ramps for i in range(r.length))
        for level in range(LIGHT_LEVELS)
    ]


def colour_map() -> list[bytes]:
    """Outlaws' rows, from the top: full light first. The format has 128 rows and uses 32."""
    return light_table(RAMPS)[::-1] + [bytes(len(PALETTE))] * (128 - LIGHT_LEVELS)
