"""A window that keeps what each write left in it, and the menu frontend's painter over one."""

import asyncio

import pyte
import pytest
from prompt_toolkit.data_structures import Size
from prompt_toolkit.output.vt100 import Vt100_Output

from cribbage_tui.frontends.menu.painter import MenuPainter
from cribbage_tui.frontends.menu.transcript import Transcript
from tests.support import terminal


class Glass:
    """Keeps the window, and the cursor's line, as each write left them."""

    def __init__(self):
        self.screen = terminal.Screen(80, 24)
        self.write = pyte.Stream(self.screen).feed
        self.windows, self.cursor_lines = [], []

    def flush(self):
        self.windows.append(self.screen.rows())
        self.cursor_lines.append(self.screen.rows()[self.screen.cursor.y])

    def never_shown(self, messages):
        return [each.text for each in messages if not any(each.text in window for window in self.windows)]


class Menus:
    def __init__(self):
        self.glass = Glass()
        self.transcript = Transcript(Vt100_Output(self.glass, lambda: Size(24, 80)), pytest.fail)
        self.painter = MenuPainter(self.transcript)

    def show(self, *replies, key=""):
        async def showing():
            for reply in replies:
                self.painter.show(reply)
            await self.transcript.finished()

        self.glass.cursor_lines.clear()
        self.transcript.note_key(key)
        asyncio.run(showing())
