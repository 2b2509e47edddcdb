"""The plain view: type a line, press Enter. It writes no escape codes, but to erase a terminal at a hand-over."""

import asyncio
import contextlib
import shutil
import sys
import threading
import time
from collections.abc import Callable

from cribbage_tui.app.context.terminal import Terminal
from cribbage_tui.app.inputs import Hangup, Input, Line
from cribbage_tui.app.replies import Reply
from cribbage_tui.frontends.terminal.pace import AFTER_BURST, screenfuls

LONGEST_LINE = 10_000


class PlainFrontend:
    """Prints each reply, and reads a line when one is wanted."""

    def __init__(self, terminal: Terminal, reads: bool) -> None:
        self._terminal, self._reads = terminal, reads
        self._unread = b""
        self._reading = False
        self._mid_line = False

    async def run(self, send: Callable[[Input], None], ready: Callable[[], None]) -> None:
        self._send, self._loop, self._stopped = send, asyncio.get_running_loop(), asyncio.Event()
        ready()
        await self._stopped.wait()

    def stop(self) -> None:
        self._stopped.set()

    def show(self, reply: Reply) -> None:
        screen, told = reply.screen, [message.text for message in reply.messages]
        field = ""
        if screen and reply.fresh:
            told += [screen.preamble, screen.prompt, *(item.label for item in screen.items)]
        elif screen and reply.reask and not screen.items:
            told.append(screen.prompt)
        if screen and screen.field and (reply.fresh or reply.reask):
            field = screen.field + (" " if self._terminal.interactive else "\n")
        text = "".join(line + "\n" for line in told if line) + field
        try:
            if reply.wipe and self._terminal.draws:
                _wipe()
            if text:
                self._write("\n" + text if self._mid_line else text)
                self._mid_line = not text.endswith("\n")
        except OSError:
            self._loop.call_soon(self._send, Hangup())
        # A pipe's next line is for the next question. A person's is answered even while the game is busy.
        wanted = screen or (reply.messages and self._terminal.interactive)
        if self._reads and wanted and not (reply.done or self._reading):
            self._reading = True
            threading.Thread(target=self._read, name="input", daemon=True).start()

    def _write(self, text: str) -> None:
        parts = [text]
        if self._terminal.draws:
            columns, height = shutil.get_terminal_size()
            lines = text.splitlines(keepends=True)
            rows = [line[start : start + columns] for line in lines for start in range(0, len(line), columns)]
            parts = list(map("".join, screenfuls(rows, height)))
        for number, part in enumerate(parts):
            if number:
                time.sleep(AFTER_BURST)  # the terminal keeps what is typed meanwhile
            sys.stdout.write(part)
            sys.stdout.flush()

    def _read(self) -> None:
        """One line, and only when it is wanted, so that another view can take the keyboard over."""
        while b"\n" not in self._unread and (chunk := _read_some()):
            self._unread = self._unread[:LONGEST_LINE] + chunk
        line, newline, self._unread = self._unread.partition(b"\n")
        text = line.decode(sys.stdin.encoding, "surrogateescape").removesuffix("\r") if line else ""
        with contextlib.suppress(RuntimeError):  # the loop has closed
            self._loop.call_soon_threadsafe(self._deliver, Line(text.lstrip("\ufeff")) if line or newline else Hangup())

    def _deliver(self, event: Input) -> None:
        self._reading = False
        self._mid_line = self._mid_line and isinstance(event, Hangup)
        self._send(event)


def _read_some() -> bytes:
    """Unbuffered: a thread that waits inside Python's buffer would hold its lock while the program exits."""
    try:
        raw = getattr(sys.stdin.buffer, "raw", sys.stdin.buffer)
        return bytes(raw.read(4096) or b"")
    except (OSError, ValueError, AttributeError):  # hung up, or closed from the start
        return b""


def _wipe() -> None:
    from cribbage_tui.frontends.terminal.console import screen_output, wipe

    output = screen_output()
    wipe(output)
    output.flush()
