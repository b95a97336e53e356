"""Every sound, by file name."""

import math
from itertools import accumulate

from art.noise import jitter
from art.sounds import Samples, blast, hiss, mix, strike, times


def _motor(pitch: float, seconds: float, glide: float = 0) -> Samples:
    """With no glide, and a whole number of cycles, it loops."""
    return [
        sum(math.sin(math.tau * n * pitch * t * (1 + glide * t)) / n for n in (1, 2, 3, 5))
        * (math.sin(math.pi * t / seconds) if glide else 1)
        for t in times(seconds)
    ]


def _chime(*notes: float) -> Samples:
    struck = [(0.16 * i, strike((note, 2 * note), 0.6, 0)) for i, note in enumerate(notes)]
    return mix(0.6 + 0.16 * len(notes), struck)


def _wind() -> Samples:
    gusts = [1.3 + math.sin(math.tau * t / 4) for t in times(4)]
    noise = (gust * jitter(i, 160) for i, gust in enumerate(gusts))
    return list(accumulate(noise, lambda muffled, sample: 0.96 * muffled + sample))


def sounds() -> dict[str, Samples]:
    return {
        # The game picks these nine names itself, unless a class has SOUND lines.
        "DOOR": mix(0.6, [(0, hiss(0.5)), (0, _motor(110, 0.5, 0.6))]),
        "DOOR2-1": hiss(0.3),
        "DOOR2-2": _motor(90, 0.4),
        "DOOR2-3": strike((80, 130, 190), 0.3),
        "ELEV2-1": _motor(45, 0.4, 1),
        "ELEV2-2": _motor(65, 0.4),
        "ELEV2-3": strike((55, 88, 140), 0.4),
        "SWITCH3": strike((880, 1320), 0.15),
        "LOCKED-1": _chime(220, 165),
        "POWERUP": _motor(40, 2.2, 1.4),
        "CHIME": _chime(523, 659, 784),
        "LIFTOFF": mix(3, [(0, blast()), (0, [3 * sample for sample in hiss(3)])]),
        "HUM": _motor(50, 1),
        "WIND": _wind(),
    }
