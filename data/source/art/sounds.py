"""Every sound, by file name."""

import math
from collections.abc import Sequence

from art.noise import chance, jitter

SAMPLE_RATE = 11025

Samples = list[float]


def times(seconds: float) -> list[float]:
    return [i / SAMPLE_RATE for i in range(int(seconds * SAMPLE_RATE))]


def strike(pitches: Sequence[float], seconds: float, rattle: float = 0.5) -> Samples:
    """Something hit once, ringing at its pitches."""
    return [
        sum(math.sin(math.tau * pitch * t) for pitch in pitches) * math.exp(-6 * t / seconds)
        + rattle * jitter(i, 80) * math.exp(-20 * t / seconds)
        for i, t in enumerate(times(seconds))
    ]


def mix(seconds: float, events: Sequence[tuple[float, Samples]]) -> Samples:
    """What runs past the end wraps to the start, so that a loop has no seam."""
    mixed = [0.0] * int(seconds * SAMPLE_RATE)
    for start, samples in events:
        for i, sample in enumerate(samples, int(start * SAMPLE_RATE)):
            mixed[i % len(mixed)] += sample
    return mixed


def _creak(pitch: float) -> Samples:
    """A dry hinge is a quickening train of tiny knocks."""
    knock = strike((pitch, pitch * 2.3), 0.02, 0.2)
    starts = [0.5 * (i / 45) ** 0.7 for i in range(45)]
    return mix(0.55, [(t, [s * math.sin(math.tau * t) for s in knock]) for t in starts])


def ratchet(pitch: float, clicks: int) -> Samples:
    click, rumble = strike((pitch, pitch * 2.7), 0.07), strike((55, 83), 0.4, 0.1)
    return mix(0.8, [(0.8 * i / clicks, part) for i in range(clicks) for part in (click, rumble)])


def _shatter() -> Samples:
    shards = [
        (0.5 * chance(i, 81) ** 2, strike((2200 + 2800 * chance(i, 82),), 0.25)) for i in range(24)
    ]
    return mix(0.8, [(0, strike((1800,), 0.7, rattle=6)), *shards])


def _babble() -> Samples:
    """Running water is many bubbles, each a short rising note."""

    def bubble(pitch: float, volume: float) -> Samples:
        return [
            volume * math.sin(math.tau * pitch * t * (1 + 7 * t)) * math.exp(-90 * t)
            for t in times(0.05)
        ]

    return mix(
        3,
        [
            (3 * chance(i, 83), bubble(350 + 1900 * chance(i, 84) ** 2, chance(i, 85) ** 3))
            for i in range(1400)
        ],
    )


def fanfare() -> Samples:
    notes = (196, 247, 294, 392, 494)
    return mix(
        1.7,
        [(0.12 * i, strike((note, 2 * note, 3 * note), 1.2, 0.2)) for i, note in enumerate(notes)],
    )


def blast() -> Samples:
    rubble = [(0.3 + chance(i, 89), strike((60 + 140 * chance(i, 90),), 0.2)) for i in range(20)]
    boom = [4 * sample for sample in strike((38, 51, 67), 1.8, rattle=5)]
    return mix(1.8, [(0, boom), *rubble])


def hiss(seconds: float) -> Samples:
    return [
        jitter(i, 91) * math.sin(math.pi * (t / seconds) ** 0.4) ** 2
        for i, t in enumerate(times(seconds))
    ]


def sounds() -> dict[str, Samples]:
    return {
        # The game picks these six names itself for a flag door.
        **{f"DOOR{number}": _creak(480 + 70 * number) for number in range(1, 6)},
        "DOORCLS": strike((130, 210, 340), 0.2),
        "LEVER": mix(0.35, [(0, strike((900, 1530), 0.06)), (0.12, strike((310, 840), 0.2))]),
        "WINCH": ratchet(700, 8),
        "CHAIN": ratchet(1300, 11),
        "THUD": strike((62, 95, 150), 0.45),
        "LOCKED": mix(0.4, [(t, strike((1150, 1870), 0.1, 1)) for t in (0, 0.09, 0.22)]),
        "SHATTER": _shatter(),
        "CREEK": _babble(),
        "MILL": mix(
            2.4, [(0.2, _creak(310)), *((0.6 * i, strike((70, 110), 0.4)) for i in range(4))]
        ),
        "CLICK": strike((1500, 2300), 0.06, 1),
        "ROLL": ratchet(240, 14),
        "BLAST": blast(),
        "GUSH": hiss(1.4),
        "EUREKA": fanfare(),
    }
