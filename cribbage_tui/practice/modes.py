"""The kinds of drill."""

from typing import Literal, get_args

Mode = Literal["hands", "cribs", "five", "pegging", "clock"]
DecisionMode = Literal["discards", "plays"]

MODES: tuple[Mode, ...] = get_args(Mode)
DECISION_MODES: tuple[DecisionMode, ...] = get_args(DecisionMode)
