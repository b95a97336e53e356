"""Every sound, by file name."""

import math
from collections.abc import Sequence

from art.noise import chance, jitter

SAMPLE_RATE = 11025

Samples = list[float]


def _times(seconds: float) -> list[float]:
    return [i / SAMPLE_RATE for i in range(int(seconds * SAMPLE_RATE))]


def _strike(pitches: Sequence[float], seconds: float, rattle: float = 0.5) -> Samples:
    """Something hit once, ringing at its pitches."""
    return [
        sum(math.sin(math.tau * pitch * t) for pitch in pitches) * math.exp(-6 * t / seconds)
        + rattle * jitter(i, 80) * math.exp(-20 * t / seconds)
        for i, t in enumerate(_times(seconds))
    ]


def _mix(seconds: float, events: Sequence[tuple[float, Samples]]) -> Samples:
    """What runs past the end wraps to the start, so that a loop has no seam."""
    mixed = [0.0] * int(seconds * SAMPLE_RATE)
    for start, samples in events:
        for i, sample in enumerate(samples, int(start * SAMPLE_RATE)):
            mixed[i % len(mixed)] += sample
    return mixed


def _creak(pitch: float) -> Samples:
    """A dry hinge is a quickening train of tiny knocks."""
    knock = _strike((pitch, pitch * 2.3), 0.02, 0.2)
    starts = [0.5 * (i / 45) ** 0.7 for i in range(45)]
    return _mix(0.55, [(t, [s * math.sin(math.tau * t) for s in knock]) for t in starts])


def _ratchet(pitch: float, clicks: int) -> Samples:
    click, rumble = _strike((pitch, pitch * 2.7), 0.07), _strike((55, 83), 0.4, 0.1)
    return _mix(0.8, [(0.8 * i / clicks, part) for i in range(clicks) for part in (click, rumble)])


def _shatter() -> Samples:
    shards = [
        (0.5 * chance(i, 81) ** 2, _strike((2200 + 2800 * chance(i, 82),), 0.25)) for i in range(24)
    ]
    return _mix(0.8, [(0, _strike((1800,), 0.7, rattle=6)), *shards])


def _babble() -> Samples:
    """Running water is many bubbles, each a short rising note."""

    def bubble(pitch: float, volume: float) -> Samples:
        return [
            volume * math.sin(math.tau * pitch * t * (1 + 7 * t)) * math.exp(-90 * t)
            for t in _times(0.05)
        ]

    return _mix(
        3,
        [
            (3 * chance(i, 83), bubble(350 + 1900 * chance(i, 84) ** 2, chance(i, 85) ** 3))
            for i in range(1400)
        ],
    )


def _fanfare() -> Samples:
    notes = (196, 247, 294, 392, 494)
    return _mix(
        1.7,
        [(0.12 * i, _strike((note, 2 * note, 3 * note), 1.2, 0.2)) for i, note in enumerate(notes)],
    )


def sounds() -> dict[str, Samples]:
    return {
        # The game picks these six names itself for a flag door.
        **{f"DOOR{number}": _creak(480 + 70 * number) for number in range(1, 6)},
        "DOORCLS": _strike((130, 210, 340), 0.2),
        "LEVER": _mix(0.35, [(0, _strike((900, 1530), 0.06)), (0.12, _strike((310, 840), 0.2))]),
        "WINCH": _ratchet(700, 8),
        "CHAIN": _ratchet(1300, 11),
        "THUD": _strike((62, 95, 150), 0.45),
        "LOCKED": _mix(0.4, [(t, _strike((1150, 1870), 0.1, 1)) for t in (0, 0.09, 0.22)]),
        "SHATTER": _shatter(),
        "CREEK": _babble(),
        "EUREKA": _fanfare(),
    }
