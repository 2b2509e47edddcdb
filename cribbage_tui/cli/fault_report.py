"""Keeping what is needed to mend a fault of our own."""

import platform
import sys
import traceback

from cribbage_tui.spelling import printable
from cribbage_tui.storage import files
from cribbage_tui.text.language import _, lines
from cribbage_tui.version import VERSION

KEPT_CHARACTERS = 200_000


def report_fault(error: BaseException) -> str:
    """Add the traceback to a file in the game's folder, and give the words that say so."""
    heading = f"{files.timestamp()}, version {VERSION}, Python {platform.python_version()} on {sys.platform}\n"
    details = heading + "".join(traceback.format_exception(error))
    stopped = _("The program has stopped on a fault of its own, and saved games are safe.")
    try:
        path = files.home() / "faults.txt"
        path.parent.mkdir(parents=True, exist_ok=True)
        earlier = path.read_text(encoding="utf-8", errors="replace") if path.is_file() else ""
        files.write_whole(path, f"{earlier[-KEPT_CHARACTERS:]}{details}\n")
    except OSError:
        return lines(stopped, _("The details could not be kept in a file, so here they are:"), details)
    return lines(stopped, _("To report it, send the file {path}.").format(path=printable(str(path))))
