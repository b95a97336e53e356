"""Run-length PCX with the level's palette."""

import struct
from itertools import groupby

from art.palette import PALETTE

_RUN = 0xC0
_LONGEST_RUN = 63


def pcx(rows: list[bytes]) -> bytes:
    width, height = len(rows[0]), len(rows)
    header = struct.pack(
        "<4B6H49xBHH", 10, 5, 1, 8, 0, 0, width - 1, height - 1, 72, 72, 1, width, 1
    )
    palette = bytes(channel for colour in PALETTE for channel in colour)
    return header.ljust(128, b"\0") + b"".join(map(_packed, rows)) + b"\x0c" + palette


def _packed(row: bytes) -> bytes:
    packed = bytearray()
    for index, run in groupby(row):
        for left in range(len(list(run)), 0, -_LONGEST_RUN):
            if left > 1 or index >= _RUN:
                packed.append(_RUN | min(left, _LONGEST_RUN))
            packed.append(index)
    return bytes(packed)
