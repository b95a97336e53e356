"""Sprites: one cell to a frame, one looping choreography, and perhaps a second for a death."""

import struct
from itertools import accumulate, groupby

from art.canvas import Canvas
from art.sprites import Sprite

_STORED_BY_COLUMN = 1
_RESTART = (0xFFFE, 0)  # the command and its argument count
_STOP = (0xFFFF, 0)
_LONGEST_RUN = 128


def nwx(sprite: Sprite) -> bytes:
    pictures = [picture for view in sprite.views for picture in view]
    length = len(sprite.views[0])
    idle = [[*range(start, start + length), *_RESTART] for start in range(0, len(pictures), length)]
    choreographies = [idle]
    if sprite.death:
        choreographies.append([[*range(len(pictures), len(pictures) + len(sprite.death)), *_STOP]])
        pictures += sprite.death
    rate = sprite.frames_per_second
    sections = [
        _section(b"CELT", [_cell(index, picture) for index, picture in enumerate(pictures)]),
        _section(b"FRMT", [_frame(index, picture) for index, picture in enumerate(pictures)]),
        _section(b"CHOT", [_choreography(i, rate, rows) for i, rows in enumerate(choreographies)]),
    ]
    starts = accumulate(map(len, sections[:-1]), initial=32)
    return struct.pack("<4s2I2f3I", b"WAXF", 2, 1, 1, 1, *starts) + b"".join(sections)


def _section(tag: bytes, records: list[bytes]) -> bytes:
    body = b"".join(records)
    return struct.pack("<4s2I", tag, len(records), len(body)) + body


def _packed(column: bytes) -> bytes:
    packed = bytearray()
    for is_clear, group in groupby(column, lambda index: index == 0):
        pixels = bytes(group)
        for start in range(0, len(pixels), _LONGEST_RUN):
            run = pixels[start : start + _LONGEST_RUN]
            packed += bytes([(len(run) - 1) << 1 | is_clear]) + (run[:1] if is_clear else run)
    return bytes(packed)


def _cell(index: int, picture: Canvas) -> bytes:
    columns = [_packed(column) for column in picture.columns()]
    starts = accumulate(map(len, columns[:-1]), initial=4 * len(columns))
    data = struct.pack(f"<{len(columns)}I", *starts) + b"".join(columns)
    _, _, width, height = picture.box
    return struct.pack("<5I", index, len(data), width, height, _STORED_BY_COLUMN) + data


def _frame(index: int, picture: Canvas) -> bytes:
    """The picture's bottom centre stands on the object."""
    part = struct.pack("<I2iI", index, -picture.box.middle, -picture.box.height, 0)
    return struct.pack("<6I", index, 0, 0, 0, 0, 1) + part


def _choreography(index: int, rate: int, rows: list[list[int]]) -> bytes:
    words = [word for row in rows for word in row]
    header = (index, 0, 0, 0, rate, 0, len(rows), len(rows[0]))
    return struct.pack(f"<8I{len(words)}H", *header, *words)
