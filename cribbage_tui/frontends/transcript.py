"""A terminal used as a transcript that only grows, written at the pace that screen readers follow."""

import asyncio
from collections import deque
from collections.abc import Callable
from functools import partial

from prompt_toolkit.output import Output
from wcwidth import wcswidth, wrap

from cribbage_tui.frontends.console import wipe

AFTER_NEWLINE = 0.02  # without it, Orca reads the line before again
AFTER_BURST = 0.15  # Orca reads new text only as far as the cursor; on a busy machine 0.08 lost the end of a list


class Transcript:
    """Rows are numbered from the first written. Lines are wrapped here, so that we always know where each row is."""

    def __init__(self, output: Output, on_error: Callable[[], object]) -> None:
        self._output, self._on_error = output, on_error
        self._steps: deque[Callable[[], None] | float] = deque()
        self._timer: asyncio.TimerHandle | None = None
        self._size = output.get_size()
        self._row = self.last_row = 0
        self._first_known = 0  # rows before it may have been wiped, or moved by a resize
        self._blank = True  # the cursor is on a new, empty row

    @property
    def height(self) -> int:
        return self._size.rows

    def begin(self) -> None:
        """Before new writing: finish the old without its waits, so that no key is ever held up."""
        self._run(wait=False)
        if (size := self._output.get_size()) != self._size:
            self._size, self._first_known = size, self.last_row + 1

    def commit(self) -> None:
        self._run(wait=True)

    async def finished(self) -> None:
        while self._timer:
            await asyncio.sleep(0.005)

    def rows_of(self, text: str) -> list[str]:
        # The last column is left empty, as terminals differ over where the cursor is once it is filled.
        width = max(self._size.columns - 1, 2)
        return [row for line in text.split("\n") for row in ([line] if wcswidth(line) <= width else wrap(line, width))]

    def reaches(self, row: int) -> bool:
        return row >= self._first_known and self.last_row - row < self.height

    def add(self, rows: list[str]) -> int:
        """Write rows at the end in one burst, and give the number of the first."""
        self.new_row()
        self._steps.append(AFTER_NEWLINE)
        self._do(self._output.write, "\r\n".join(rows))
        first, self._blank = self.last_row, False
        self._row = self.last_row = first + len(rows) - 1
        return first

    def new_row(self) -> None:
        if not self._blank:
            self._do(self._output.cursor_down, self.last_row - self._row)
            self._do(self._output.write, "\r\n")
            if self._first_known > self.last_row:  # a narrower window may have pushed old text down to here
                self._do(self._output.erase_down)
            self._row = self.last_row = self.last_row + 1
            self._blank = True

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
        self._row = self._first_known = self.last_row = self.last_row + 1
        self._blank = False
        self.pause(AFTER_NEWLINE)

    def _do(self, write: Callable[..., None], *arguments: object) -> None:
        self._steps.append(partial(write, *arguments))

    def _run(self, wait: bool) -> None:
        if self._timer:
            self._timer.cancel()
            self._timer = None
        try:
            while self._steps and not self._timer:
                step = self._steps.popleft()
                if callable(step):
                    step()
                elif wait:
                    self._timer = asyncio.get_running_loop().call_later(step, self.commit)
            self._output.flush()
        except OSError:
            self._on_error()
