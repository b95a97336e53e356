"""Mono 8-bit VOC."""

import struct

from art.sounds import SAMPLE_RATE, Samples
from writers.wav import eight_bit


def voc(samples: Samples) -> bytes:
    header = b"Creative Voice File\x1a" + struct.pack("<3H", 26, 0x010A, 0x1129)
    block = bytes([256 - round(1_000_000 / SAMPLE_RATE), 0]) + eight_bit(samples)
    return header + b"\x01" + len(block).to_bytes(3, "little") + block + b"\0"
