"""Standard input and output: what they are, and keeping their faults from ending the program."""

import errno
import io
import os
import sys
from typing import TextIO

from cribbage_tui.app.context.terminal import Terminal


def terminal() -> Terminal:
    interactive = all(stream is not None and stream.isatty() for stream in (sys.stdin, sys.stdout))
    draws = interactive and os.environ.get("TERM", "").lower() not in ("dumb", "unknown")
    return Terminal(interactive, draws, sys.stdout.encoding, sys.platform == "win32")


def make_tolerant(stream: TextIO | None) -> None:
    """What cannot be encoded becomes a question mark. Windows gives pipes an encoding that has no Arabic."""
    if isinstance(stream, io.TextIOWrapper):
        unchosen = sys.platform == "win32" and "PYTHONIOENCODING" not in os.environ
        stream.reconfigure(encoding="utf-8" if unchosen else None, errors="replace")


def print_line(text: str) -> None:
    try:
        print(text)
    except OSError as error:
        if error.errno != errno.EINVAL:  # Windows' word for a closed pipe
            raise


def flush_or_forget() -> None:
    """Python complains at exit of text that it cannot write to a closed pipe."""
    try:
        sys.stdout.flush()
    except OSError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
