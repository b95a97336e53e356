"""Dark Forces' sprites: a FME is one picture, and a WAX has views and frames."""

import struct
from collections.abc import Sequence

from art.canvas import Canvas
from art.clay import PIXELS_PER_UNIT
from art.sprites import Sprite

_SLOTS = 32  # for actions, views and frames alike
_FRAME_SIZE = 32
_SCALE = 65536 * 10 // PIXELS_PER_UNIT  # the game draws ten pixels to the unit


def _frame(picture: Canvas, position: int) -> bytes:
    """With its cell behind it. The picture's bottom centre stands on the object."""
    _, _, width, height = picture.box
    frame = struct.pack("<4i16x", -picture.box.middle, -height, 0, position + _FRAME_SIZE)
    return frame + struct.pack("<3i12x", width, height, 0) + b"".join(picture.columns())


def _slots(positions: list[int]) -> bytes:
    return struct.pack(f"<{len(positions)}i", *positions).ljust(4 * _SLOTS, b"\0")


def fme(picture: Canvas) -> bytes:
    return _frame(picture, 0)


def wax(sprite: Sprite) -> bytes:
    header_size = 32 + 4 * _SLOTS
    body = bytearray()

    def append(record: bytes) -> int:
        body.extend(record)
        return header_size + len(body) - len(record)

    def action(directions: Sequence[Sequence[Canvas]]) -> int:
        views = []
        for pictures in directions:
            frames = [append(_frame(picture, header_size + len(body))) for picture in pictures]
            views.append(append(bytes(16) + _slots(frames)))
        all_round = [views[slot * len(views) // _SLOTS] for slot in range(_SLOTS)]
        header = struct.pack("<3i16x", _SCALE, _SCALE, sprite.frames_per_second)
        return append(header + _slots(all_round))

    idle = action(sprite.views)
    actions, views = [idle], list[Sequence[Canvas]](sprite.views)
    if sprite.death:
        # An enemy walks, attacks, dies in two ways, lies dead and stands, in that order.
        dying, dead = action([sprite.death]), action([sprite.death[-1:]])
        actions += [idle, dying, dying, dead, idle]
        views += [sprite.death, sprite.death[-1:]]
    count = sum(map(len, views))
    return struct.pack("<4i16x", 0x11000, len(views), count, count) + _slots(actions) + body
