"""Ground, rock and water."""

import math

from art.canvas import Box, Canvas, Ink
from art.materials import paint
from art.noise import chance, jitter, smooth
from art.palette import DRIFTWOOD, GOLD, GREEN, IRON, ROCK, SAND, TEAL, WOOD


def _scatter_pebbles(canvas: Canvas, count: int, ink: Ink) -> None:
    for pebble in range(count):
        x, y = 1 + int(chance(pebble, 20) * 60), 1 + int(chance(pebble, 21) * 61)
        width = 1 + pebble % 2
        canvas.fill(Box(x, y, width, 1), ink.lighter(0.1 * jitter(pebble, 22)))
        canvas.lighten(Box(x, y + 1, width, 1), -0.12)


def _soil(ink: Ink, cell: tuple[int, int], pebbles: int) -> Canvas:
    def at(x: int, y: int) -> Ink:
        return ink.lighter(0.035 * smooth(x, y, cell, 64, 23) + 0.04 * jitter(x, y, 24))

    canvas = Canvas(64, 64, at)
    _scatter_pebbles(canvas, pebbles, ink.lighter(0.08))
    return canvas


def sand() -> Canvas:
    return _soil(Ink(SAND, 0.82), (8, 8), 14)


def street() -> Canvas:
    return _soil(Ink(SAND, 0.79), (4, 16), 10)


def wheel_ruts() -> Canvas:
    canvas = street()
    for y in range(64):
        for rut in (13, 46):
            x = rut + round(1.2 * smooth(rut, y, (1, 16), 64, 25))
            canvas.lighten(Box(x, y, 5, 1), -0.06)
            canvas.lighten(Box(x + 3, y, 2, 1), -0.06)
            canvas.lighten(Box(x - 2, y, 2, 1), 0.05)
    return canvas


def scree() -> Canvas:
    return _soil(Ink(ROCK, 0.82), (8, 4), 60)


def grass() -> Canvas:
    canvas = sand()
    for x, y in canvas.box.pixels():
        if smooth(x, y, (8, 8), 64, 26) + jitter(x, y, 27) > -0.45:
            canvas.put(x, y, Ink(GREEN, 0.76 + 0.14 * jitter(x, y, 28)))
    return canvas


def track() -> Canvas:
    canvas = mine_floor()
    for y in range(5, 64, 16):
        canvas.plate(Box(8, y, 48, 6), paint(Ink(WOOD, 0.42)))
    for x in (16, 45):
        canvas.fill(Box(x, 0, 3, 64), Ink(IRON, 0.3))
        canvas.fill(Box(x + 1, 0, 1, 64), Ink(IRON, 0.85))
    return canvas


def cliff() -> Canvas:
    """Sandstone beds, each broken into blocks and undercut by the next."""

    def at(x: int, y: int) -> Ink:
        height = y + 5 * smooth(x, y, (64, 32), 256, 40) + 1.5 * smooth(x, y, (8, 16), 256, 41)
        bed, up = divmod(int(height + 7 * math.sin(height * math.tau * 3 / 256)) % 256, 16)
        along = (
            x
            + bed * 37
            + 14 * smooth(x, bed, (32, 1), 256, 42)
            + 2 * smooth(x, y, (16, 4), 256, 43)
        )
        block, across = divmod(int(along) % 256, 32)
        tone = 0.68 + 0.11 * jitter(bed, 44) + 0.04 * jitter(bed, block, 45)
        tone += 0.04 * smooth(x, y, (16, 2), 256, 46) + 0.05 * smooth(x, y, (8, 64), 256, 47)
        undercut = 0.2 * chance(bed, block, 48) if up > 13 else -0.05 if up < 2 else 0
        crack = 0.15 if across == 0 and chance(block, bed, 49) > 0.4 else 0
        return Ink(ROCK, tone - undercut - crack)

    return Canvas(256, 256, at)


def _rough_rock(x: int, y: int) -> Ink:
    """Facets round scattered points, each tilted its own way, with cracks where two meet."""

    def facet(column: int, row: int) -> tuple[float, float]:
        key = (column % 4, row % 4)
        across = x - (column + chance(*key, 50)) * 16
        up = y - (row + chance(*key, 51)) * 16
        tone = 0.06 * jitter(*key, 52) + 0.012 * up + 0.008 * across * jitter(*key, 53)
        return math.hypot(across * 0.75, up), tone

    nearest, second, *_ = sorted(
        facet(*cell) for cell in Box(x // 16 - 1, y // 16 - 1, 3, 3).pixels()
    )
    crack = 0.16 if second[0] - nearest[0] < 0.9 else 0
    return Ink(SAND, 0.36 + nearest[1] + 0.025 * jitter(x, y, 54) - crack)


def mine_rock() -> Canvas:
    return Canvas(64, 64, _rough_rock)


def mine_floor() -> Canvas:
    return _soil(Ink(SAND, 0.7), (8, 8), 50)


def gold_seam() -> Canvas:
    """The seam is nearly level, so that it runs on from wall to wall round the cavern."""

    def at(x: int, y: int) -> Ink:
        middle = 52 + 5 * smooth(x, 0, (16, 1), 128, 52)
        thickness = 6 + 3 * smooth(x, y, (8, 4), 128, 53)
        rock = _rough_rock(x, y)
        if abs(y - middle) < thickness or smooth(x, y, (4, 4), 128, 54) > 0.8 + abs(y - 52) / 250:
            return Ink(GOLD, 0.42 + rock.tone + 0.1 * jitter(x, y, 54))
        return rock

    return Canvas(128, 128, at)


def bank() -> Canvas:
    return _soil(Ink(DRIFTWOOD, 0.5), (8, 2), 90)


def water() -> Canvas:
    def at(x: int, y: int) -> Ink:
        ripple = smooth(x, y, (16, 4), 64, 55) + 0.5 * smooth(x, y, (8, 2), 64, 56)
        return Ink(TEAL, 0.62 + 0.08 * ripple + (0.22 if ripple > 0.85 else 0))

    return Canvas(64, 64, at)


def waterfall() -> Canvas:
    def at(x: int, y: int) -> Ink:
        streaks = 0.16 * smooth(x, y, (2, 32), 64, 57) + 0.1 * smooth(x, y, (1, 8), 64, 58)
        return Ink(TEAL, 0.84 + streaks)

    return Canvas(64, 64, at)


def cave_mouth() -> Canvas:
    def at(x: int, y: int) -> Ink | None:
        out = math.hypot((x - 31.5) / 31, y / 28) + 0.08 * smooth(x, y, (4, 4), 64, 59)
        return Ink(ROCK, max(out - 0.7, 0)) if out < 1 else None

    return Canvas(64, 32, at)
