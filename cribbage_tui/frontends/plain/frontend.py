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
        self._fleeting = False  # the question on the screen is to be erased once it is answered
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

    def show(self, reply: Reply) -> bool:
        screen = reply.screen
        if (reply.wipe or (self._fleeting and reply.onward)) and self._terminal.draws:
            self._page.wipe()
            self._fleeting = False
        self._fleeting = screen.fleeting if screen else self._fleeting
        if text := self._text(reply):
            self._lines.before_text()
            self._page.write_lines(text)
            self._lines.after_text(asked=reply.fresh or reply.reask, keep_typing=not (reply.fresh and reply.cut))
        # A pipe's next line is for the next question. A person's is answered even while the game is busy.
        wanted = screen or (reply.messages and self._terminal.interactive)
        if self._reads and wanted and not reply.done:
            self._lines.want_line()
        return False

    def _text(self, reply: Reply) -> str:
        screen, told = reply.screen, [message.text for message in reply.messages]
        asking = screen if reply.fresh or reply.reask else None
        if asking and reply.fresh:
            told += [asking.preamble, asking.prompt, *(item.label for item in asking.items)]
        elif asking and not asking.items:
            told.append(asking.prompt)
        told = [line for line in (*told, asking.field if asking else "") if line]
        if not (told and self._terminal.interactive) or reply.done:
            return "".join(line + "\n" for line in told)
        if reply.braille:  # the cursor stays on the last line, where the display is
            joined = 2 if asking and asking.shares_line else 1
            return "\n".join((*told[:-joined], " ".join(told[-joined:]))) + " "
        return "\n".join(told) + (" " if asking and asking.field else "\n")
