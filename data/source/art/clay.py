"""Rounded figures modelled from tapering rods, which can be drawn from any side."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from art.canvas import Box, Canvas, Ink

PIXELS_PER_UNIT = 14

Ball = tuple[float, float, float, float]  # right, up, forward, radius


class Rod(NamedTuple):
    ink: Ink
    joints: Sequence[Ball]
    ribs: int = 0


def _balls(rod: Rod) -> list[Sequence[float]]:
    balls: list[Sequence[float]] = [rod.joints[-1]]
    for start, end in zip(rod.joints, rod.joints[1:]):
        steps = int(math.dist(start, end) * PIXELS_PER_UNIT) + 1
        balls += [[a + (b - a) * step / steps for a, b in zip(start, end)] for step in range(steps)]
    return balls


def draw(rods: Sequence[Rod], width: int, height: int, bearing: float = 0) -> Canvas:
    """As seen from `bearing`, in turns clockwise from the figure's front."""
    sine, cosine = math.sin(bearing * math.tau), math.cos(bearing * math.tau)
    canvas = Canvas(width, height)
    nearest: dict[tuple[int, int], float] = {}
    for rod in rods:
        for ball in _balls(rod):
            right, up, forward, radius = (value * PIXELS_PER_UNIT for value in ball)
            centre = width / 2 - right * cosine + forward * sine
            for x, y in Box(int(centre), int(up), 1, 1).grown(int(radius) + 1).pixels():
                across, above = (x + 0.5 - centre) / radius, (y + 0.5 - up) / radius
                if (squared := 1 - across**2 - above**2) < 0:
                    continue
                bulge = math.sqrt(squared)
                nearness = right * sine + forward * cosine + bulge * radius
                if nearness > nearest.get((x, y), -math.inf):
                    nearest[x, y] = nearness
                    light = 0.17 * above - 0.15 * across + 0.2 * (bulge - 0.7)
                    ribbing = 0.08 * math.sin(math.asin(across) * rod.ribs)
                    canvas.put(x, y, rod.ink.lighter(light + ribbing))
    return canvas


def fall(rods: Sequence[Rod], frames: int = 5) -> list[Canvas]:
    """A figure under seven units tall, toppling sideways until it lies across its own place."""

    def toppled(ball: Ball, share: float) -> Ball:
        right, up, forward, radius = ball
        sine, cosine = math.sin(share * math.tau / 4), math.cos(share * math.tau / 4)
        height = up * cosine - right * sine * (1 - share / 2) + 0.6 * share
        return right * cosine + up * sine - 3 * share, height, forward, radius

    shares = [((frame + 1) / frames) ** 1.5 for frame in range(frames)]
    return [
        draw([r._replace(joints=[toppled(ball, s) for ball in r.joints]) for r in rods], 120, 100)
        for s in shares
    ]
