"""Repeatable noise from integer hashing, so that every run draws the same pictures."""

import math


def chance(*keys: int) -> float:
    """A number from 0 up to 1 that depends only on the keys."""
    state = 0x9E3779B9
    for key in keys:
        state = ((state ^ key) * 0x85EBCA6B) & 0xFFFFFFFF
        state = ((state ^ state >> 15) * 0xC2B2AE35) & 0xFFFFFFFF
        state ^= state >> 13
    return state / 2**32


def jitter(*keys: int) -> float:
    """As `chance`, from -1 up to 1."""
    return 2 * chance(*keys) - 1


def smooth(x: float, y: float, cell: tuple[int, int], tile: int, seed: int) -> float:
    """From -1 to 1, with blobs the size of `cell`, repeating every `tile` pixels."""
    columns, rows = max(tile // cell[0], 1), max(tile // cell[1], 1)
    column, row = math.floor(x / cell[0]), math.floor(y / cell[1])
    across, up = _ease(x / cell[0] - column), _ease(y / cell[1] - row)

    def along(line: int) -> float:
        left = jitter(column % columns, line % rows, seed)
        return left + (jitter((column + 1) % columns, line % rows, seed) - left) * across

    return along(row) * (1 - up) + along(row + 1) * up


def _ease(fraction: float) -> float:
    return fraction * fraction * (3 - 2 * fraction)
