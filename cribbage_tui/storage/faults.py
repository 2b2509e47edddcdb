"""What can go wrong with a file, in one sentence for the player."""

import errno
from pathlib import Path
from typing import Literal

from cribbage_tui.text.language import _

Cause = Literal["access", "empty", "large", "deep", "broken", "foreign", "damaged", "newer", "illegal", "in_use"]


class Unreadable(Exception):
    """The file is left exactly as it is."""

    def __init__(self, path: Path, cause: Cause, place: int = 0) -> None:
        super().__init__(path, cause, place)
        self.path, self.cause, self.place = path, cause, place

    def __str__(self) -> str:
        return {
            "access": _("The file {file} cannot be opened."),
            "empty": _("The file {file} is empty."),
            "large": _("The file {file} is too large, at over 20 megabytes."),
            "deep": _("The file {file} is nested too deeply."),
            "broken": _("The file {file} is cut short or damaged at line {place}."),
            "foreign": _("The file {file} is not one of this game's."),
            "damaged": _("The file {file} has a missing or impossible value."),
            "newer": _("The file {file} is from a newer version of this game."),
            "illegal": _("The file {file} has an illegal move, number {place}."),
            "in_use": _("The game in {file} is open in another window."),
        }[self.cause].format(file=self.path.name, place=self.place)


def write_failure(error: OSError) -> str:
    if error.errno in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG):
        return _("Saving is not possible now, as the disk is full.")
    return _("Saving is not possible now, as the game's folder cannot be written to.")
