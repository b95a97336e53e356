"""Dark Forces' textures, palette and colour map."""

import struct
from itertools import accumulate, groupby

from art.canvas import Canvas
from art.palette import Rgb
from art.sprites import Sprite

_OPAQUE, _SEE_THROUGH = 0x36, 0x3E
_LARGEST_UNPACKED = 256 * 256
_LONGEST_RUN = 127


def _flags(pixels: bytes) -> int:
    return _SEE_THROUGH if 0 in pixels else _OPAQUE


def _packed(column: bytes) -> bytes:
    return b"".join(
        bytes([128 + min(left, _LONGEST_RUN), index])
        for index, run in groupby(column)
        for left in range(len(list(run)), 0, -_LONGEST_RUN)
    )


def _header(sizes: tuple[int, ...], flags: int, log_height: int, packed_size: int = 0) -> bytes:
    return struct.pack(
        "<4s2H2h2BHI12x", b"BM \x1e", *sizes, flags, log_height, packed_size > 0, packed_size
    )


def bm(canvas: Canvas) -> bytes:
    _, _, width, height = canvas.box
    columns = canvas.columns()
    pixels = b"".join(columns)
    shape = ((width, height) * 2, _flags(pixels), height.bit_length() - 1)
    if len(pixels) <= _LARGEST_UNPACKED:
        return _header(*shape) + pixels
    packed = [_packed(column) for column in columns]
    *starts, size = accumulate(map(len, packed), initial=0)
    return _header(*shape, size) + b"".join(packed) + struct.pack(f"<{width}I", *starts)


def multi_frame_bm(sign: Sprite) -> bytes:
    """At no frames a second it is a switch, whose frame the script picks."""
    frames = []
    for canvas in sign.views[0]:
        _, _, width, height = canvas.box
        pixels = b"".join(canvas.columns())
        sizes = (width, height, width, height, len(pixels), height.bit_length() - 1)
        frames.append(struct.pack("<4HIB11xB3x", *sizes, _flags(pixels)) + pixels)
    starts = accumulate(map(len, frames[:-1]), initial=4 * len(frames))
    body = struct.pack(f"<2B{len(frames)}I", sign.frames_per_second, 2, *starts) + b"".join(frames)
    return _header((1, len(body), -2, len(frames)), _OPAQUE, 0) + body


def pal(colours: list[Rgb]) -> bytes:
    return bytes(channel >> 2 for colour in colours for channel in colour)


def cmp(light_table: list[bytes]) -> bytes:
    headlamp = bytes(distance // 4 for distance in range(128))
    return b"".join(light_table) + headlamp
