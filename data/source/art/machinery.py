"""The mill's wheel and the mine's workings."""

import math

from art import fittings as fit
from art.canvas import Box, Canvas, Ink
from art.fittings import BLACK, GILT, WHITE, polar
from art.lettering import write
from art.materials import paint, planks, timber
from art.noise import chance, jitter
from art.palette import CREAM, GOLD, IRON, RED, SAND, TEAL, WOOD
from town.fronts import WHEEL_AXLE, WHEEL_DRUM, WHEEL_RADIUS

WHEEL_FRAMES = 12  # for the eighth of a turn from one spoke to the next


def wheel(frame: int) -> Canvas:
    """One face, from the waterline up, and clear as far as the sky."""
    tip, rim = 8 * WHEEL_RADIUS, 8 * WHEEL_DRUM

    def at(x: int, y: int) -> Ink | None:
        across, up = x + 0.5 - tip, y + 0.5 - 8 * WHEEL_AXLE
        radius = math.hypot(across, up)
        turns = math.atan2(up, across) / math.tau - frame / WHEEL_FRAMES / 8

        def beside(count: int) -> float:
            return ((turns * count + 0.5) % 1 - 0.5) * math.tau / count * radius

        if radius < 8:
            return Ink(IRON, 0.75 if radius < 3 else 0.35)
        if rim - 5 < radius < rim + 4:
            is_bolt = math.hypot(beside(16), radius - rim) < 1.4
            return BLACK if is_bolt else Ink(RED, 0.62 if abs(radius - rim + 0.5) < 3 else 0.42)
        if (radius < rim and abs(beside(8)) < 2.5) or 24 < radius < 28:
            return Ink(WOOD, 0.72 + 0.04 * min(beside(8), 2) * (not 24 < radius < 28))
        return (
            Ink(WOOD, 0.6 + 0.07 * beside(16))
            if rim < radius < tip and abs(beside(16)) < 2
            else None
        )

    canvas = Canvas(2 * tip, 512)
    canvas.fill(Box(0, 0, 2 * tip, 8 * WHEEL_AXLE + tip), at)
    for x in range(2 * tip):
        foam = 1 + int(5 * chance(x // 2, frame, 110) * x / tip / 2)
        canvas.fill(Box(x, 0, 1, foam), Ink(TEAL, 0.85 + 0.15 * chance(x, frame, 111)))
    return canvas


def buckets() -> Canvas:
    def at(x: int, y: int) -> Ink:
        up = y % 16
        if up < 4 and chance(x, 112) > 0.3:
            return Ink(TEAL, 0.75 + 0.1 * jitter(x, y, 113))
        return Ink(WOOD, (0.7 if up > 11 else 0.5 - up * 0.028) + 0.03 * jitter(x // 8, y, 114))

    return Canvas(64, 64, at)


def crank(frame: int) -> Canvas:
    canvas = fit.control_plate("SHADE")
    middle = (15.5, 11.5)
    canvas.disc(*middle, 9.5, GILT.lighter(-0.2))
    canvas.disc(*middle, 7.5, BLACK)
    for spoke in range(4):
        canvas.line((16, 12), polar(middle, 8, (spoke + frame) / 4), Ink(IRON, 0.7))
    canvas.disc(*polar(middle, 8, frame / 4), 2.6, Ink(RED, 0.68))
    return canvas


def plunger(handle_height: int) -> Canvas:
    """It stands on a crate, so that the picture starts at the floor."""
    canvas = Canvas(32, 64)
    fit.braced_door(canvas, Box(0, 0, 32, 20), Ink(WOOD, 0.5), Ink(WOOD, 0.72))
    canvas.fill(Box(15, 36, 2, handle_height - 16), Ink(IRON, 0.85))
    canvas.plate(Box(6, 20 + handle_height, 20, 3), Ink(WOOD, 0.85))
    canvas.plate(Box(0, 20, 32, 17), paint(Ink(RED, 0.58)))
    write(canvas, "BLAST", Box(0, 20, 32, 17), WHITE)
    return canvas


def charge() -> Canvas:
    canvas = Canvas(16, 32)
    for stick in range(3):
        canvas.plate(Box(2 + 4 * stick, 0, 4, 15), Ink(RED, 0.7))
    canvas.fill(Box(2, 6, 12, 2), WHITE)
    canvas.line((8, 15), (11, 22), WHITE)
    canvas.line((11, 22), (4, 31), WHITE)
    return canvas


def cribbing() -> Canvas:
    canvas = Canvas(64, 64, planks(Ink(WOOD, 0.46)))
    canvas.plate(Box(0, -1, 6, 66), timber(Ink(WOOD, 0.6)))
    canvas.plate(Box(-1, 2, 66, 6), paint(Ink(WOOD, 0.6)))
    return canvas


def lattice() -> Canvas:
    """What shows of the shaft while the cage is elsewhere."""

    def at(x: int, y: int) -> Ink:
        is_bar = (x + y // 2) % 8 == 0 or (x - y // 2) % 8 == 0
        return Ink(IRON, 0.55 if is_bar else 0.08)

    return Canvas(64, 64, at)


def rope() -> Canvas:
    def at(x: int, y: int) -> Ink:
        if x % 16 < 2:
            return Ink(WOOD, 0.3)
        return Ink(SAND, (0.35, 0.7, 0.8, 0.65)[y % 4] - 0.12 * ((x + y) % 4 == 0))

    return Canvas(64, 64, at)


def belt() -> Canvas:
    return Canvas(64, 64, lambda x, y: Ink(CREAM, 0.7) if y % 16 == 0 else Ink(WOOD, 0.22))


def ore(lumps: int) -> Canvas:
    canvas = Canvas(64, 64, lambda x, y: Ink(IRON, 0.18 if y % 8 == 0 else 0.3))
    for lump in range(lumps):
        x, y = 63 * chance(lump, 115), 2 + 59 * chance(lump, 116)
        ink = Ink(GOLD, 0.7) if lump % 4 == 0 else Ink(SAND, 0.45)
        canvas.disc(x, y, 2.2, ink.lighter(-0.15))
        canvas.disc(x, y + 0.7, 1.4, ink.lighter(0.1))
    return canvas


def cart(length: int, is_side: bool) -> Canvas:
    canvas = Canvas(64, 32, paint(BLACK))
    tub = Box(0, 9, length, 23)
    canvas.fill(tub, paint(Ink(RED, 0.5)))
    fit.riveted(canvas, tub)
    canvas.plate(Box(0, 29, length, 3), Ink(IRON, 0.5))
    for x in (0.22 * length, 0.78 * length):
        if is_side:
            for radius, tone in ((6.5, 0.62), (5, 0.3), (1.5, 0.8)):
                canvas.disc(x, 6, radius, Ink(IRON, tone))
        else:
            canvas.plate(Box(int(x) - 2, 0, 3, 9), Ink(IRON, 0.6))
    return canvas
