"""What the town is built of. Each material repeats every 64 pixels, or every `tile`."""

from art.canvas import Ink, Material
from art.noise import chance, jitter, smooth
from art.palette import CREAM, DRIFTWOOD, GOLD, RED


def planks(ink: Ink, width: int = 8, tile: int = 64) -> Material:
    """Boards laid left to right, with staggered nailed joints."""

    def at(x: int, y: int) -> Ink:
        board, across = divmod(y % tile, width)
        along = (x + int(chance(board, 1) * 64)) % 64
        tone = 0.06 * jitter(board, 2) + 0.055 * smooth(x, y, (16, 1), tile, 3)
        if across == 0:
            tone -= 0.22
        elif along == 0:
            tone -= 0.14
        elif along in (2, 62) and across in (2, width - 2):
            tone -= 0.16
        elif across == width - 1:
            tone += 0.05
        return ink.lighter(tone)

    return at


def boards(ink: Ink, width: int = 8, tile: int = 64) -> Material:
    """Planks stood on end."""
    lying = planks(ink, width, tile)
    return lambda x, y: lying(y, x)


def clapboard(ink: Ink, tile: int = 64) -> Material:
    """Painted lapped siding, worn through to the wood here and there."""

    def at(x: int, y: int) -> Ink:
        board, across = divmod(y % tile, 4)
        tone = 0.03 * jitter(board, 4) + 0.035 * smooth(x, y, (16, 2), tile, 5)
        tone += (0.04, 0, 0, -0.13)[across]
        worn = smooth(x, y, (8, 1), tile, 6) + smooth(x, y, (32, 16), tile, 7) > 1.25
        return Ink(DRIFTWOOD, 0.58 + tone) if worn else ink.lighter(tone)

    return at


def masonry(ink: Ink, mortar: Ink, length: int, height: int) -> Material:
    def at(x: int, y: int) -> Ink:
        course, up = divmod(y % 64, height)
        block, along = divmod((x + course % 2 * length // 2) % 64, length)
        if up == 0 or along == 0:
            return mortar
        lit_edge = 0.05 if up == height - 1 else 0
        mottle = 0.04 * smooth(x, y, (4, 2), 64, 9)
        return ink.lighter(0.08 * jitter(course, block, 8) + mottle + lit_edge)

    return at


def shingles(ink: Ink) -> Material:
    def at(x: int, y: int) -> Ink:
        course, up = divmod(y, 8)
        shingle, along = divmod((x + course * 3) % 64, 4)
        shadow = 0.22 if up == 7 else 0.09 if along == 0 else 0
        return ink.lighter(0.08 * jitter(course, shingle, 10) - 0.012 * up - shadow)

    return at


def timber(ink: Ink) -> Material:
    return lambda x, y: ink.lighter(0.07 * smooth(x, y, (1, 16), 64, 11))


def paint(ink: Ink) -> Material:
    return lambda x, y: ink.lighter(0.035 * smooth(x, y, (16, 1), 64, 12))


def wallpaper(x: int, y: int) -> Ink:
    from_motif = abs(x % 16 - 8) + abs((y + x // 16 % 2 * 8) % 16 - 8) * 0.7
    if from_motif < 1:
        return Ink(GOLD, 0.55)
    return Ink(RED, 0.58 if 2 < from_motif < 3.6 else 0.38 if x % 16 == 0 else 0.47)


BRICK = masonry(Ink(RED, 0.62), Ink(CREAM, 0.45), 8, 4)
STONE = masonry(Ink(CREAM, 0.68), Ink(CREAM, 0.42), 16, 8)
