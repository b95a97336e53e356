"""The station's sprites and models."""

import math

from art import clay
from art.canvas import Box, Canvas, Ink
from art.clay import Rod
from art.fittings import BLACK, WHITE
from art.noise import smooth
from art.solids import Part, Quad, Vertex, ring, tube
from art.sprites import Sprite, crystals
from relay.art.palette import AMBER, CYAN, RED
from relay.art.textures import DARK, GREY, LIT, PALE, STRIPE, WARM, reel


def _robot(shell: Ink) -> list[Rod]:
    rods = [
        Rod(shell, [(0, 1.7, 0, 1), (0, 2.7, 0, 1.1)]),
        Rod(DARK, [(0, 3.6, 0, 0.2), (0, 4.3, 0.1, 0.2)]),
        Rod(PALE, [(-0.5, 4.7, 0.1, 0.55), (0.5, 4.7, 0.1, 0.55)]),
        Rod(GREY, [(0.6, 5, 0, 0.07), (0.8, 6, 0, 0.07)]),
        Rod(WARM, [(0.8, 6.1, 0, 0.15)]),
    ]
    for side in (-1, 1):
        rods += [
            Rod(DARK, [(side, 0.5, -0.9, 0.5), (side, 0.5, 0.9, 0.5)]),
            Rod(LIT, [(side * 0.42, 4.72, 0.55, 0.24)]),
            Rod(
                PALE,
                [
                    (side * 1.1, 3, 0, 0.3),
                    (side * 1.55, 2.1, 0.1, 0.2),
                    (side * 1.3, 1.9, 1.1, 0.26),
                ],
            ),
        ]
    return rods


def _all_round(rods: list[Rod]) -> list[list[Canvas]]:
    return [[clay.draw(rods, 56, 90, -(view + 0.5) / 16)] for view in range(16)]


def _mast(is_lit: bool) -> Canvas:
    bulb = WARM if is_lit else Ink(AMBER, 0.1)
    pole = Rod(GREY, [(0, 0, 0, 0.45), (0, 0.8, 0, 0.16), (0, 4, 0, 0.14), (0, 4.2, 0, 0.35)])
    return clay.draw([pole, Rod(bulb, [(0, 4.6, 0.2, 0.38)])], 14, 72)


def _globe(frame: int) -> Canvas:
    """A hologram of the moon, with every third row left out."""

    def at(x: int, y: int) -> Ink | None:
        across, up = (x - 31.5) / 30, (y - 48) / 30
        if y % 3 == 0 or math.hypot(across, up) >= 1:
            return None
        longitude = math.asin(across / math.sqrt(1 - up**2)) / math.tau + frame / 16
        is_land = smooth(longitude * 128, y, (16, 12), 128, 150) > 0.05
        return Ink(CYAN, (0.85 if is_land else 0.5) - 0.12 * across)

    return Canvas(64, 80, at)


def _drum() -> Canvas:
    def at(x: int, y: int) -> Ink:
        ink = DARK if y % 12 < 2 else WHITE if 16 < y < 21 else STRIPE
        return ink.lighter(0.3 * math.sin((x + 2) / 9) - 0.25)

    return Canvas(24, 38, at)


def _key_card() -> Canvas:
    """At waist height, as the town's keys are."""
    canvas = Canvas(20, 44)
    canvas.plate(Box(0, 30, 20, 14), Ink(AMBER, 0.05))
    canvas.fill(Box(0, 39, 20, 2), BLACK)
    canvas.fill(Box(3, 33, 5, 3), WARM)
    return canvas


def _tape() -> Canvas:
    canvas = Canvas(28, 52)
    canvas.disc(14, 38, 13, WARM)
    reel(canvas, 14, 38, 11)
    return canvas


def sprites() -> dict[str, Sprite]:
    sentry = _robot(Ink(RED, 0.6))
    return {
        "ROBOT": Sprite(_all_round(_robot(STRIPE))),
        "SENTRY": Sprite(_all_round(sentry), death=clay.fall(sentry)),
        "MAST": Sprite([[_mast(is_lit) for is_lit in (True, True, False)]], 3),
        "GLOBE": Sprite([[_globe(frame) for frame in range(16)]], 6),
    }


def frames() -> dict[str, Canvas]:
    """IKEYR is the name under which the game looks for a dropped red key."""
    return {"DRUM": _drum(), "SHARDS": crystals(CYAN), "IKEYR": _key_card(), "TAPE": _tape()}


def _turned(profile: list[tuple[float, float]], sides: int = 10) -> list[Quad]:
    """As on a lathe, through heights and radii."""
    return [
        quad
        for (low, low_radius), (high, high_radius) in zip(profile, profile[1:])
        for quad in tube((0, low, 0), low_radius, (0, high, 0), high_radius, sides)
    ]


def rocket() -> list[Part]:
    red = _turned([(19, 3.3), (23, 2.2), (27, 0.01)])
    for foot, knee, hip in zip(*(ring((0, y, 0), r, 4) for y, r in ((0, 7), (4.5, 6.3), (9, 3.4)))):
        red += tube(foot, 0.35, knee, 0.9, 4) + tube(knee, 0.9, hip, 0.5, 4)
    return [
        Part("hull", "ROCKET", 1, _turned([(9, 3.7), (19, 3.3)])),
        Part("engine", "PLATE", 0.5, _turned([(2.5, 2.4), (5, 1.4), (5.1, 2.7), (9, 3.7)])),
        Part("nose_and_legs", "PAINT", 0.5, red),
    ]


def dish() -> list[Part]:
    def aimed(corner: Vertex) -> Vertex:
        x, y, z = corner
        return x, round(7 + 0.6 * y - 0.8 * z, 2), round(0.8 * y + 0.6 * z, 2)

    def aimed_all(quads: list[Quad]) -> list[Quad]:
        return [(aimed(a), aimed(b), aimed(c), aimed(d)) for a, b, c, d in quads]

    bowl = [(0.5, 0.01), (1.2, 3.2), (3, 6)]
    back = [(height - 0.2, radius) for height, radius in bowl]
    return [
        Part("mast", "PISTON", 0.25, _turned([(0, 1.6), (2, 0.8), (7.2, 0.6)], 6)),
        Part("bowl", "ENAMEL", 0.25, aimed_all(_turned(back) + _turned(bowl[::-1]))),
        Part(
            "horn",
            "PAINT",
            0.25,
            aimed_all(_turned([(1, 0.2), (5, 0.2), (5.6, 0.6), (6, 0.01)], 4)),
        ),
    ]
