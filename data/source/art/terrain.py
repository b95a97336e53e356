"""Ground, rock and water."""

import math

from art.canvas import Box, Canvas, Ink, Material
from art.materials import paint
from art.noise import chance, jitter, smooth
from art.palette import CREAM, DRIFTWOOD, GLASS, GOLD, GREEN, IRON, ROCK, SAND, TEAL, WOOD, Ramp


def _scatter_pebbles(canvas: Canvas, count: int, ink: Ink) -> None:
    for pebble in range(count):
        x, y = 1 + int(chance(pebble, 20) * 60), 1 + int(chance(pebble, 21) * 61)
        width = 1 + pebble % 2
        canvas.fill(Box(x, y, width, 1), ink.lighter(0.1 * jitter(pebble, 22)))
        canvas.lighten(Box(x, y + 1, width, 1), -0.12)


def soil(ink: Ink, cell: tuple[int, int], pebbles: int) -> Canvas:
    def at(x: int, y: int) -> Ink:
        return ink.lighter(0.035 * smooth(x, y, cell, 64, 23) + 0.04 * jitter(x, y, 24))

    canvas = Canvas(64, 64, at)
    _scatter_pebbles(canvas, pebbles, ink.lighter(0.08))
    return canvas


def sand() -> Canvas:
    return soil(Ink(SAND, 0.82), (8, 8), 14)


def street() -> Canvas:
    return soil(Ink(SAND, 0.79), (4, 16), 10)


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
    return soil(Ink(ROCK, 0.82), (8, 4), 60)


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


def cliff(rock: Ramp = ROCK) -> Canvas:
    """Beds of rock, each broken into blocks and undercut by the next."""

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
        return Ink(rock, tone - undercut - crack)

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


def _deep_rock(x: int, y: int) -> Ink:
    is_fleck = smooth(x, y, (2, 2), 64, 125) > 0.9
    return Ink(GLASS, 0.6) if is_fleck else Ink(IRON, _rough_rock(x, y).tone + 0.14)


def deep_rock() -> Canvas:
    return Canvas(64, 64, _deep_rock)


def deep_seam() -> Canvas:
    return gold_seam(_deep_rock)


def boulders() -> Canvas:
    """Broken blocks, lit from above, heaped on one another."""
    canvas = Canvas(64, 64, lambda x, y: Ink(SAND, 0.1))
    for stone in range(44):
        x, y, size = 64 * chance(stone, 120), 64 * chance(stone, 121), 11 - stone / 7
        tilt = chance(stone, 123)
        for right, up in Box(-12, -12, 25, 25).pixels():
            faces = [(corner + tilt) * math.tau / 5 for corner in range(5)]
            out, face = max(
                ((right * math.cos(a) + 1.2 * up * math.sin(a)) / size, a) for a in faces
            )
            if out < 0.8:
                light = -0.3 if out > 0.7 else 0.17 * math.sin(face) if out > 0.4 else 0.04
                tone = 0.5 + 0.08 * jitter(stone, 122) + 0.03 * jitter(right, up, 124) + light
                canvas.put(int(x + right) % 64, int(y + up) % 64, Ink(SAND, tone))
    return canvas


def sinter() -> Canvas:
    return soil(Ink(CREAM, 0.85), (8, 4), 30)


def mine_floor() -> Canvas:
    return soil(Ink(SAND, 0.7), (8, 8), 50)


def gold_seam(host: Material = _rough_rock) -> Canvas:
    """The seam is nearly level, so that it runs on from wall to wall round the cavern."""

    def at(x: int, y: int) -> Ink | None:
        middle = 52 + 5 * smooth(x, 0, (16, 1), 128, 52)
        thickness = 6 + 3 * smooth(x, y, (8, 4), 128, 53)
        rock = _rough_rock(x, y)
        if abs(y - middle) < thickness or smooth(x, y, (4, 4), 128, 54) > 0.8 + abs(y - 52) / 250:
            return Ink(GOLD, 0.42 + rock.tone + 0.1 * jitter(x, y, 54))
        return host(x, y)

    return Canvas(128, 128, at)


def bank() -> Canvas:
    return soil(Ink(DRIFTWOOD, 0.5), (8, 2), 90)


def water(ramp: Ramp = TEAL) -> Canvas:
    def at(x: int, y: int) -> Ink:
        ripple = smooth(x, y, (16, 4), 64, 55) + 0.5 * smooth(x, y, (8, 2), 64, 56)
        return Ink(ramp, 0.62 + 0.08 * ripple + (0.22 if ripple > 0.85 else 0))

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
