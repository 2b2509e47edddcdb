"""The bots' levels, weakest first."""

from typing import Literal

Level = Literal["easy", "normal", "expert"]
LEVELS: tuple[Level, ...] = ("easy", "normal", "expert")
