"""Doors, windows and signs, drawn onto a wall."""

import math

from art.canvas import Box, Canvas, Ink
from art.lettering import write
from art.materials import boards, paint
from art.palette import CREAM, GOLD, GREEN, IRON, RED, TEAL, WOOD

WHITE = Ink(CREAM, 0.88)
BLACK = Ink(IRON, 0.12)
GILT = Ink(GOLD, 0.82)


def polar(centre: tuple[float, float], radius: float, turns: float) -> tuple[int, int]:
    """Anticlockwise from the right."""
    angle = turns * math.tau
    return round(centre[0] + radius * math.cos(angle)), round(centre[1] + radius * math.sin(angle))


def riveted(canvas: Canvas, box: Box) -> None:
    canvas.bevel(box, 0.14)
    for x in (box.x + 2, box.middle, box.right - 3):
        for y in (box.y + 3, box.top - 3):
            canvas.lighten(Box(x, y, 1, 1), 0.28)
            canvas.lighten(Box(x, y - 1, 1, 1), -0.14)


def control_plate(label: str) -> Canvas:
    canvas = Canvas(32, 32)
    canvas.plate(canvas.box, paint(Ink(GREEN, 0.25)))
    write(canvas, label, Box(0, 23, 32, 8), GILT)
    return canvas


def casing(canvas: Canvas, box: Box, trim: Ink) -> None:
    canvas.plate(box.grown(3), paint(trim))
    canvas.plate(Box(box.x - 5, box.top + 2, box.width + 10, 3), trim)


def window(canvas: Canvas, box: Box, trim: Ink = WHITE, curtains: Ink | None = None) -> None:
    casing(canvas, box, trim)
    for x, y in box.pixels():
        across, up = x - box.x, y - box.y
        glint = 0.14 if (across - up) % 29 in (0, 1, 2, 3, 6) else 0
        canvas.put(x, y, Ink(TEAL, 0.08 + 0.22 * up / box.height + glint))
        drape = box.width * (0.12 + 0.3 * max(up / box.height - 0.35, 0))
        if curtains and min(across, box.width - 1 - across) < drape:
            canvas.put(x, y, curtains.lighter(-0.12 * (across % 2)))
    panes = max(box.width // 11, 2)
    for bar in range(1, panes):
        canvas.fill(Box(box.x + box.width * bar // panes, box.y, 1, box.height), trim.lighter(-0.1))
    canvas.fill(Box(box.x, box.y + box.height // 2, box.width, 1), trim)
    canvas.bevel(box, -0.2)
    canvas.plate(Box(box.x - 5, box.y - 4, box.width + 10, 3), trim)


def panels(canvas: Canvas, box: Box, columns: int, rows: int) -> None:
    width, height = box.width // columns, box.height // rows
    for column, row in Box(0, 0, columns, rows).pixels():
        panel = Box(box.x + column * width, box.y + row * height, width, height).grown(-2)
        canvas.lighten(panel, -0.06)
        canvas.bevel(panel, -0.16)


def door(canvas: Canvas, box: Box, ink: Ink, trim: Ink = WHITE) -> None:
    casing(canvas, box, trim)
    canvas.fill(box, paint(ink))
    canvas.bevel(box, -0.25)
    panels(canvas, box.grown(-2), 2, 3)
    canvas.disc(box.right - 4, box.y + 26, 1.5, GILT)


def braced_door(canvas: Canvas, box: Box, ink: Ink, trim: Ink) -> None:
    canvas.plate(box, paint(trim))
    inner = box.grown(-3)
    canvas.fill(inner, boards(ink, 4))
    canvas.bevel(inner, -0.2)
    canvas.line((inner.x, inner.y), (inner.right - 1, inner.top - 1), trim, 3)
    canvas.line((inner.x, inner.top - 1), (inner.right - 1, inner.y), trim, 3)


def signboard(canvas: Canvas, box: Box, text: str, ground: Ink, letters: Ink, size: int) -> None:
    canvas.plate(box, paint(letters.lighter(-0.15)))
    canvas.fill(box.grown(-2), paint(ground))
    write(canvas, text, box, letters, size)


def cornice(canvas: Canvas, left: int, right: int, top: int, trim: Ink) -> None:
    canvas.plate(Box(left, top - 9, right - left, 9), paint(trim.lighter(-0.14)))
    for x in range(left + 2, right - 2, 8):
        canvas.plate(Box(x, top - 10, 4, 7), trim)
    canvas.plate(Box(left, top - 4, right - left, 4), paint(trim))


def poster(canvas: Canvas, x: int, y: int) -> None:
    canvas.plate(Box(x, y, 23, 30), Ink(CREAM, 0.82))
    write(canvas, "$50", Box(x, y + 1, 23, 9), Ink(RED, 0.45))
    canvas.disc(x + 11, y + 17, 4.5, Ink(WOOD, 0.75))
    canvas.fill(Box(x + 7, y + 12, 9, 4), Ink(RED, 0.45))
    canvas.fill(Box(x + 3, y + 20, 17, 2), Ink(WOOD, 0.2))
    canvas.fill(Box(x + 7, y + 22, 9, 4), Ink(WOOD, 0.2))
    for eye in (9, 13):
        canvas.put(x + eye, y + 18, BLACK)
