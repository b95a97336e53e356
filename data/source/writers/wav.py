"""Mono 8-bit WAV."""

import io
import wave

from art.sounds import SAMPLE_RATE, Samples


def wav(samples: Samples) -> bytes:
    gain = 100 / max(abs(sample) for sample in samples)
    file = io.BytesIO()
    with wave.open(file, "wb") as sound:
        sound.setnchannels(1)
        sound.setsampwidth(1)
        sound.setframerate(SAMPLE_RATE)
        # An even length needs no padding after the data chunk.
        sound.writeframes(bytes(128 + round(s * gain) for s in samples[: len(samples) & ~1]))
    return file.getvalue()
