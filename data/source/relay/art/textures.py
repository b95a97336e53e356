"""Every texture, by file name."""

import math

from art import terrain
from art.canvas import Box, Canvas, Ink
from art.fittings import BLACK, WHITE, polar, riveted
from art.lettering import write
from art.materials import paint
from art.noise import chance, jitter, smooth
from art.palette import CREAM, GOLD, IRON
from art.sprites import Sprite
from relay.art.palette import AMBER, CYAN, HULL, ICE, ORANGE, RED
from relay.art.sky import sky

PALE, GREY, DARK = Ink(HULL, 0.8), Ink(HULL, 0.55), Ink(HULL, 0.28)
STRIPE = Ink(ORANGE, 0.68)
LIT, WARM = Ink(CYAN, 0.82), Ink(AMBER, 0.7)


def _hazard(x: int, y: int) -> Ink:
    return Ink(GOLD, 0.75) if (x + y) // 4 % 2 else BLACK


def _plating(canvas: Canvas, box: Box, ink: Ink, width: int = 32, height: int = 32) -> Canvas:
    for column, row in Box(0, 0, box.width // width, box.height // height).pixels():
        plate = Box(box.x + column * width, box.y + row * height, width, height)
        canvas.fill(plate, paint(ink.lighter(0.03 * jitter(column, row, 140))))
        riveted(canvas, plate)
    return canvas


def _plated(width: int, height: int, ink: Ink) -> Canvas:
    return _plating(Canvas(width, height), Box(0, 0, width, height), ink)


def _light(canvas: Canvas, box: Box, ink: Ink = LIT) -> None:
    canvas.plate(box.grown(2), DARK)
    canvas.fill(box, ink.lighter(-0.2))
    canvas.fill(box.grown(-1), ink.lighter(0.1))


def _vent(canvas: Canvas, box: Box) -> None:
    canvas.plate(box.grown(1), GREY)
    canvas.fill(box, lambda x, y: BLACK if y % 3 == 0 else DARK.lighter(0.08 * (y % 3)))


def _pipe(canvas: Canvas, y: int, bore: int, ink: Ink) -> None:
    width = canvas.box.width
    canvas.lighten(Box(0, y - 2, width, 2), -0.2)
    for row in range(bore):
        canvas.fill(Box(0, y + row, width, 1), ink.lighter(0.3 * math.sin(2.4 * row / bore) - 0.2))
    for x in range(12, width, 32):
        canvas.plate(Box(x, y - 1, 4, bore + 2), GREY)


def _wall(height: int = 128) -> Canvas:
    canvas = _plated(64, height, PALE)
    _plating(canvas, Box(0, 0, 64, 24), DARK.lighter(0.1), height=24)
    _vent(canvas, Box(38, 7, 20, 10))
    canvas.plate(Box(-1, 26, 66, 5), STRIPE)
    canvas.plate(Box(0, -1, 8, height + 2), GREY)
    _light(canvas, Box(3, 38, 2, 26))
    _pipe(canvas, 80, 5, GREY)
    return canvas


def _tall_wall() -> Canvas:
    canvas = _wall(256)
    _plating(canvas, Box(0, 112, 64, 64), GREY)
    canvas.plate(Box(-1, 106, 66, 8), DARK)
    _pipe(canvas, 160, 9, STRIPE)
    for x in (8, 40):
        _light(canvas, Box(x, 130, 16, 4), WARM)
    return canvas


def _cargo_wall() -> Canvas:
    canvas = Canvas(128, 256, lambda x, y: Ink(CREAM, 0.62 + (0.1, 0, -0.12, 0)[x // 4 % 4]))
    _plating(canvas, Box(0, 176, 128, 80), DARK, height=40)
    canvas.plate(Box(-1, 0, 130, 20), paint(Ink(RED, 0.45)))
    for y in (80, 164):
        canvas.plate(Box(-1, y, 130, 10), paint(DARK))
    canvas.plate(Box(0, -1, 14, 176), paint(Ink(RED, 0.45)))
    _light(canvas, Box(52, 122, 36, 6), WARM)
    return canvas


def _pump_wall() -> Canvas:
    canvas = _plated(64, 128, PALE)
    canvas.plate(Box(-1, 0, 66, 12), paint(DARK))
    for y, bore, ink in (
        (18, 8, Ink(RED, 0.6)),
        (78, 12, STRIPE),
        (96, 6, PALE),
        (106, 6, Ink(ICE, 0.6)),
    ):
        _pipe(canvas, y, bore, ink)
    _light(canvas, Box(22, 68, 20, 2))
    return canvas


def _pipes() -> Canvas:
    canvas = Canvas(64, 64, paint(DARK))
    for y, bore, ink in ((4, 9, GREY), (18, 5, STRIPE), (28, 12, GREY), (46, 5, Ink(ICE, 0.6))):
        _pipe(canvas, y, bore, ink)
    canvas.plate(Box(-1, 58, 66, 6), _hazard)
    return canvas


def _windows(canvas: Canvas, left: int, y: int, count: int) -> None:
    for x in range(left, left + 16 * count, 16):
        _light(canvas, Box(x, y, 12, 14), WARM if chance(x, y) > 0.25 else Ink(CYAN, 0.3))


def _hull(width: int, height: int) -> Canvas:
    canvas = _plated(width, height, PALE)
    _plating(canvas, Box(0, 0, width, 16), DARK.lighter(0.1), height=16)
    canvas.plate(Box(-1, 88, width + 2, 12), paint(STRIPE))
    return canvas


def _wing() -> Canvas:
    canvas = _hull(128, 128)
    _windows(canvas, 18, 48, 6)
    return canvas


def _front() -> Canvas:
    canvas = _hull(256, 256)
    canvas.plate(Box(86, 0, 84, 74), _hazard)
    canvas.plate(Box(92, 0, 72, 68), DARK)
    _light(canvas, Box(104, 79, 48, 3))
    canvas.plate(Box(28, 110, 200, 52), paint(DARK.lighter(-0.1)))
    write(canvas, "FARSIDE", Box(28, 124, 200, 38), LIT, 4)
    write(canvas, "RELAY STATION 9", Box(28, 113, 200, 10), WARM)
    _windows(canvas, 26, 180, 13)
    canvas.plate(Box(-1, 210, 258, 14), paint(DARK))
    for x in (0, 244):
        canvas.plate(Box(x, 0, 12, 210), paint(GREY))
    for x in (30, 190):
        _vent(canvas, Box(x, 34, 36, 30))
    return canvas


def _door(ink: Ink, word: str = "") -> Canvas:
    canvas = Canvas(64, 64, paint(ink))
    for x in (0, 32):
        riveted(canvas, Box(x, 0, 32, 64))
    canvas.plate(Box(0, 0, 64, 7), _hazard)
    _light(canvas, Box(14, 44, 36, 8), Ink(CYAN, 0.45))
    if word:
        canvas.plate(Box(2, 22, 60, 13), BLACK)
        write(canvas, word, Box(2, 22, 60, 13), WARM)
    return canvas


def _split_door() -> Canvas:
    """The two halves meet at the picture's top and bottom rows."""
    canvas = _plated(64, 64, STRIPE)
    for y in (0, 59):
        canvas.plate(Box(0, y, 64, 5), _hazard)
    _light(canvas, Box(16, 14, 32, 8), Ink(CYAN, 0.45))
    _vent(canvas, Box(16, 40, 32, 10))
    return canvas


def _hatch() -> Canvas:
    canvas = _plated(64, 64, STRIPE)
    for radius, ink in ((14, DARK), (12, PALE), (9, Ink(CYAN, 0.3))):
        canvas.disc(31.5, 43, radius, ink)
    return canvas


def _cracked() -> Canvas:
    canvas = _plated(64, 64, GREY)
    for crack in range(7):
        bend = polar((32, 34), 12, crack / 7)
        canvas.line((32, 34), bend, BLACK, 2)
        canvas.line(bend, polar((32, 34), 26, crack / 7 + 0.05 * jitter(crack, 141)), BLACK)
    return canvas


def _crate(size: int, ink: Ink, word: str) -> Canvas:
    canvas = Canvas(size, size)
    canvas.plate(canvas.box, paint(DARK))
    canvas.fill(canvas.box.grown(-3), lambda x, y: ink.lighter((0.08, 0, -0.12, 0)[x // 2 % 4]))
    label = Box(size // 2 - 12, size // 2 - 6, 24, 12)
    canvas.plate(label, WHITE)
    write(canvas, word, label, BLACK)
    return canvas


def _grating(x: int, y: int) -> Ink:
    return (
        GREY
        if x % 32 < 2 or y % 32 < 2
        else DARK.lighter(0.16 if x % 4 < 1 or y % 4 < 1 else -0.06)
    )


def _walkway(x: int, y: int) -> Ink:
    if x < 4 or x > 59:
        return LIT if y % 16 < 5 and x in (1, 2, 61, 62) else DARK
    return GREY.lighter(-0.14 if y % 16 == 0 else 0.08 * ((x + y // 2 * 2) % 4 == 0 and y % 2))


def _floor() -> Canvas:
    canvas = _plated(64, 64, GREY.lighter(-0.08))
    _plating(canvas, Box(0, 0, 32, 32), GREY)
    return _plating(canvas, Box(32, 32, 32, 32), GREY)


def _ceiling() -> Canvas:
    canvas = _plated(64, 64, DARK.lighter(0.1))
    _vent(canvas, Box(8, 8, 16, 16))
    _pipe(canvas, 44, 6, GREY)
    return canvas


def _console(background: Ink) -> Canvas:
    canvas = _plating(Canvas(64, 64), Box(0, 0, 64, 64), background, 16, 16)
    for column, row in Box(0, 0, 16, 16).pixels():
        if column % 4 and row % 4 in (1, 2) and chance(column, row, 142) > 0.3:
            ink = (LIT, WARM, Ink(AMBER, 0), BLACK)[int(4 * chance(column, row, 143))]
            canvas.fill(Box(4 * column - 1, 4 * row + 1, 2, 2), ink)
    return canvas


def _reels() -> Canvas:
    canvas = _console(GREY)
    canvas.plate(Box(2, 30, 60, 32), BLACK)
    for x in (17, 47):
        reel(canvas, x, 46, 12)
    return canvas


def reel(canvas: Canvas, x: int, y: int, radius: int) -> None:
    canvas.disc(x, y, radius, PALE)
    for hole in range(3):
        canvas.disc(
            *polar((x, y), radius * 0.58, hole / 3 + x / 50), radius / 4, STRIPE.lighter(-0.3)
        )
    canvas.disc(x, y, radius / 6, BLACK)


def _plasma(x: int, y: int) -> Ink:
    swirl = smooth(x, y, (8, 32), 64, 144) + 0.4 * smooth(x, y, (4, 8), 64, 145)
    return Ink(CYAN, max(1 - 1.1 * abs(swirl), 0.35))


def _label(word: str, ink: Ink = LIT) -> Canvas:
    canvas = Canvas(64, 16)
    canvas.plate(canvas.box, GREY)
    canvas.fill(canvas.box.grown(-2), BLACK)
    write(canvas, word, canvas.box, ink)
    return canvas


def _switch(word: str, is_on: bool) -> Canvas:
    canvas = _plated(32, 32, DARK)
    write(canvas, word, Box(0, 21, 32, 9), WHITE)
    canvas.fill(Box(7, 4, 4, 15), BLACK)
    canvas.plate(Box(4, 14 if is_on else 4, 10, 5), PALE)
    _light(canvas, Box(19, 7, 8, 9), LIT if is_on else Ink(AMBER, 0.1))
    return canvas


def _scope(frame: int) -> Canvas:
    def at(x: int, y: int) -> Ink | None:
        out = math.hypot(x - 31.5, y - 31.5)
        if out > 27:
            return None
        since_swept = (math.atan2(y - 31.5, x - 31.5) / math.tau + frame / 8) % 1
        is_blip = chance(x // 2, y // 2, 146) < 0.015
        glow = (
            0.55 * (1 - since_swept) ** 4 + 0.2 * (out % 9 > 8) + 0.6 * is_blip * (1 - since_swept)
        )
        return Ink(CYAN, 0.2 + glow)

    canvas = _plating(Canvas(64, 64), Box(0, 0, 64, 64), DARK, 64, 64)
    canvas.disc(31.5, 31.5, 29, GREY)
    canvas.fill(canvas.box, at)
    return canvas


def _rocket_skin() -> Canvas:
    canvas = _plated(32, 64, WHITE)
    for y in (4, 54):
        canvas.fill(Box(0, y, 32, 6), Ink(RED, 0.65))
    _light(canvas, Box(10, 36, 12, 6))
    return canvas


def moving_signs() -> dict[str, Sprite]:
    return {
        "SWITCH": Sprite([[_switch("GO", False), _switch("GO", True)]], 0),
        "BREAKER": Sprite([[_switch("MAIN", False), _switch("MAIN", True)]], 0),
        "SCOPE": Sprite([[_scope(frame) for frame in range(8)]], 6),
    }


def textures() -> dict[str, Canvas]:
    tiles = {
        "HAZARD": _hazard,
        "GRATING": _grating,
        "WALKWAY": _walkway,
        "PLASMA": _plasma,
        "DARK": lambda x, y: BLACK,
        "PAINT": paint(Ink(RED, 0.65)),
        "JAMB": lambda x, y: GREY.lighter((-0.2, 0.06, -0.06, -0.08)[y // 2 % 4]),
        "ENAMEL": paint(PALE),
        "PISTON": lambda x, y: STRIPE if y % 32 < 4 else PALE.lighter(0.08 * math.sin(x / 3)),
        "BELT": lambda x, y: STRIPE if (y + abs(x % 32 - 16) // 2) % 16 < 2 else Ink(IRON, 0.3),
        "LAMP": lambda x, y: GREY if x % 16 == 0 or y % 16 == 0 else Ink(CYAN, 0.95),
    }
    return {
        **{name: Canvas(64, 64, material) for name, material in tiles.items()},
        **{word: _label(word) for word in ("CARGO", "TOWER", "TAPES")},
        "PUMPS": _label("PUMPS", Ink(AMBER, 0.25)),
        "WAYOUT": _label("WAY OUT", WARM),
        "SKY": sky(),
        "SNOW": terrain.soil(Ink(ICE, 0.74), (16, 8), 20),
        "GLACIER": terrain.cliff(ICE),
        "ICE": terrain.water(ICE),
        "SLUSH": terrain.soil(Ink(ICE, 0.5), (8, 4), 40),
        "COOLANT": terrain.water(CYAN),
        "PLATE": _plated(64, 64, GREY),
        "FLOOR": _floor(),
        "CEILING": _ceiling(),
        "WALL": _wall(),
        "HUBWALL": _tall_wall(),
        "BAYWALL": _cargo_wall(),
        "PUMPWALL": _pump_wall(),
        "PIPES": _pipes(),
        "HULL": _hull(64, 256),
        "WING": _wing(),
        "FRONT": _front(),
        "DOOR": _door(STRIPE),
        "REDDOOR": _door(Ink(RED, 0.6), "RED KEY"),
        "BLAST": _door(GREY, "MAINS ONLY"),
        "COVER": _door(Ink(GOLD, 0.65), "POWER"),
        "SPLIT": _split_door(),
        "HATCH": _hatch(),
        "CRACKED": _cracked(),
        "CRATE": _crate(64, STRIPE, "ORE"),
        "BOX": _crate(32, Ink(ICE, 0.5), "ICE"),
        "CONSOLE": _console(GREY),
        "KEYS": _console(DARK),
        "REELS": _reels(),
        "ROCKET": _rocket_skin(),
    }
