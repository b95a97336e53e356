"""The saloon's interior, and the small parts that move or can be seen through."""

from art import fittings as fit
from art.canvas import Box, Canvas, Ink
from art.fittings import BLACK, GILT, WHITE
from art.materials import paint, planks, timber, wallpaper
from art.noise import chance, smooth
from art.palette import CREAM, FLAME, GLASS, GOLD, GREEN, HAZE, IRON, RED, SAND, SKY, TEAL, WOOD

WALNUT = Ink(WOOD, 0.45)


def _panelled_wall(width: int) -> Canvas:
    """Two storeys, from the saloon's floor at height 1."""
    canvas = Canvas(width, 256, wallpaper)
    for floor in (8, 96):
        canvas.fill(Box(0, floor - 8, width, 34), timber(WALNUT))
        fit.panels(canvas, Box(0, floor + 2, width, 22), width // 16, 1)
        canvas.plate(Box(-1, floor + 25, width + 2, 3), WALNUT.lighter(0.12))
        canvas.plate(Box(-1, floor + 76, width + 2, 12), paint(WALNUT))
    return canvas


def saloon_wall() -> Canvas:
    return _panelled_wall(64)


def back_bar() -> Canvas:
    canvas = Canvas(128, 128)
    canvas.plate(Box(0, 0, 128, 80), timber(WALNUT.lighter(-0.08)))
    fit.panels(canvas, Box(0, 0, 128, 26), 8, 1)
    mirror = Box(42, 34, 44, 38)
    canvas.plate(mirror.grown(2), GILT)
    canvas.fill(mirror, lambda x, y: Ink(TEAL, 0.3 + y / 250 + 0.15 * ((x - y) % 23 < 4)))
    for left in (4, 92):
        canvas.fill(Box(left, 30, 32, 46), Ink(WOOD, 0.14))
        for shelf in (31, 46, 61):
            canvas.plate(Box(left, shelf - 2, 32, 2), WALNUT.lighter(0.2))
            for x in range(left + 2, left + 30, 5):
                _bottle(canvas, x, shelf)
    fit.cornice(canvas, 0, 128, 86, WALNUT.lighter(0.15))
    fit.signboard(canvas, Box(14, 88, 100, 24), "WHISKEY", Ink(GREEN, 0.2), GILT, 2)
    return canvas


def _bottle(canvas: Canvas, x: int, y: int) -> None:
    glass = Ink((GREEN, GOLD, TEAL, RED)[int(chance(x, y) * 4)], 0.55)
    height = 6 + int(chance(y, x) * 3)
    canvas.fill(Box(x, y, 3, height), glass)
    canvas.fill(Box(x + 1, y + height, 1, 3), glass)
    canvas.fill(Box(x, y + 2, 3, 2), WHITE)
    canvas.lighten(Box(x + 2, y, 1, height), 0.2)


def counter() -> Canvas:
    canvas = Canvas(64, 64, timber(WALNUT))
    fit.panels(canvas, Box(0, 14, 64, 18), 4, 1)
    canvas.plate(Box(-1, 11, 66, 2), GILT)
    canvas.plate(Box(-1, 33, 66, 3), WALNUT.lighter(0.2))
    return canvas


def piano() -> Canvas:
    canvas = Canvas(64, 64, timber(Ink(WOOD, 0.26)))
    fit.panels(canvas, Box(2, 30, 60, 16), 3, 1)
    fit.panels(canvas, Box(2, 2, 60, 18), 2, 1)
    canvas.plate(Box(3, 22, 58, 6), lambda x, y: WHITE.lighter(-0.2 * (x % 2)))
    for key in range(28):
        if key % 7 not in (2, 6):
            canvas.fill(Box(5 + key * 2, 25, 1, 3), BLACK)
    canvas.plate(Box(25, 31, 14, 11), WHITE)
    for y in (33, 36, 39):
        canvas.fill(Box(27, y, 10, 1), Ink(CREAM, 0.4))
    return canvas


def painting() -> Canvas:
    def landscape(x: int, y: int) -> Ink:
        if y < 11:
            return Ink(SAND, 0.5 + y / 40)
        is_mesa = y < min(23, 11 + 14 * smooth(x, 0, (8, 1), 64, 31) + 6)
        return Ink(HAZE, 0.2 + y / 60) if is_mesa else Ink(SKY, 1.35 - y / 32)

    canvas = Canvas(64, 32)
    canvas.plate(canvas.box, paint(GILT.lighter(-0.15)))
    canvas.fill(canvas.box.grown(-3), landscape)
    return canvas


def wall_lamp() -> Canvas:
    canvas = Canvas(16, 32)
    canvas.plate(Box(6, 0, 4, 8), Ink(GOLD, 0.4))
    canvas.plate(Box(3, 6, 10, 3), Ink(GOLD, 0.55))
    for radius, tone in ((5, 0.4), (3.8, 0.7), (2.2, 1)):
        canvas.disc(7.5, 13.5, radius, Ink(FLAME, tone))
    canvas.plate(Box(5, 18, 6, 3), Ink(GOLD, 0.45))
    return canvas


def lever(label: str, knob_height: int) -> Canvas:
    canvas = fit.control_plate(label)
    canvas.plate(Box(10, 1, 12, 21), Ink(GOLD, 0.6))
    canvas.fill(Box(14, 3, 4, 17), BLACK)
    canvas.line((16, 11), (16, knob_height), Ink(IRON, 0.85), 2)
    canvas.disc(15.5, knob_height, 3.2, Ink(RED, 0.68))
    canvas.put(16, knob_height + 1, WHITE)
    return canvas


def railing() -> Canvas:
    """A texture over an opening repeats upwards, so this one is clear as far as the sky."""
    canvas = Canvas(16, 512)
    for x in (3, 11):
        canvas.fill(Box(x, 0, 2, 24), WHITE.lighter(-0.1))
        canvas.plate(Box(x - 1, 6, 4, 7), WHITE)
    canvas.plate(Box(-1, 0, 18, 3), WHITE)
    canvas.plate(Box(-1, 23, 18, 3), WHITE)
    return canvas


def batwing() -> Canvas:
    """One leaf, hinged on the left."""
    canvas = Canvas(32, 128)
    for x in range(32):
        height = 28 + round(9 * (x / 31) ** 2 * (3 - 2 * x / 31))
        for y in range(height):
            is_frame = x < 3 or x > 27 or y < 3 or y > height - 5
            tone = 0.7 if is_frame else (0.62, 0.52, 0.28)[y % 3]
            canvas.put(x, y, Ink(WOOD, 0.35 if x == 31 else tone))
    for y in (4, 21):
        canvas.fill(Box(0, y, 4, 3), GILT)
    return canvas


def pane(hole_radius: float) -> Canvas:
    """Six units square, in the bottom left. Tones of GLASS are the level's SHADE numbers."""
    tint, glint, border = (Ink(GLASS, shade / 15) for shade in (8, 2, 13))

    def at(x: int, y: int) -> Ink | None:
        inset = min(x, y, 47 - x, 47 - y)
        if inset < 2:
            return WALNUT
        jagged = hole_radius * (1 + 0.3 * smooth(x, y, (4, 4), 64, 32))
        if (x - 24) ** 2 + (y - 24) ** 2 < jagged**2:
            return None
        if inset == 7 or (inset < 7 and (x % 8 == 7 and 6 < x < 41 or y % 8 == 7 and 6 < y < 41)):
            return Ink(IRON, 0.25)
        return border if inset < 7 else glint if (x - y) % 30 in (4, 5, 6, 9) else tint

    return Canvas(64, 64, at)


def beamed_ceiling() -> Canvas:
    canvas = Canvas(64, 64, planks(Ink(WOOD, 0.52)))
    canvas.lighten(Box(25, 0, 14, 64), -0.14)
    canvas.fill(Box(28, 0, 8, 64), timber(Ink(WOOD, 0.3)))
    return canvas
