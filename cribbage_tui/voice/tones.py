"""The sound of each cue: a few soft chimes, told apart by their shape and not only by pitch."""

import io
import math
import struct
import wave
from collections.abc import Iterator

from cribbage_tui.voice.choices import Cue

SAMPLES_A_SECOND = 22050
_LOUDNESS = 0.16 * 32767  # well under speech, which it plays beside
_FADE_SECONDS = 0.006  # a tone that starts or stops at once clicks
_REST = 0

# Each note is a pitch in hertz and a length in seconds.
_TUNES: dict[Cue, tuple[tuple[int, float], ...]] = {
    "turn": ((784, 0.16),),
    "points_for": ((659, 0.08), (988, 0.16)),
    "points_against": ((523, 0.08), (392, 0.16)),
    "error": ((220, 0.08), (_REST, 0.04), (220, 0.12)),
    "hurry": ((1175, 0.05), (_REST, 0.05), (1175, 0.05), (_REST, 0.05), (1175, 0.05)),
    "chat": ((880, 0.05), (1047, 0.05), (880, 0.1)),
    "win": ((523, 0.11), (659, 0.11), (784, 0.11), (1047, 0.4)),
}


def wav(cue: Cue) -> bytes:
    # The closing rest parts one cue from the next.
    samples = [sample for pitch, seconds in (*_TUNES[cue], (_REST, 0.05)) for sample in _note(pitch, seconds)]
    data = io.BytesIO()
    with wave.open(data, "wb") as file:
        file.setparams((1, 2, SAMPLES_A_SECOND, len(samples), "NONE", ""))
        file.writeframes(struct.pack(f"{len(samples)}h", *samples))
    return data.getvalue()


def _note(pitch: int, seconds: float) -> Iterator[int]:
    for index in range(round(seconds * SAMPLES_A_SECOND)):
        time = index / SAMPLES_A_SECOND
        envelope = min(1, time / _FADE_SECONDS, (seconds - time) / _FADE_SECONDS) * math.exp(-2.5 * time / seconds)
        angle = math.tau * pitch * time
        yield round(_LOUDNESS * envelope * (0.8 * math.sin(angle) + 0.2 * math.sin(2 * angle)))
