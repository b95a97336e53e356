"""Each building's whole front as one picture, at eight pixels to the unit."""

from art import fittings as fit
from art.canvas import Box, Canvas, Ink, Material
from art.fittings import BLACK, GILT, WHITE
from art.lettering import write
from art.materials import BRICK, STONE, boards, clapboard, paint, timber
from art.palette import CREAM, DRIFTWOOD, FLAME, GOLD, GREEN, IRON, RED, TEAL, WOOD
from town.fronts import (
    ASSAY,
    BANK,
    CHAPEL,
    LIVERY,
    MILL,
    SALOON,
    SHERIFF,
    STORE,
    FalseFront,
    Gable,
)

SALOON_RED = Ink(RED, 0.62)
STORE_TEAL = Ink(TEAL, 0.62)
ASSAY_OCHRE = Ink(GOLD, 0.62)
BARN_RED = Ink(RED, 0.52)
MILL_BOARDS = boards(Ink(DRIFTWOOD, 0.66), 4, 256)
_DOORWAY = Box(76, 8, 40, 68)


def _false_front(front: FalseFront, material: Material, trim: Ink) -> Canvas:
    canvas = Canvas(256, 256)
    width, height = int(front.width * 8), int(front.steps()[0].height * 8)
    canvas.fill(Box(0, 0, width, int(front.peak * 8)), material)
    for x in (0, width - 4):
        canvas.plate(Box(x, 0, 4, height), timber(trim))
    for step in front.steps():
        fit.cornice(canvas, int(step.left * 8), int(step.right * 8), int(step.height * 8), trim)
    return _opaque(canvas)


def _gable(gable: Gable, material: Material, trim: Ink) -> Canvas:
    canvas = Canvas(256, 256)
    width = int(gable.width * 8)
    for x in range(width):
        top = int((gable.eaves + gable.pitch * min(x, width - 1 - x) / 8) * 8) + 1
        canvas.fill(Box(x, 0, 1, top), timber(trim) if x < 4 or x >= width - 4 else material)
        canvas.lighten(Box(x, top - 10, 1, 4), -0.2)
        canvas.fill(Box(x, top - 6, 1, 8), trim)
    return _opaque(canvas)


def _opaque(canvas: Canvas) -> Canvas:
    """The game trims empty columns off the right, which would spoil the power-of-two size."""
    canvas.fill(Box(canvas.box.width - 1, 0, 1, 1), BLACK)
    return canvas


def saloon() -> Canvas:
    canvas = _false_front(SALOON, clapboard(SALOON_RED, 256), WHITE)
    fit.signboard(canvas, Box(36, 170, 184, 38), "SALOON", Ink(TEAL, 0.18), GILT, 4)
    write(canvas, "THE BRASS LANTERN", Box(0, 221, 256, 9), WHITE)
    for x in (24, 60, 172, 208):
        fit.window(canvas, Box(x, 120, 24, 36), curtains=Ink(GOLD, 0.65))
    canvas.fill(Box(4, 8, 248, 16), paint(Ink(TEAL, 0.32)))
    fit.panels(canvas, Box(8, 8, 240, 16), 12, 1)
    for opening in (
        Box(24, 28, 48, 48),
        Box(184, 28, 48, 48),
        Box(96, 8, 64, 68),
        Box(104, 96, 48, 64),
    ):
        fit.casing(canvas, opening, WHITE)
    return canvas


def store() -> Canvas:
    canvas = _false_front(STORE, clapboard(STORE_TEAL, 256), WHITE)
    fit.signboard(canvas, Box(14, 118, 196, 30), "GENERAL STORE", WHITE, Ink(RED, 0.45), 2)
    write(canvas, "FLOUR - ROPE - LAMP OIL", Box(0, 106, 224, 9), WHITE)
    write(canvas, "1878", Box(0, 158, 224, 22), WHITE, 2)
    fit.door(canvas, Box(96, 8, 32, 60), Ink(RED, 0.5))
    for x in (20, 148):
        fit.window(canvas, Box(x, 28, 56, 40))
        for tin in range(8):
            ramp = (RED, GOLD, GREEN, CREAM)[(tin + x) % 4]
            canvas.plate(Box(x + 2 + tin * 7, 29, 4, 6 + tin * 5 % 7), Ink(ramp, 0.6))
    return canvas


def bank() -> Canvas:
    canvas = _false_front(BANK, BRICK, Ink(CREAM, 0.76))
    canvas.plate(Box(0, 0, 192, 22), STONE)
    fit.signboard(canvas, Box(46, 160, 100, 32), "BANK", Ink(GREEN, 0.2), GILT, 3)
    for opening in (Box(16, 28, 48, 48), _DOORWAY, Box(128, 28, 48, 48)):
        fit.casing(canvas, opening, WHITE)
    for x in (26, 84, 142):
        fit.window(canvas, Box(x, 114, 24, 34), curtains=Ink(GREEN, 0.5))
    return canvas


def sheriff() -> Canvas:
    canvas = _false_front(SHERIFF, STONE, Ink(WOOD, 0.5))
    fit.signboard(canvas, Box(42, 108, 108, 26), "SHERIFF", Ink(WOOD, 0.28), WHITE, 2)
    for opening in (Box(24, 36, 32, 28), _DOORWAY):
        fit.casing(canvas, opening, Ink(WOOD, 0.5))
    fit.poster(canvas, 126, 36)
    fit.poster(canvas, 156, 32)
    return canvas


def assay_office() -> Canvas:
    trim = Ink(GREEN, 0.35)
    canvas = _false_front(ASSAY, clapboard(ASSAY_OCHRE, 256), trim)
    fit.signboard(canvas, Box(14, 112, 164, 28), "ASSAY OFFICE", Ink(GREEN, 0.25), WHITE, 2)
    write(canvas, "GOLD", Box(0, 150, 192, 22), Ink(RED, 0.4), 2)
    fit.door(canvas, Box(24, 8, 32, 60), Ink(GREEN, 0.42))
    for x in (84, 136):
        fit.window(canvas, Box(x, 30, 32, 38), curtains=WHITE)
    return canvas


def livery() -> Canvas:
    canvas = _gable(LIVERY, boards(BARN_RED, 4, 256), WHITE)
    for x in (68, 112):
        fit.braced_door(canvas, Box(x, 0, 44, 76), BARN_RED.lighter(-0.08), WHITE)
    canvas.plate(Box(40, 76, 144, 3), Ink(IRON, 0.3))
    fit.signboard(canvas, Box(62, 86, 100, 26), "LIVERY", WHITE, BLACK.lighter(0.1), 2)
    fit.braced_door(canvas, Box(96, 122, 32, 32), BARN_RED.lighter(-0.08), WHITE)
    for x in (22, 180):
        fit.window(canvas, Box(x, 38, 22, 22))
    return canvas


def mill() -> Canvas:
    """From two units below the ground, since it stands in the creek."""
    canvas = _gable(MILL._replace(eaves=MILL.eaves + 2), MILL_BOARDS, BARN_RED)
    canvas.plate(Box(0, 0, 192, 40), STONE)
    fit.signboard(canvas, Box(28, 106, 136, 26), "STAMP MILL", Ink(TEAL, 0.25), WHITE, 2)
    fit.window(canvas, Box(84, 146, 24, 24))
    return canvas


def mill_side() -> Canvas:
    canvas = Canvas(64, 128, boards(Ink(DRIFTWOOD, 0.66), 4))
    canvas.plate(Box(-1, 0, 66, 24), STONE)
    return canvas


def chapel() -> Canvas:
    trim = Ink(TEAL, 0.45)
    canvas = _gable(CHAPEL, clapboard(WHITE, 256), trim)
    for x in (20, 156):
        fit.window(canvas, Box(x, 36, 16, 48), trim)
    return canvas


def steeple() -> Canvas:
    trim = Ink(TEAL, 0.45)
    canvas = Canvas(64, 256, clapboard(WHITE))
    for x in (0, 61):
        canvas.plate(Box(x, 0, 3, 256), timber(trim))
    belfry = Box(18, 200, 28, 34)
    fit.casing(canvas, belfry, trim)
    canvas.fill(belfry, BLACK)
    canvas.disc(31.5, 221, 6, Ink(GOLD, 0.6))
    canvas.fill(Box(26, 211, 12, 10), lambda x, y: Ink(GOLD, 0.45 + (x - 26) * 0.03))
    canvas.plate(Box(23, 208, 18, 3), GILT)
    canvas.disc(31.5, 140, 16, trim)
    canvas.disc(31.5, 140, 13, Ink(CREAM, 1))
    canvas.line((32, 140), (32, 150), BLACK, 2)
    canvas.line((32, 140), (38, 135), BLACK, 2)
    fit.cornice(canvas, 0, 64, 256, trim)
    return canvas


def chapel_door() -> Canvas:
    canvas = Canvas(64, 64)
    fit.door(canvas, Box(14, 0, 36, 58), Ink(RED, 0.5), Ink(TEAL, 0.45))
    return canvas


def mine_portal() -> Canvas:
    beam = Ink(WOOD, 0.52)
    canvas = Canvas(128, 128, boards(Ink(DRIFTWOOD, 0.45)))
    for x in (0, 22, 96, 118):
        canvas.plate(Box(x, 0, 10, 128), timber(beam))
    for y in (80, 121):
        canvas.plate(Box(0, y, 128, 8), paint(beam))
    fit.signboard(canvas, Box(6, 92, 116, 26), "GOLD MINE", WHITE, Ink(RED, 0.45), 2)
    return canvas


def mine_gate() -> Canvas:
    canvas = Canvas(64, 128, boards(Ink(WOOD, 0.55)))
    for y in (8, 66):
        canvas.plate(Box(0, y, 64, 6), Ink(IRON, 0.35))
        for x in range(3, 64, 8):
            canvas.put(x, y + 3, Ink(IRON, 0.9))
    fit.signboard(canvas, Box(4, 48, 56, 14), "KEEP OUT", WHITE, Ink(RED, 0.5), 1)
    canvas.disc(31.5, 37, 5, Ink(IRON, 0.7))
    canvas.disc(31.5, 37, 3, Ink(WOOD, 0.3))
    canvas.plate(Box(25, 24, 14, 12), GILT)
    canvas.fill(Box(31, 27, 2, 5), BLACK)
    return canvas


def advertisement(frame: int) -> Canvas:
    """All that is fixed to the saloon's south wall. Every third lamp round the sign is lit."""
    canvas = Canvas(256, 256)
    canvas.plate(Box(0, 0, 256, 10), STONE)
    fit.signboard(canvas, Box(14, 100, 128, 64), "", Ink(TEAL, 0.25), WHITE, 1)
    write(canvas, "LANTERN", Box(14, 137, 128, 22), GILT, 2)
    write(canvas, "CREEK", Box(14, 117, 128, 22), GILT, 2)
    write(canvas, "BEDS - BATHS - BEER", Box(14, 106, 128, 9), WHITE)
    lamps = [
        *((x, 167) for x in range(11, 146, 9)),
        *((146, y) for y in range(167, 96, -9)),
        *((x, 95) for x in range(146, 11, -9)),
        *((11, y) for y in range(95, 167, 9)),
    ]
    for place, (x, y) in enumerate(lamps):
        is_lit = (place - frame) % 3 == 0
        canvas.disc(x, y, 2.6, Ink(FLAME, 0.55) if is_lit else Ink(GOLD, 0.3))
        canvas.disc(x, y, 1.5, Ink(FLAME, 1) if is_lit else Ink(GOLD, 0.55))
    fit.poster(canvas, 52, 36)
    fit.poster(canvas, 82, 40)
    return canvas


def miner_sign(frame: int) -> Canvas:
    """A clockwork miner, whose pick strikes a spark in the last of three frames."""
    canvas = Canvas(128, 128)
    fit.signboard(canvas, Box(0, 0, 128, 72), "", Ink(CREAM, 0.88), Ink(RED, 0.6), 1)
    write(canvas, "PICKS", Box(58, 44, 68, 22), Ink(RED, 0.48), 2)
    write(canvas, "& POWDER", Box(58, 32, 68, 9), BLACK)
    write(canvas, "$2", Box(76, 6, 50, 22), Ink(TEAL, 0.35), 2)
    for x, y, radius in ((52, 11, 7), (61, 9, 5)):
        canvas.disc(x, y, radius, Ink(IRON, 0.5))
        canvas.disc(x + 1, y + 2, 1.5, GILT)
    for foot in (13, 28):
        canvas.line((20, 22), (foot, 7), Ink(TEAL, 0.3), 5)
        canvas.fill(Box(foot - 3, 4, 8, 3), BLACK)
    canvas.line((20, 25), (22, 35), Ink(RED, 0.58), 9)
    canvas.disc(23, 44, 4.5, Ink(WOOD, 0.85))
    canvas.disc(24, 41, 3, Ink(IRON, 0.75))
    canvas.fill(Box(15, 47, 17, 2), Ink(WOOD, 0.3))
    canvas.fill(Box(19, 49, 9, 4), Ink(WOOD, 0.3))
    shoulder, swing = (24, 35), (0.17, 0.06, -0.04)[frame]
    head = fit.polar(shoulder, 27, swing)
    canvas.line(shoulder, head, Ink(WOOD, 0.55), 2)
    canvas.line(shoulder, fit.polar(shoulder, 10, swing), Ink(RED, 0.45), 3)
    for side in (-0.28, 0.28):
        canvas.line(head, fit.polar(head, 9, swing + side), BLACK, 2)
    for ray in range(5 * (frame == 2)):
        ends = [fit.polar((48, 18), reach, ray / 8) for reach in (5, 9)]
        canvas.line(ends[0], ends[1], Ink(FLAME, 0.3))
    return canvas


def side_windows() -> Canvas:
    canvas = Canvas(128, 64)
    for x in (5, 101):
        fit.window(canvas, Box(x, 4, 22, 34), curtains=Ink(CREAM, 0.7))
    return canvas
