"""What has gone wrong with a file, in one sentence for the player."""

import errno

from cribbage_tui.storage.faults import Unreadable
from cribbage_tui.text.language import _


def unreadable(fault: Unreadable) -> str:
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
    }[fault.cause].format(file=fault.path.name, place=fault.place)


def write_failure(error: OSError) -> str:
    if error.errno in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG):
        return _("Saving is not possible now, as the disk is full.")
    return _("Saving is not possible now, as the game's folder cannot be written to.")
