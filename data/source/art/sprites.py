"""Every sprite, by file name."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from art import clay
from art.canvas import Box, Canvas, Ink
from art.clay import Rod
from art.lettering import write
from art.noise import chance, jitter, smooth
from art.palette import (CLOUD, CREAM, DRIFTWOOD, FLAME, GLASS, GOLD, GREEN, IRON, RED, SAND, TEAL,
                         WOOD, Ramp)  # fmt: skip


class Sprite(NamedTuple):
    views: list[list[Canvas]]  # the frames for each direction
    frames_per_second: int = 8
    death: Sequence[Canvas] = ()  # played once, and the same from every direction


def _cactus() -> Canvas:
    skin = Ink(GREEN, 0.55)
    return clay.draw(
        [
            Rod(skin, [(0, 0, 0, 0.75), (0, 6, 0, 0.85), (0, 11, 0, 0.7)], 11),
            Rod(
                skin,
                [(0, 4, 0, 0.5), (1.7, 4.3, 0, 0.55), (2.3, 5.2, 0, 0.6), (2.3, 8.2, 0, 0.5)],
                8,
            ),
            Rod(
                skin,
                [(0, 5.8, 0, 0.5), (-1.6, 6, 0, 0.5), (-2.1, 6.8, 0, 0.55), (-2.1, 9.4, 0, 0.5)],
                8,
            ),
        ],
        84,
        166,
    )


def _horse(bearing: float) -> Canvas:
    coat, dark, white = Ink(WOOD, 0.52), Ink(WOOD, 0.16), Ink(CREAM, 0.85)
    rods = [
        Rod(coat, [(0, 4.3, -1.7, 1.12), (0, 4.05, 0, 1.08), (0, 4.25, 1.4, 1.12)]),
        Rod(coat, [(0, 4.5, 1.6, 0.9), (0, 5.8, 2.6, 0.55), (0, 6.5, 3.1, 0.45)]),
        Rod(coat, [(0, 6.45, 3.3, 0.5), (0, 5.6, 4.15, 0.3)]),
        Rod(white, [(0, 6.6, 3.65, 0.2), (0, 5.75, 4.3, 0.15)]),
        Rod(dark, [(0, 5.4, 1.2, 0.2), (0, 6.2, 2.15, 0.28), (0, 6.9, 3, 0.2)]),
        Rod(dark, [(0, 4.9, -2.7, 0.18), (0, 4.3, -3.2, 0.3), (0, 2.1, -3.25, 0.16)]),
        Rod(Ink(TEAL, 0.55), [(0, 4.3, -0.1, 1.13), (0, 4.3, 0.2, 1.13)]),
        Rod(dark.lighter(0.12), [(0, 5.5, -0.6, 0.3), (0, 5.1, 0, 0.5), (0, 5.65, 0.75, 0.2)]),
    ]
    for x in (-0.55, 0.55):
        front, back = 1.6 + x * 0.3, -2.2 + x * 0.5
        rods += [
            Rod(coat, [(x, 3.8, 1.5, 0.55), (x, 2, front, 0.24), (x, 0.9, front, 0.17)]),
            Rod(coat, [(x, 4, -1.7, 0.72), (x, 2.1, back - 0.1, 0.25), (x, 0.9, back, 0.17)]),
            Rod(coat, [(x * 0.45, 6.8, 3.1, 0.14), (x * 0.55, 7.35, 3.15, 0.06)]),
            Rod(Ink(IRON, 0.05), [(x * 0.78, 6.45, 3.55, 0.1)]),
        ]
        for z in (front, back):
            rods += [
                Rod(white, [(x, 0.9, z, 0.18), (x, 0.35, z, 0.2)]),
                Rod(dark, [(x, 0.1, z + 0.05, 0.27)]),
            ]
    return clay.draw(rods, 128, 106, bearing)


def _bandit() -> list[Rod]:
    coat, trousers, hat = Ink(DRIFTWOOD, 0.35), Ink(TEAL, 0.3), Ink(IRON, 0.22)
    brim = [(0.8 * math.sin(step), 6.05, 0.8 * math.cos(step), 0.11) for step in range(8)]
    rods = [
        Rod(coat, [(0, 3.1, 0, 0.62), (0, 4.5, 0, 0.72)]),
        Rod(Ink(GOLD, 0.8), [(0, 3.05, 0.55, 0.16)]),
        Rod(Ink(SAND, 0.75), [(0, 5.65, 0.03, 0.42)]),
        Rod(Ink(RED, 0.65), [(0, 5.3, 0.1, 0.42), (0, 4.9, 0.55, 0.15)]),
        Rod(hat, brim),
        Rod(hat, [(0, 6.2, 0, 0.4), (0, 6.45, 0, 0.34)]),
    ]
    for x in (-1, 1):
        rods += [
            Rod(trousers, [(x * 0.3, 2.8, 0, 0.38), (x * 0.55, 1.1, 0, 0.27)]),
            Rod(Ink(WOOD, 0.3), [(x * 0.55, 1, 0, 0.28), (x * 0.6, 0.2, 0.15, 0.3)]),
            Rod(coat, [(x * 0.75, 4.7, 0, 0.3), (x * 1.2, 3.8, 0, 0.24), (x, 3.1, 0.2, 0.2)]),
            Rod(Ink(SAND, 0.75), [(x, 2.9, 0.25, 0.2)]),
            Rod(hat, [(x * 0.16, 5.78, 0.4, 0.07)]),
        ]
    return rods


def _barrel() -> Canvas:
    def at(x: int, y: int) -> Ink | None:
        across = (x - 17.5) / (18 - 4 * ((y - 23) / 23) ** 2)
        if abs(across) > 1:
            return None
        light = 0.25 * math.sqrt(1 - across**2) - 0.12 * across
        if y in (3, 4, 5, 14, 15, 31, 32, 41, 42, 43):
            return Ink(IRON, 0.18 + light)
        stave, within = divmod(math.asin(across) * 3 + 9, 1)
        return Ink(WOOD, 0.38 + light + 0.05 * jitter(int(stave), 70) - 0.16 * (within < 0.18))

    return Canvas(36, 47, at)


def _sagebrush() -> Canvas:
    canvas = Canvas(48, 30)
    for twig in range(70):
        angle, length = 1.35 * jitter(twig, 71), 12 + 11 * chance(twig, 72)
        tip = (24 + round(length * math.sin(angle) * 0.95), round(length * math.cos(angle)) + 2)
        canvas.line((24, 0), tip, Ink(DRIFTWOOD, 0.3 + 0.2 * chance(twig, 73)))
        canvas.disc(*tip, 1.6, Ink(GREEN, 0.45 + tip[1] / 70 + 0.12 * jitter(twig, 74)))
    return canvas


def _flame(canvas: Canvas, box: Box, frame: int) -> None:
    """The noise rises by a whole repeat in eight frames, so the loop has no jump."""
    for x, y in box.pixels():
        up = (y - box.y) / box.height
        heat = 1.05 - up - 0.5 * up**4 - (abs(x + 0.5 - box.middle) / box.width * 2) ** 2
        heat += (0.15 + 0.4 * up) * smooth(x, y - frame * 4, (4, 8), 32, 75)
        if heat > 0.2:
            canvas.put(x, y, Ink(FLAME, heat - 0.15))


def _campfire(frame: int) -> Canvas:
    stones = [Rod(Ink(DRIFTWOOD, 0.55), [(x / 2, 0.15, 0, 0.36)]) for x in range(-3, 4)]
    logs = [Rod(Ink(WOOD, 0.25), [(x, 0.3, -1, 0.2), (-x / 3, 1, -1, 0.18)]) for x in (-1.2, 1.2)]
    canvas = clay.draw(stones + logs, 54, 50)
    _flame(canvas, Box(13, 7, 28, 42), frame)
    return canvas


def _lantern(frame: int) -> Canvas:
    canvas, tin = Canvas(16, 28), Ink(IRON, 0.28)
    canvas.fill(Box(3, 4, 10, 14), Ink(FLAME, 0.3 + 0.15 * (frame % 3 == 0)))
    _flame(canvas, Box(4, 4, 8, 14), frame)
    for box in (
        Box(1, 0, 14, 4),
        Box(2, 4, 1, 14),
        Box(13, 4, 1, 14),
        Box(1, 18, 14, 2),
        Box(4, 20, 8, 3),
        Box(4, 23, 1, 4),
        Box(11, 23, 1, 4),
        Box(5, 27, 6, 1),
    ):
        canvas.plate(box, tin)
    return canvas


def _key(metal: Ink, frame: int) -> Canvas:
    """Large, turning and at waist height, so that it can be spotted from the street."""
    angles = [step * math.tau / 12 for step in range(13)]
    return clay.draw(
        [
            Rod(metal, [(0.45 * math.sin(a), 4.7 + 0.45 * math.cos(a), 0, 0.13) for a in angles]),
            Rod(metal, [(0, 4.2, 0, 0.13), (0, 2.7, 0, 0.13)]),
            *(Rod(metal, [(0, y, 0, 0.11), (0.5, y, 0, 0.11)]) for y in (2.8, 3.2)),
        ],
        20,
        76,
        frame / 12,
    )


def _nuggets() -> Canvas:
    rods = []
    for nugget in range(70):
        x = 1.8 * jitter(nugget, 76)
        y = (1.9 - abs(x)) * chance(nugget, 77)
        ink = Ink(GOLD, 0.78 + 0.12 * jitter(nugget, 78))
        rods.append(Rod(ink, [(x, y, chance(nugget, 79), 0.3)]))
    return clay.draw(rods, 60, 32)


def _bullion() -> Canvas:
    canvas = Canvas(48, 24)
    for course in range(4):
        for bar in range(4 - course):
            box = Box(6 * course + 12 * bar, 6 * course, 11, 6)
            canvas.plate(box, Ink(GOLD, 0.74 + 0.06 * jitter(course, bar, 86)))
    return canvas


def _sack() -> Canvas:
    cloth = Ink(CREAM, 0.68)
    body = Rod(cloth, [(0, 0.8, 0, 1.05), (0, 1.3, 0, 0.95), (0, 2.3, 0, 0.25), (0, 2.7, 0, 0.4)])
    canvas = clay.draw(
        [body, Rod(Ink(WOOD, 0.35), [(-0.2, 2.3, 0.3, 0.1), (0.2, 2.3, 0.3, 0.1)])], 32, 44
    )
    write(canvas, "$", Box(0, 4, 31, 22), Ink(GREEN, 0.3), 2)
    return canvas


def _stove(frame: int) -> Canvas:
    iron = Ink(IRON, 0.3)
    rods = [
        Rod(iron, [(0, 1.3, 0, 0.8), (0, 2.1, 0, 1.25), (0, 3.3, 0, 0.75)], 6),
        Rod(iron, [(0, 3.5, 0, 0.35), (0, 9.4, 0, 0.35)]),
        Rod(iron.lighter(0.15), [(-1, 3.8, 0.6, 0.14), (1, 3.8, 0.6, 0.14)]),
        *(Rod(iron, [(x * 0.6, 1, 0, 0.2), (x, 0.1, 0, 0.14)]) for x in (-1, 1)),
    ]
    canvas = clay.draw(rods, 38, 133)
    for x in range(12, 26, 3):
        canvas.fill(Box(x, 24, 2, 9), Ink(FLAME, 0.2 + 0.5 * chance(x, frame, 87)))
    return canvas


def _chandelier(frame: int) -> Canvas:
    brass, places = Ink(GOLD, 0.6), (-3, -1.5, 1.5, 3)
    rods = [Rod(brass, [(0, 0.5, 0, 0.45), (0, 1.6, 0, 0.15), (0, 8, 0, 0.1)])]
    for x in places:
        rods.append(Rod(brass, [(0, 1.2, 0, 0.1), (x * 0.6, 0.4, 0, 0.1), (x, 1.2, 0, 0.2)]))
        rods.append(Rod(Ink(CREAM, 0.9), [(x, 1.4, 0, 0.14), (x, 2.2, 0, 0.14)]))
    canvas = clay.draw(rods, 96, 112)
    for x in places:
        _flame(canvas, Box(round(45 + x * clay.PIXELS_PER_UNIT), 33, 6, 11), frame)
    return canvas


def _steam(frame: int) -> Canvas:
    """Thinned by a chequer, since a sprite's pixel is either there or not."""

    def at(x: int, y: int) -> Ink | None:
        spread = abs(x - 31.5) / (9 + y / 5)
        density = 1.1 - spread**2 - (y / 125) ** 2 + 0.45 * smooth(x, y - frame * 4, (8, 8), 32, 88)
        is_there = density > 0.65 or (density > 0.25 and (x + y) % 2)
        return Ink(CLOUD, 0.5 + 0.4 * density) if is_there else None

    return Canvas(64, 140, at)


def crystals(ramp: Ramp = GLASS) -> Canvas:
    canvas = Canvas(56, 60)
    for lean, length in ((-0.7, 26), (0.75, 30), (-0.3, 44), (0.35, 40), (0.02, 58)):
        for x, y in canvas.box.pixels():
            along = (x - 28) * math.sin(lean) + y * math.cos(lean)
            across = (x - 28) * math.cos(lean) - y * math.sin(lean) - 8 * lean
            if abs(across) < min(4.5, (length - along) * 0.6):
                tone = 0.4 + along / 130 + (0.2 if across < -1 else -0.12 if across > 2 else 0)
                canvas.put(x, y, Ink(ramp, tone))
    return canvas


def sprites() -> dict[str, Sprite]:
    # Directions run anticlockwise from the front; each is drawn from the middle of its arc.
    directions = 16
    return {
        "CACTUS": Sprite([[_cactus()]]),
        "BARREL": Sprite([[_barrel()]]),
        "SAGE": Sprite([[_sagebrush()]]),
        "NUGGETS": Sprite([[_nuggets()]]),
        "HORSE": Sprite([[_horse(-(row + 0.5) / directions)] for row in range(directions)]),
        "BANDIT": Sprite(
            [[clay.draw(_bandit(), 44, 98, -(row + 0.5) / 8)] for row in range(8)],
            death=clay.fall(_bandit()),
        ),
        "CAMPFIRE": Sprite([[_campfire(frame) for frame in range(8)]], 12),
        "LANTERN": Sprite([[_lantern(frame) for frame in range(8)]]),
        "BRASSKEY": Sprite([[_key(Ink(GOLD, 0.82), frame) for frame in range(12)]], 10),
        "IRONKEY": Sprite([[_key(Ink(IRON, 0.85), frame) for frame in range(12)]], 10),
        "BULLION": Sprite([[_bullion()]]),
        "SACK": Sprite([[_sack()]]),
        "CRYSTALS": Sprite([[crystals()]]),
        "STOVE": Sprite([[_stove(frame) for frame in range(4)]]),
        "CANDLES": Sprite([[_chandelier(frame) for frame in range(8)]]),
        "STEAM": Sprite([[_steam(frame) for frame in range(8)]], 12),
    }
