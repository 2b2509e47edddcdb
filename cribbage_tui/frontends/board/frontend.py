"""The board view: a full-screen pegboard and cards, on the same screens and keys as the other views."""

import contextlib
import os
import sys
from collections.abc import Callable
from dataclasses import replace

from prompt_toolkit.application import Application
from prompt_toolkit.formatted_text import StyleAndTextTuples
from prompt_toolkit.layout import FormattedTextControl, Layout, Window
from prompt_toolkit.output import ColorDepth

from cribbage_tui.app.context.terminal import Terminal
from cribbage_tui.app.inputs import Hangup, Input, Key
from cribbage_tui.app.replies import Reply, Screen
from cribbage_tui.frontends.board.glyphs import LETTERS, OUTLINED, PAINTED, STYLE
from cribbage_tui.frontends.board.layout import Drawing, Shown, draw_board, fits
from cribbage_tui.frontends.terminal.console import erase_scrollback, screen_output, window_size, wipe
from cribbage_tui.frontends.terminal.keyboard import Keyboard, stop_listening

KEPT_LINES = 100
SCROLL = 3  # no more than the fewest lines that are ever shown


class BoardFrontend:
    """Keeps what is to be shown, and has prompt_toolkit draw it on the whole screen."""

    def __init__(self, terminal: Terminal) -> None:
        self._glyphs = OUTLINED if os.environ.get("NO_COLOR") else PAINTED
        if not terminal.shows(self._glyphs.everything):
            self._glyphs = LETTERS
        self._shown = Shown(Screen(""), None)
        self._last_words = ""
        self._wiped = self._handing_over = False

    async def run(self, send: Callable[[Input], None], ready: Callable[[], None]) -> None:
        def begin(application: Application[None]) -> None:
            self._application = application
            ready()

        output = self._output = screen_output()
        await Keyboard(lambda event: self._pass_on(event, send)).listen(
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

    def show(self, reply: Reply) -> bool:
        shown = self._shown
        told = tuple(line for message in reply.messages for line in message.text.split("\n"))
        if reply.screen and reply.screen.items and told == (reply.screen.items[reply.screen.focus].label,):
            told = ()  # a listener's answer to Home or End; here the pointer gives it
        if reply.wipe:
            self._wiped, shown = True, Shown(Screen(""), None)
            erase_scrollback(self._output)
        if reply.done:
            self._last_words = "".join(line + "\r\n" for line in told)
        if told or reply.fresh:
            scene = reply.scene
            # After a hand-over the new player is told again what is still on the screen.
            keeps = (scene is None) == (shown.scene is None) and not (self._handing_over and reply.fresh)
            old = (shown.old + shown.new)[-KEPT_LINES:] if keeps else ()
            shown = Shown(reply.screen or shown.screen, scene, old, told, answer=not reply.fresh)
        self._handing_over = reply.wipe or (self._handing_over and not reply.fresh)
        self._shown = (
            shown if told or reply.fresh else replace(shown, screen=reply.screen or shown.screen, answer=False)
        )
        self._application.invalidate()
        return False

    def stop(self) -> None:
        stop_listening(self._application)

    def _pass_on(self, event: Input, send: Callable[[Input], None]) -> None:
        """Keys that are about the picture stop here, and no move is made on a board that cannot be seen."""
        items = self._shown.screen.items
        if not fits(*window_size(self._output)) and not isinstance(event, Hangup):
            return
        key = event.name if isinstance(event, Key) else ""
        if key in ("pageup", "pagedown") and len(scrolls := self._drawing().scrolls) > 1:
            scrolled = self._shown.scrolled + (SCROLL if key == "pagedown" else -SCROLL)
            self._shown = replace(self._shown, scrolled=min(max(scrolled, scrolls[0]), scrolls[-1]))
            self._application.invalidate()
        elif (
            key in ("left", "right") and items and items[0].card and not self._shown.screen.typed
        ):  # here the cards lie side by side
            send(Key("up" if key == "left" else "down"))
        else:
            send(event)

    def _drawing(self) -> Drawing:
        return draw_board(self._shown, *window_size(self._output), self._glyphs)

    def _text(self) -> StyleAndTextTuples:
        text: StyleAndTextTuples = [piece for row in self._drawing().rows for piece in (*row, ("", "\n"))]
        return text[:-1]
