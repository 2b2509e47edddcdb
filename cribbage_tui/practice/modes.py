"""The kinds of drill."""

from typing import Literal, get_args

Mode = Literal["hands", "cribs", "five", "pegging", "clock"]

MODES: tuple[Mode, ...] = get_args(Mode)
