"""Standard output, written a screenful at a time."""

import contextlib
import shutil
import sys
import time
from collections.abc import Callable

from wcwidth import wcwidth

from cribbage_tui.frontends.terminal.pace import AFTER_BURST, AFTER_NEWLINE, AFTER_WIPE, screenfuls


class Page:
    """Writes text, and knows how far along its last line the cursor is."""

    def __init__(self, paced: bool, on_error: Callable[[], object]) -> None:
        self.column = 0
        self._paced, self._on_error = paced, on_error

    def write_lines(self, text: str) -> None:
        """Write from the start of a line."""
        text = "\n" + text if self.column else text
        parts = [text]
        if self._paced:
            columns, height = shutil.get_terminal_size()
            lines = text.splitlines(keepends=True)
            rows = [line[start : start + columns] for line in lines for start in range(0, len(line), columns)]
            parts = list(map("".join, screenfuls(rows, height)))
        for number, part in enumerate(parts):
            if number:
                time.sleep(AFTER_BURST)  # the terminal keeps what is typed meanwhile
            self.write(part)

    def write(self, text: str) -> None:
        _earlier, newline, last = text.rpartition("\n")
        moved = sum(-1 if character == "\b" else max(wcwidth(character), 0) for character in last)
        self.column = moved if newline else self.column + moved
        try:
            sys.stdout.write(text)
            sys.stdout.flush()
        except OSError:
            self._on_error()

    def wipe(self) -> None:
        from cribbage_tui.frontends.terminal.console import screen_output, wipe  # a pipe needs no prompt_toolkit

        try:
            output = screen_output()
            wipe(output)
            output.flush()
        except OSError:
            self._on_error()
        self.column = 0
        time.sleep(AFTER_WIPE)

    def unmute(self) -> None:
        """Before text that follows an arrow."""
        from cribbage_tui.frontends.terminal.console import ask_status, can_ask_status, screen_output

        if can_ask_status():
            with contextlib.suppress(OSError):
                output = screen_output()
                ask_status(output)
                output.flush()
            time.sleep(2 * AFTER_NEWLINE)
