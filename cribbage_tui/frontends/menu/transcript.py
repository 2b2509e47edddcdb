"""A terminal used as a transcript that only grows, written at the pace that screen readers follow."""

import asyncio
from collections import deque
from collections.abc import Callable, Sequence
from functools import partial

from prompt_toolkit.output import Output
from wcwidth import wcswidth, wrap

from cribbage_tui.frontends.terminal.console import ask_status, can_ask_status, wipe
from cribbage_tui.frontends.terminal.keyboard import ARROWS
from cribbage_tui.frontends.terminal.pace import AFTER_BURST, AFTER_NEWLINE, AFTER_WIPE, FOR_STATUS, screenfuls

# Empty rows are kept under the text, so that the next text needs no newline before it. With that newline Orca either
# says "blank" or reads the line before again.
SPARE_ROWS = 8
# After one of these, Orca speaks whatever moves: the cursor's line or letter, or text that scrolls out of the window.
_LINE_KEYS = ("up", "down", "pageup", "pagedown")
_WATCHED_KEYS = (*_LINE_KEYS, "left", "right", "home", "end", "backspace", "delete")


class _Tidying(partial[None]):
    """A step that is dropped if a key comes first, as a reader would take it for part of that key's answer."""


class Transcript:
    """Rows are numbered from the first written. Lines are wrapped here, so that we always know where each row is."""

    def __init__(self, output: Output, on_error: Callable[[], object]) -> None:
        self._output, self._on_error = output, on_error
        self._steps: deque[Callable[[], None] | float] = deque()
        self._timer: asyncio.TimerHandle | None = None
        self._size = output.get_size()
        self._row = self.last_row = self._column = 0
        self._floor = 0  # the lowest row that the window is known to have
        self._first_known = 0  # rows before it may have been wiped, or moved by a resize
        self._blank = True  # the cursor is on a new, empty row
        self._key = ""  # the last one pressed
        self._muted = self._awaits_status = False
        self.scrolls_first = False  # the window never scrolls in the same write as text

    @property
    def navigating(self) -> bool:
        """Whether a reader will speak any move of the cursor or the window."""
        return self._key in _WATCHED_KEYS

    def note_key(self, key: str) -> None:
        self._key, self._muted = key, key in ARROWS and can_ask_status()

    def note_status(self) -> None:
        if self._awaits_status:
            self.commit()

    def unmute(self) -> None:
        """Before text that a reader would not read by itself after an arrow."""
        if self._muted:
            self._muted = False
            self._steps += (_Tidying(self._ask_status), FOR_STATUS)

    def go_to_last_row(self) -> None:
        """Fenrir cuts its speech when the cursor moves and no text does. From the last row, the window scrolls."""
        self._do(self._output.cursor_down, self.height - 1)

    @property
    def height(self) -> int:
        return self._size.rows

    @property
    def width(self) -> int:
        """The last column is left empty, as terminals differ over where the cursor is once it is filled."""
        return max(self._size.columns - 1, 2)

    def begin(self) -> None:
        """Before new writing: finish the old without its waits, so that no key is ever held up."""
        self._run(wait=False)
        if (size := self._output.get_size()) != self._size:
            self._size, self._first_known, self._floor = size, self.last_row + 1, self.last_row

    def commit(self) -> None:
        self._run(wait=True)

    async def finished(self) -> None:
        while self._timer:
            await asyncio.sleep(0.005)

    def rows_of(self, text: str) -> list[str]:
        width = self.width
        return [row for line in text.split("\n") for row in ([line] if wcswidth(line) <= width else wrap(line, width))]

    def reaches(self, row: int) -> bool:
        return row >= self._first_known and self._floor - row < self.height

    def add(self, rows: list[str], read_out: bool = True) -> int:
        """Write rows at the end, and give the number of the first."""
        for number, part in enumerate(screenfuls(rows, self.height)):
            if number:
                self.pause(AFTER_BURST)
            if self.scrolls_first:
                self._scroll_and_add(part)
                continue
            if read_out and self._key in _LINE_KEYS and self._floor - self.last_row < len(part):
                self._add_while_scrolling(part)
                continue
            roomy = self._blank or self._floor > self.last_row
            self.new_row()
            if read_out:
                self._prepare_for(part, roomy)
            self._write(part)
        return self.last_row - len(rows) + 1

    def linger(self, keep: int) -> None:
        """Let a reader take what was just added. Then make spare rows, with the row to keep still in the window."""
        self.pause(AFTER_BURST)
        spare = self._spare_rows(keep)
        if not self.navigating and self.last_row + spare > self._floor:
            self._steps.append(_Tidying(self._make_spare, spare))

    def new_row(self) -> None:
        if not self._blank:
            self._do(self._output.cursor_down, self.last_row - self._row)
            self._do(self._output.write, "\r\n")
            if self._first_known > self.last_row:  # a narrower window may have pushed old text down to here
                self._do(self._output.erase_down)
            self._row = self.last_row = self.last_row + 1
            self._floor, self._blank = max(self._floor, self.last_row), True

    def point_at(self, row: int, column: int = 0) -> None:
        if row < self._row:
            self._do(self._output.cursor_up, self._row - row)
        else:
            self._do(self._output.cursor_down, row - self._row)
        self._do(self._output.write, "\r")
        self._do(self._output.cursor_forward, column)
        self._row = row

    def amend(self, row: int, kept: str, erase: bool, tail: str) -> None:
        """Change the end of a row, and nothing else."""
        self.point_at(row, wcswidth(kept))
        if erase:
            self._do(self._output.erase_end_of_line)
        self._do(self._output.write, tail)

    def pause(self, seconds: float) -> None:
        self._steps.append(seconds)

    def wipe(self) -> None:
        self._do(wipe, self._output)
        self._row = self._first_known = self._floor = self.last_row = self.last_row + 1
        self._blank = True
        self.go_to_last_row()
        self.pause(AFTER_WIPE)

    def _write(self, rows: Sequence[str]) -> None:
        self._do(self._output.write, "\r\n".join(rows))
        self._row = self.last_row = self.last_row + len(rows) - 1
        self._floor, self._column, self._blank = max(self._floor, self.last_row), wcswidth(rows[-1]), False

    def _scroll_and_add(self, rows: Sequence[str]) -> None:
        """If text and a scroll come together, BRLTTY loses count of a desktop terminal's rows, and routes wrongly."""
        self.new_row()
        if self.last_row + len(rows) - 1 > self._floor or self._floor == self.last_row:
            self._do(self._open_rows, len(rows) - 1, 0)
            self._floor = max(self._floor, self.last_row + len(rows) - 1)
            self.pause(2 * AFTER_NEWLINE)
        self._write(rows)

    def _add_while_scrolling(self, rows: Sequence[str]) -> None:
        """A scroll now makes Orca read the cursor's line, so the first row goes with it, and the rest follow."""
        self.new_row()
        self._write(rows[:1])
        below = min(len(rows) - 1 + SPARE_ROWS, self.height - 1)
        self._do(self._open_rows, below, self._column)
        self._floor = max(self._floor, self.last_row + below)
        if rows[1:]:
            self.pause(AFTER_BURST)
            self.new_row()
            self._write(rows[1:])

    def _ask_status(self) -> None:
        ask_status(self._output)
        self._awaits_status = True

    def _prepare_for(self, rows: Sequence[str], roomy: bool) -> None:
        """Where the window must scroll before the text comes, let the reader see that first."""
        if not self.navigating and len(rows) > len(rows[0]):
            # Of text that scrolls, Orca skips a letter for each empty row that was below it, and so perhaps a line.
            below = len(rows) - 1
        elif roomy:
            return
        else:  # a navigating key has cost a "blank" already, and the next few need not
            below = self._spare_rows(self.last_row) if self.navigating else 0
        self._do(self._open_rows, below, 0)
        self._floor = max(self._floor, self.last_row + below)
        self.pause(AFTER_NEWLINE)

    def _spare_rows(self, keep: int) -> int:
        return max(min(SPARE_ROWS, keep + self.height - 1 - self.last_row), 0)

    def _make_spare(self, rows: int) -> None:
        self._open_rows(rows, self._column)
        self._floor = self.last_row + rows

    def _open_rows(self, rows: int, column: int) -> None:
        self._output.write("\r\n" * rows)
        self._output.cursor_up(rows)
        self._output.cursor_forward(column)

    def _do(self, write: Callable[..., None], *arguments: object) -> None:
        self._steps.append(partial(write, *arguments))

    def _run(self, wait: bool) -> None:
        if self._timer:
            self._timer.cancel()
            self._timer = None
        self._awaits_status = False
        try:
            while self._steps and not self._timer:
                step = self._steps.popleft()
                if callable(step):
                    if wait or not isinstance(step, _Tidying):
                        step()
                elif wait:
                    self._timer = asyncio.get_running_loop().call_later(step, self.commit)
            self._output.flush()
        except OSError:
            self._on_error()
