"""Inside the bank and the jail."""

from art import fittings as fit
from art.canvas import Box, Canvas, Ink
from art.fittings import BLACK, GILT, WHITE, polar
from art.furnishings import WALNUT
from art.lettering import write
from art.materials import STONE, boards, masonry, paint, timber
from art.noise import jitter, smooth
from art.palette import CREAM, DRIFTWOOD, GOLD, GREEN, IRON, RED, SKY, TEAL, WOOD

STEEL = Ink(IRON, 0.56)


def bank_wall() -> Canvas:
    def stripes(x: int, y: int) -> Ink:
        if x % 16 == 4 and y % 8 < 2:
            return Ink(GOLD, 0.6)
        return Ink(TEAL, 0.46 if x % 16 in (9, 15) else 0.4 if x % 16 > 8 else 0.34)

    canvas = Canvas(64, 128, stripes)
    canvas.fill(Box(0, 0, 64, 30), timber(WALNUT))
    fit.panels(canvas, Box(0, 10, 64, 18), 4, 1)
    canvas.plate(Box(-1, 28, 66, 3), WALNUT.lighter(0.14))
    fit.cornice(canvas, -2, 70, 112, Ink(CREAM, 0.8))
    return canvas


def tiles() -> Canvas:
    def at(x: int, y: int) -> Ink:
        is_pale = ((x + y) // 16 + (x - y) // 16) % 2
        vein = 0.04 * smooth(x, y, (4, 8), 64, 100)
        return (Ink(CREAM, 0.82) if is_pale else Ink(RED, 0.42)).lighter(vein)

    return Canvas(64, 64, at)


def tin_ceiling() -> Canvas:
    canvas = Canvas(64, 64, paint(Ink(CREAM, 0.74)))
    fit.panels(canvas, canvas.box, 2, 2)
    for x, y in Box(0, 0, 2, 2).pixels():
        for radius, tone in ((7, 0.6), (5.5, 0.8), (2, 0.6)):
            canvas.disc(32 * x + 15.5, 32 * y + 15.5, radius, Ink(CREAM, tone))
    return canvas


def steel() -> Canvas:
    canvas = Canvas(64, 64, paint(STEEL.lighter(-0.08)))
    for x, y in Box(0, 0, 2, 2).pixels():
        fit.riveted(canvas, Box(32 * x, 32 * y, 32, 32))
    return canvas


def deposit_boxes() -> Canvas:
    canvas = Canvas(64, 64, paint(Ink(IRON, 0.25)))
    for column, row in Box(0, 0, 4, 8).pixels():
        box = Box(16 * column + 1, 8 * row + 1, 14, 6)
        canvas.plate(box, Ink(IRON, 0.48 + 0.06 * jitter(column, row, 101)))
        canvas.fill(Box(box.x + 2, box.y + 2, 4, 2), Ink(CREAM, 0.75))
        canvas.fill(Box(box.x + 10, box.y + 2, 2, 2), GILT)
    return canvas


def vault_door() -> Canvas:
    canvas = Canvas(64, 64, paint(Ink(GREEN, 0.22)))
    fit.riveted(canvas, canvas.box)
    middle = (31.5, 31.5)
    for radius, ink in ((29, BLACK), (28, GILT.lighter(-0.2)), (26, STEEL), (20, BLACK)):
        canvas.disc(*middle, radius, ink)
    canvas.disc(*middle, 19, STEEL.lighter(-0.16))
    for bolt in range(16):
        canvas.disc(*polar(middle, 23, bolt / 16), 1.3, STEEL.lighter(0.4))
    canvas.disc(*middle, 12, GILT)
    canvas.disc(*middle, 10, STEEL.lighter(-0.26))
    for spoke in range(6):
        canvas.line((32, 32), polar(middle, 15, spoke / 6), GILT, 2)
    canvas.disc(*middle, 3.5, GILT.lighter(0.15))
    for y in (12, 44):
        canvas.plate(Box(52, y, 12, 8), STEEL.lighter(0.15))
    return canvas


def dial(digit: int) -> Canvas:
    canvas = Canvas(24, 32)
    canvas.plate(Box(0, 0, 24, 28), paint(Ink(GREEN, 0.22)))
    middle = (11.5, 13.5)
    canvas.disc(*middle, 11, GILT.lighter(-0.15))
    for notch in range(8):
        canvas.put(*polar(middle, 9.5, notch / 8 + digit / 16), BLACK)
    canvas.disc(*middle, 7.5, WHITE)
    write(canvas, str(digit), Box(0, 0, 23, 27), BLACK)
    canvas.fill(Box(11, 24, 2, 3), Ink(RED, 0.7))
    return canvas


def grille() -> Canvas:
    canvas = Canvas(32, 128)
    for x in range(3, 32, 4):
        canvas.fill(Box(x, 0, 1, 36), GILT.lighter(-0.1))
    canvas.plate(Box(-1, 0, 34, 2), GILT)
    canvas.plate(Box(-1, 28, 34, 1), GILT)
    canvas.plate(Box(-1, 34, 34, 4), WALNUT)
    canvas.plate(Box(0, 0, 3, 40), WALNUT)
    return canvas


def front_door(ink: Ink, word: str) -> Canvas:
    canvas = Canvas(64, 128, paint(ink))
    fit.panels(canvas, Box(2, 2, 36, 66), 2, 3)
    fit.signboard(canvas, Box(5, 46, 30, 14), word, WHITE, BLACK, 1)
    canvas.disc(35, 28, 1.6, GILT)
    return canvas


def plaster() -> Canvas:
    def at(x: int, y: int) -> Ink | None:
        flaking = smooth(x, y, (32, 16), 128, 102) + 0.3 * smooth(x, y, (4, 4), 128, 103)
        if flaking > 0.62:
            return STONE(x, y)
        return Ink(CREAM, 0.62 if flaking > 0.54 else 0.82 + 0.03 * smooth(x, y, (8, 8), 128, 104))

    canvas = Canvas(128, 128, at)
    canvas.fill(Box(0, 0, 128, 30), boards(Ink(TEAL, 0.38), 4))
    canvas.plate(Box(-1, 29, 130, 3), WALNUT)
    canvas.plate(Box(-1, 78, 130, 7), paint(WALNUT))
    return canvas


def flagstones() -> Canvas:
    return Canvas(64, 64, masonry(Ink(DRIFTWOOD, 0.6), Ink(DRIFTWOOD, 0.35), 16, 16))


def blanket() -> Canvas:
    bands = [Ink(RED, 0.55)] * 5 + [WHITE, Ink(TEAL, 0.45), WHITE]
    return Canvas(64, 64, lambda x, y: bands[y // 2 % 8].lighter(0.04 * jitter(x, y, 105)))


def bars(width: int) -> Canvas:
    canvas = Canvas(width, 128)
    for x in range(6, width, 8):
        canvas.fill(Box(x, 0, 1, 128), Ink(IRON, 0.6))
        canvas.fill(Box(x + 1, 0, 1, 128), Ink(IRON, 0.28))
    for y in (0, 28, 65):
        canvas.plate(Box(-1, y, width + 2, 3), Ink(IRON, 0.38))
    return canvas


def cell_door() -> Canvas:
    canvas = bars(64)
    canvas.plate(Box(0, 0, 2, 128), Ink(IRON, 0.38))
    canvas.plate(Box(18, 24, 12, 12), STEEL.lighter(0.2))
    canvas.fill(Box(23, 27, 2, 6), BLACK)
    return canvas


def cell_window() -> Canvas:
    canvas = Canvas(32, 32)
    canvas.plate(Box(0, 0, 32, 24), Ink(CREAM, 0.4))
    canvas.fill(Box(2, 2, 28, 20), lambda x, y: Ink(SKY, 0.9 - y / 40))
    for x in range(6, 28, 6):
        canvas.fill(Box(x, 2, 2, 20), BLACK)
    return canvas


def scratches() -> Canvas:
    canvas = Canvas(48, 32)
    canvas.fill(Box(4, 0, 40, 26), paint(Ink(IRON, 0.28)))
    write(canvas, "VAULT", Box(0, 14, 48, 10), WHITE)
    write(canvas, "3-1-2", Box(0, 3, 48, 10), WHITE)
    return canvas


def notices() -> Canvas:
    canvas = Canvas(64, 64)
    canvas.plate(Box(0, 0, 64, 36), boards(WALNUT))
    fit.poster(canvas, 6, 3)
    fit.poster(canvas, 35, 4)
    return canvas


def star() -> Canvas:
    canvas = Canvas(32, 32)
    middle = (15.5, 15.5)
    canvas.disc(*middle, 15.9, WALNUT)
    canvas.disc(*middle, 14, Ink(TEAL, 0.25))
    for point in range(6):
        tip = polar(middle, 12, point / 6 + 0.25)
        for foot in range(-8, 9):
            base = polar(middle, 6, point / 6 + 0.25 + foot / 96)
            canvas.line(base, tip, GILT.lighter(-0.15 * (foot < 0)))
    canvas.disc(*middle, 6, GILT)
    canvas.disc(*middle, 3, GILT.lighter(-0.25))
    return canvas


def gun_rack() -> Canvas:
    canvas = Canvas(32, 64)
    canvas.plate(Box(0, 0, 32, 36), paint(Ink(WOOD, 0.25)))
    for x in range(4, 30, 7):
        canvas.fill(Box(x + 1, 12, 1, 21), Ink(IRON, 0.75))
        canvas.plate(Box(x, 3, 3, 11), Ink(WOOD, 0.65))
    canvas.plate(Box(0, 21, 32, 2), WALNUT)
    return canvas
