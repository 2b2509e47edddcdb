"""A server's log, and how it reports a fault of its own."""

import logging
import traceback
from collections.abc import Callable

log = logging.getLogger("cribbage.server")
log.addHandler(logging.NullHandler())  # at home there is no log, and nothing may be printed

ReportFault = Callable[[str, BaseException], None]  # with what had the fault, such as "A connection"


def log_fault(subject: str, error: BaseException) -> None:
    """Log the kind of a fault and where it was. Its own words are left out, as they may name cards."""
    frames = traceback.extract_tb(error.__traceback__)[-3:]
    places = [f"in {frame.name} at line {frame.lineno}" for frame in reversed(frames)]
    log.error("%s had a fault: %s", subject, ", ".join([type(error).__name__, *places]))
