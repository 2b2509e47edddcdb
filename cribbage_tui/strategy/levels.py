"""The bots' levels, weakest first."""

from typing import Literal

Level = Literal["easy", "casual", "normal", "expert"]
LEVELS: tuple[Level, ...] = ("easy", "casual", "normal", "expert")
