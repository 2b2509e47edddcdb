"""Telling of a fault of our own."""

from cribbage_tui.spelling import printable
from cribbage_tui.storage import files
from cribbage_tui.storage.fault_log import details_of, keep_fault
from cribbage_tui.text.language import _, lines


def report_fault(error: BaseException) -> str:
    """Keep its details, and give the words that say so."""
    stopped = _("The program has stopped on a fault of its own, and saved games are safe.")
    try:
        path = keep_fault(files.home(), error)
    except OSError:
        return lines(stopped, _("The details could not be kept in a file, so here they are:"), details_of(error))
    return lines(stopped, _("To report it, send the file {path}.").format(path=printable(str(path))))
