"""The board view: a full-screen pegboard and cards, on the same screens and keys as the other views."""

import contextlib
import os
import sys
from collections.abc import Callable

from prompt_toolkit.application import Application
from prompt_toolkit.formatted_text import StyleAndTextTuples
from prompt_toolkit.layout import FormattedTextControl, Layout, Window
from prompt_toolkit.output import ColorDepth, create_output

from cribbage_tui.app.inputs import Input
from cribbage_tui.app.replies import Reply, Scene, Screen
from cribbage_tui.app.room import Terminal
from cribbage_tui.frontends.board_layout import Shown, board_rows
from cribbage_tui.frontends.glyphs import LETTERS, OUTLINED, PAINTED, STYLE
from cribbage_tui.frontends.keyboard import Keyboard
from cribbage_tui.frontends.transcript import wipe

KEPT_LINES = 100


class BoardView:
    def __init__(self, terminal: Terminal, scene: Callable[[], Scene | None]) -> None:
        self._glyphs = OUTLINED if os.environ.get("NO_COLOR") else PAINTED
        if not terminal.shows(self._glyphs.everything):
            self._glyphs = LETTERS
        self._scene = scene
        self._shown = Shown(Screen(""), None)
        self._last_words = ""
        self._wiped = False

    async def run(self, send: Callable[[Input], None], ready: Callable[[], None]) -> None:
        def begin(application: Application[None]) -> None:
            self._application = application
            ready()

        output = self._output = create_output()
        await Keyboard(send).listen(
            begin,
            output=output,
            layout=Layout(Window(FormattedTextControl(self._text, show_cursor=False), always_hide_cursor=True)),
            full_screen=True,
            style=STYLE,
            color_depth=ColorDepth.DEPTH_1_BIT if os.environ.get("NO_COLOR") else None,
            terminal_size_polling_interval=0.5 if sys.platform == "win32" else None,  # Windows has no signal for it
        )
        with contextlib.suppress(OSError):
            if self._wiped:  # the screen under the board may hold cards from another view
                wipe(output)
            output.write(self._last_words)
            output.flush()

    def show(self, reply: Reply) -> None:
        shown = self._shown
        told = tuple(line for message in reply.messages for line in message.text.split("\n"))
        if reply.wipe:
            self._wiped, shown = True, Shown(Screen(""), None)
            self._output.write_raw("\x1b[3J")
        if reply.done:
            self._last_words = "".join(line + "\r\n" for line in told)
        scene = self._scene()
        old = (shown.old + shown.new)[-KEPT_LINES:] if (scene is None) == (shown.scene is None) else ()
        if told or reply.fresh:
            shown = Shown(shown.screen, scene, old, told, answer=not reply.fresh)
        self._shown = Shown(reply.screen or shown.screen, scene, shown.old, shown.new, shown.answer and bool(told))
        self._application.invalidate()

    def stop(self) -> None:
        if self._application.is_running and not self._application.is_done:
            self._application.exit()

    def _text(self) -> StyleAndTextTuples:
        size = self._output.get_size()
        rows = board_rows(self._shown, size.columns, size.rows, self._glyphs)
        text: StyleAndTextTuples = [piece for row in rows for piece in (*row, ("", "\n"))]
        return text[:-1]
