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
from cribbage_tui.frontends.board.glyphs import LETTERS, OUTLINED, PAINTED, STYLE, Glyphs
from cribbage_tui.frontends.board.layout import Drawing, Shown, draw_board, fits
from cribbage_tui.frontends.terminal.console import erase_scrollback, screen_output, window_size, wipe
from cribbage_tui.frontends.terminal.keyboard import Keyboard, stop_listening

KEPT_LINES = 100
SCROLL = 3  # no more than the fewest lines that are ever shown
SCROLL_FOR_KEY = {"pageup": -SCROLL, "pagedown": SCROLL}
ARROW_AMONG_CARDS = {"left": "up", "right": "down"}  # here the cards lie side by side


class BoardFrontend:
    """Keeps what is to be shown, and has prompt_toolkit draw it on the whole screen."""

    def __init__(self, terminal: Terminal) -> None:
        self._glyphs = _glyphs_for(terminal)
        self._shown = Shown(Screen(""), None)
        self._last_words = ""  # they are printed once the board has gone
        self._has_wiped = False
        self._handing_over = False  # from a wipe until the next question

    async def run(self, send: Callable[[Input], None], ready: Callable[[], None]) -> None:
        def begin(application: Application[None]) -> None:
            self._application = application
            ready()

        self._output = screen_output()
        self._keyboard = Keyboard(lambda event: self._pass_on(event, send))
        await self._keyboard.listen(
            begin,
            output=self._output,
            layout=Layout(Window(FormattedTextControl(self._text, show_cursor=False), always_hide_cursor=True)),
            full_screen=True,
            style=STYLE,
            color_depth=ColorDepth.DEPTH_1_BIT if os.environ.get("NO_COLOR") else None,
            terminal_size_polling_interval=0.5 if sys.platform == "win32" else None,  # Windows has no signal for it
        )
        with contextlib.suppress(OSError):
            if self._has_wiped:  # the screen under the board may hold cards from another view
                wipe(self._output)
            self._output.write(self._last_words)
            self._output.flush()

    def show(self, reply: Reply) -> bool:
        self._keyboard.expects_paste = reply.expects_paste
        lines = _new_lines(reply)
        if reply.wipe:
            self._has_wiped = True
            self._shown = Shown(Screen(""), None)
            erase_scrollback(self._output)
        if reply.done:
            self._last_words = "".join(line + "\r\n" for line in lines)

        screen = reply.screen or self._shown.screen
        if lines or reply.fresh:
            self._shown = Shown(screen, reply.scene, self._lines_to_keep(reply), lines, answer=not reply.fresh)
        else:
            self._shown = replace(self._shown, screen=screen, answer=False)
        if reply.scene and reply.scene.gathering:  # its seats can change with no word said
            self._shown = replace(self._shown, scene=reply.scene)

        if reply.wipe:
            self._handing_over = True
        elif reply.fresh:
            self._handing_over = False
        self._application.invalidate()
        return False

    def stop(self) -> None:
        stop_listening(self._application)

    def _lines_to_keep(self, reply: Reply) -> tuple[str, ...]:
        """The lines that stay on the screen, above a reply's own."""
        shown = self._shown
        cards_have_come_or_gone = (reply.scene is None) != (shown.scene is None)
        # After a hand-over the new player is told again what is still on the screen.
        ends_hand_over = self._handing_over and reply.fresh
        if cards_have_come_or_gone or ends_hand_over:
            return ()
        return (shown.old + shown.new)[-KEPT_LINES:]

    def _pass_on(self, event: Input, send: Callable[[Input], None]) -> None:
        """Send an input to the app.

        Keys that are about the picture stop here, and no move is made on a board that cannot be seen.
        """
        can_be_seen = fits(*window_size(self._output))
        if not can_be_seen and not isinstance(event, Hangup):
            return
        key = event.name if isinstance(event, Key) else ""
        if key in SCROLL_FOR_KEY:
            scrolls = self._drawing().scrolls
            has_hidden_lines = len(scrolls) > 1
            if has_hidden_lines:
                self._scroll(SCROLL_FOR_KEY[key], within=scrolls)
                return
        if key in ARROW_AMONG_CARDS and self._is_choosing_a_card():
            send(Key(ARROW_AMONG_CARDS[key]))
        else:
            send(event)

    def _scroll(self, lines: int, within: range) -> None:
        wanted = self._shown.scrolled + lines
        self._shown = replace(self._shown, scrolled=min(max(wanted, within[0]), within[-1]))
        self._application.invalidate()

    def _is_choosing_a_card(self) -> bool:
        """Whether the list is of cards, and nothing has been typed that Left and Right would move in."""
        screen = self._shown.screen
        return bool(screen.items and screen.items[0].card) and not screen.typed

    def _drawing(self) -> Drawing:
        columns, rows = window_size(self._output)
        return draw_board(self._shown, columns, rows, self._glyphs)

    def _text(self) -> StyleAndTextTuples:
        text: StyleAndTextTuples = []
        for row in self._drawing().rows:
            text += row
            text.append(("", "\n"))
        return text[:-1]  # no newline after the last row


def _glyphs_for(terminal: Terminal) -> Glyphs:
    wanted = OUTLINED if os.environ.get("NO_COLOR") else PAINTED
    if terminal.shows(wanted.everything):
        return wanted
    return LETTERS


def _new_lines(reply: Reply) -> tuple[str, ...]:
    """The lines of a reply's messages, unless they only name the focused item."""
    texts = [message.drawn or message.text for message in reply.messages]
    lines = tuple(line for text in texts for line in text.split("\n"))
    screen = reply.screen
    if screen and screen.items and lines == (screen.items[screen.focus].label,):
        return ()  # a listener's answer to Home or End; here the pointer gives it
    return lines
