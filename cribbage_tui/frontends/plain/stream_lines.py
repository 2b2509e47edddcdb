"""Reading whole lines from a pipe, or from a terminal that cannot be drawn on."""

import asyncio
import contextlib
import sys
import threading
from collections.abc import Callable

from cribbage_tui.app.inputs import Hangup, Input, Line
from cribbage_tui.frontends.plain.terminal_echo import TerminalEcho

LONGEST_LINE = 10_000
CONTROL_D = "\x04"
BYTE_ORDER_MARK = "\ufeff"


class StreamLines:
    """Reads on a thread. No other frontend can follow on such a stream, so a read that never ends takes no key."""

    def __init__(self) -> None:
        self._unread = b""
        self._echo = TerminalEcho()
        self._reading = False

    async def run(self, send: Callable[[Input], None], ready: Callable[[], None]) -> None:
        self._send = send
        self._loop = asyncio.get_running_loop()
        self._stopped = asyncio.Event()
        ready()
        try:
            await self._stopped.wait()
        finally:
            self._echo.restore()

    def stop(self) -> None:
        self._stopped.set()

    def before_text(self) -> None:
        """No key is seen here, so no reader can be known to need waking."""

    def after_text(self, asked: bool, keep_typing: bool) -> None:
        """Whatever is half typed is the terminal's own, and unknown here."""

    def set_secret(self, is_secret: bool) -> None:
        """Say whether a password is wanted, which the terminal must not show."""
        if is_secret:
            self._echo.hide()
        else:
            self._echo.restore()

    def expect_paste(self, is_expected: bool) -> None:
        """A paste cannot be told from typing here, so each of its lines is an answer."""

    def show_stars(self, stars: str) -> None:
        """A password is read as a whole line, so there are none."""

    def want_line(self) -> None:
        if not self._reading:
            self._reading = True
            threading.Thread(target=self._read, name="input", daemon=True).start()

    def _read(self) -> None:
        event = self._next_input()
        with contextlib.suppress(RuntimeError):  # the loop has closed
            self._loop.call_soon_threadsafe(self._deliver, event)

    def _next_input(self) -> Input:
        """Wait for a line, or for the stream's end."""
        while b"\n" not in self._unread and (chunk := _read_some()):
            self._unread = self._unread[:LONGEST_LINE] + chunk
        if not self._unread:
            return Hangup()
        line, _newline, self._unread = self._unread.partition(b"\n")
        text = line.decode(sys.stdin.encoding, "surrogateescape").removesuffix("\r")
        if text.strip() == CONTROL_D:  # Windows passes that key on as a character
            return Hangup()
        return Line(text.lstrip(BYTE_ORDER_MARK))

    def _deliver(self, event: Input) -> None:
        self._reading = False
        self._send(event)


def _read_some() -> bytes:
    """Wait for bytes from standard input. There are none at its end.

    It is unbuffered: a thread that waits inside Python's buffer would hold its lock while the program exits.
    """
    try:
        raw = getattr(sys.stdin.buffer, "raw", sys.stdin.buffer)
        return bytes(raw.read(4096) or b"")
    except (OSError, ValueError, AttributeError):  # hung up, or closed from the start
        return b""
