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
        self._paced = paced
        self._on_error = on_error
        self._column = 0

    @property
    def column(self) -> int:
        return self._column

    def note_line_entered(self) -> None:
        """Enter has been echoed, by us or by the terminal, so the cursor is at the start of a line."""
        self._column = 0

    def write_lines(self, text: str) -> None:
        """Write from the start of a line."""
        if self._column:
            text = "\n" + text
        if not self._paced:
            self.write(text)
            return
        columns, height = shutil.get_terminal_size()
        for number, part in enumerate(screenfuls(_rows_of(text, columns), height)):
            if number:
                time.sleep(AFTER_BURST)  # the terminal keeps what is typed meanwhile
            self.write("".join(part))

    def write(self, text: str) -> None:
        _earlier, newline, last_line = text.rpartition("\n")
        if newline:
            self._column = 0
        self._column += sum(map(_columns_moved_by, last_line))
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
        self._column = 0
        time.sleep(AFTER_WIPE)

    def unmute(self) -> None:
        """Wake a reader that an arrow has silenced, before text that follows it."""
        from cribbage_tui.frontends.terminal.console import ask_status, can_ask_status, screen_output

        if can_ask_status():
            with contextlib.suppress(OSError):
                output = screen_output()
                ask_status(output)
                output.flush()
            time.sleep(2 * AFTER_NEWLINE)


def _rows_of(text: str, columns: int) -> list[str]:
    """The text cut where the terminal will wrap it. Nothing is added or lost, so the rows join up again."""
    rows = []
    for line in text.splitlines(keepends=True):
        for start in range(0, len(line), columns):
            rows.append(line[start : start + columns])
    return rows


def _columns_moved_by(character: str) -> int:
    if character == "\b":
        return -1
    return max(wcwidth(character), 0)
