"""A saved game as a list shows it. It holds no card."""

from dataclasses import dataclass
from datetime import datetime
from pathlib import Path

from cribbage_tui.table.record import Result
from cribbage_tui.table.setup import Setup


@dataclass(frozen=True)
class SavedGame:
    """Enough to tell one saved game from another, and to open it."""

    path: Path
    setup: Setup
    scores: tuple[int, ...]
    saved: datetime  # in local time
    earlier: tuple[Result, ...]
    result: Result | None
