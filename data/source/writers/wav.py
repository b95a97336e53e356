"""Mono 8-bit WAV."""

import io
import wave

from art.sounds import SAMPLE_RATE, Samples


def eight_bit(samples: Samples) -> bytes:
    gain = 100 / max(abs(sample) for sample in samples)
    return bytes(128 + round(sample * gain) for sample in samples)


def wav(samples: Samples) -> bytes:
    file = io.BytesIO()
    with wave.open(file, "wb") as sound:
        sound.setnchannels(1)
        sound.setsampwidth(1)
        sound.setframerate(SAMPLE_RATE)
        # An even length needs no padding after the data chunk.
        sound.writeframes(eight_bit(samples)[: len(samples) & ~1])
    return file.getvalue()
