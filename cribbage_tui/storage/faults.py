"""What can go wrong with a file."""

from pathlib import Path
from typing import Literal

Cause = Literal[
    "access", "empty", "large", "deep", "broken", "foreign", "damaged", "newer", "illegal", "result", "in_use"
]


class Unreadable(Exception):
    """A file cannot be used, for a cause. It is left exactly as it is."""

    def __init__(self, path: Path, cause: Cause, place: int = 0) -> None:
        super().__init__(path, cause, place)
        self.path, self.cause, self.place = path, cause, place
