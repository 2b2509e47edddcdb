"""What the rest of the program can ask of the voice."""

from typing import Literal

VoiceMode = Literal["auto", "reader", "system", "terminal"]
Cue = Literal["turn", "points_for", "points_against", "error", "hurry", "win", "chat"]
