"""One full turn of sky. The top and bottom are plain, because they close to a point."""

import math
from typing import NamedTuple

from art.canvas import Canvas, Ink
from art.noise import jitter, smooth
from art.palette import CLOUD, HAZE, SAND, SKY

SIZE = 1024
HORIZON_ROW = 512


class Mesa(NamedTuple):
    column: int  # 0 is north and 256 east
    half_width: int
    height: int


_MESAS = (
    Mesa(62, 17, 52),
    Mesa(92, 3, 46),
    Mesa(170, 30, 44),
    Mesa(290, 12, 52),
    Mesa(385, 36, 42),
    Mesa(462, 10, 56),
    Mesa(484, 2, 48),
    Mesa(575, 26, 48),
    Mesa(690, 9, 52),
    Mesa(790, 38, 44),
    Mesa(890, 4, 50),
    Mesa(968, 19, 54),
)


def _offset(x: int, column: int) -> int:
    return (x - column + SIZE // 2) % SIZE - SIZE // 2


def _profile(mesa: Mesa, x: int) -> float:
    """A flat cap, a cliff, and a skirt of rubble."""
    beyond = abs(_offset(x, mesa.column)) - mesa.half_width
    skirt = mesa.height * 0.62 * math.exp(-max(beyond, 0) / 30)
    cap = mesa.height - max(beyond, 0) * 5 + round(1.6 * smooth(x, 0, (8, 1), SIZE, 60))
    return max(cap, skirt)


def _mesa_ink(mesa: Mesa, x: int, up: int) -> Ink:
    offset = _offset(x, mesa.column)
    is_cliff = up > mesa.height * 0.62
    gullies = smooth(
        x if is_cliff else mesa.column + offset * 30 / (70 - up), up, (2, 32), SIZE, 61
    )
    # The sun is in the south-west, so the side of a mesa nearer that bearing is lit.
    sunward = offset * math.copysign(1, _offset(680, mesa.column)) / (mesa.half_width + 4)
    is_lit = sunward + 0.5 * gullies > -0.35
    tone = (0.6 if is_lit else 0.3) + 0.06 * gullies + 0.04 * jitter(up // 2, 62)
    return Ink(HAZE, tone + (0 if is_cliff else 0.08 + 0.3 * (1 - up / (mesa.height * 0.62))))


def _cloud_density(x: int, up: int) -> float:
    band = 1 - ((up - 105) / 75) ** 2
    billows = sum(
        weight * smooth(x + 745, up, cell, SIZE, 63)
        for weight, cell in ((1, (64, 20)), (0.5, (32, 9)), (0.25, (8, 5)), (0.1, (4, 3)))
    )
    return billows + 0.7 * band - 1.12


def _air(x: int, up: int) -> Ink:
    if 35 < up < 175 and (density := _cloud_density(x, up)) > 0:
        lit_from_above = density - _cloud_density(x, up + 3)
        return Ink(CLOUD, min(0.72 + 1.1 * lit_from_above, 0.15 + density * 7))
    return Ink(SKY, max(1.12 * math.exp(-up / 105) - 0.04, 0))


def sky() -> Canvas:
    nearest = [max(_MESAS, key=lambda mesa: _profile(mesa, x)) for x in range(SIZE)]
    skyline = [_profile(mesa, x) for x, mesa in enumerate(nearest)]
    far_hills = [
        20 + 7 * smooth(x, 0, (32, 1), SIZE, 64) + 2 * smooth(x, 0, (8, 1), SIZE, 65)
        for x in range(SIZE)
    ]

    def at(x: int, y: int) -> Ink:
        up = y - (SIZE - HORIZON_ROW)
        if up < 0:
            dunes = 0.05 * smooth(x, up, (32, 2), SIZE, 66) if up > -40 else 0
            return Ink(SAND, 0.74 + 0.2 * math.exp(up / 25) + dunes)
        if up < skyline[x]:
            return _mesa_ink(nearest[x], x, up)
        return Ink(CLOUD, 0.4 - up / 90) if up < far_hills[x] else _air(x, up)

    return Canvas(SIZE, SIZE, at)
