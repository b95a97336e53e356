"""Night, with a ringed planet low in the north-east and ice mountains all round."""

import math

from art.canvas import Canvas, Ink
from art.noise import chance, smooth
from art.sky import HORIZON_ROW, SIZE
from relay.art.palette import ICE, NIGHT, PLANET

_PLANET_COLUMN = 72
_ROWS_PER_COLUMN = 160 * math.tau / SIZE


def _planet(across: float, up: float) -> Ink | None:
    """In radii from its centre."""
    along, above = 0.94 * across + 0.34 * up, 0.94 * up - 0.34 * across
    out, ring = math.hypot(across, up), math.hypot(along, above * 4.5)
    if 1.35 < ring < 2.1 and not 1.72 < ring < 1.8 and (above < 0 or out > 1):
        return Ink(PLANET, 0.72 + 0.1 * math.sin(ring * 17) - 0.1 * along)
    if out > 1:
        return None
    bulge = math.sqrt(1 - out**2)
    bands = 0.07 * math.sin(16 * (above + 0.15 * bulge)) + 0.04 * math.sin(37 * above)
    return Ink(PLANET, max(0.62 * bulge - 0.62 * across + 0.2 * up, 0) ** 0.7 * (0.85 + bands))


def sky() -> Canvas:
    def ridge(x: int) -> float:
        return sum(
            h * (1 - 2 * abs(smooth(x, 0, (w, 1), SIZE, 130))) for h, w in ((17, 64), (6, 16))
        )

    peaks = [20 + ridge(x) for x in range(SIZE)]

    def at(x: int, y: int) -> Ink:
        up = y - (SIZE - HORIZON_ROW)
        if up < 0:
            drifts = 0.07 * smooth(x, up, (32, 3), SIZE, 131) if up > -70 else 0
            return Ink(ICE, 0.62 - 0.14 * math.exp(up / 20) + drifts)
        if up > 200:
            return Ink(NIGHT, 0)
        if up < peaks[x]:
            shift = int(x + (peaks[x] - up) * 0.4 + 3 * smooth(x, up, (8, 4), SIZE, 132))
            is_lit = peaks[(shift + 2) % SIZE] > peaks[(shift - 2) % SIZE]
            return Ink(ICE, (0.48 if is_lit else 0.3) + up / 220)
        across = (x - _PLANET_COLUMN + SIZE // 2) % SIZE - SIZE // 2
        if ink := _planet(across * _ROWS_PER_COLUMN / 22, (up - 66) / 22):
            return ink
        if chance(x, y, 133) < 0.004:
            return Ink(ICE, 0.4 + 0.6 * chance(x, y, 134) ** 2)
        return Ink(NIGHT, 1.25 * math.exp(-up / 55) - 0.03)

    return Canvas(SIZE, SIZE, at)
