"""Type a line, press Enter. It writes no escape codes, but to erase a terminal at a hand-over."""

import asyncio
from collections.abc import Callable
from typing import TYPE_CHECKING

from cribbage_tui.app.context.terminal import Terminal
from cribbage_tui.app.inputs import Hangup, Input, Line
from cribbage_tui.app.replies import Reply
from cribbage_tui.frontends.plain.page import Page
from cribbage_tui.frontends.plain.stream_lines import StreamLines

if TYPE_CHECKING:
    from cribbage_tui.frontends.plain.edited_lines import EditedLines


class PlainFrontend:
    """Prints each reply, and reads a line when one is wanted."""

    def __init__(self, terminal: Terminal, reads: bool) -> None:
        self._terminal, self._reads = terminal, reads
        self._page = Page(terminal.draws, lambda: asyncio.get_running_loop().call_soon(self._send, Hangup()))
        self._lines: StreamLines | EditedLines = StreamLines()
        if reads and terminal.draws:
            from cribbage_tui.frontends.plain import edited_lines  # a pipe needs no prompt_toolkit

            self._lines = edited_lines.EditedLines(self._page)

    async def run(self, send: Callable[[Input], None], ready: Callable[[], None]) -> None:
        def pass_on(event: Input) -> None:
            if isinstance(event, Line):
                self._page.column = 0  # Enter has been echoed, by us or by the terminal
            send(event)

        self._send = send
        await self._lines.run(pass_on, ready)
        if self._page.column:
            self._page.write("\n")

    def stop(self) -> None:
        self._lines.stop()

    def show(self, reply: Reply) -> None:
        screen, told = reply.screen, [message.text for message in reply.messages]
        field = ""
        if screen and reply.fresh:
            told += [screen.preamble, screen.prompt, *(item.label for item in screen.items)]
        elif screen and reply.reask and not screen.items:
            told.append(screen.prompt)
        if screen and screen.field and (reply.fresh or reply.reask):
            field = screen.field + (" " if self._terminal.interactive else "\n")
        if reply.wipe and self._terminal.draws:
            self._page.wipe()
        if text := "".join(line + "\n" for line in told if line) + field:
            self._page.write_lines(text)
            self._lines.after_text(keep_typing=not (reply.fresh or reply.done))
        # A pipe's next line is for the next question. A person's is answered even while the game is busy.
        wanted = screen or (reply.messages and self._terminal.interactive)
        if self._reads and wanted and not reply.done:
            self._lines.want_line()
