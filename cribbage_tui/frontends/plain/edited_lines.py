"""Reading lines from a terminal a key at a time, so that they can be reviewed and mended before Enter."""

import asyncio
import shutil
from collections import deque
from collections.abc import Callable

from prompt_toolkit.application import Application
from wcwidth import wcswidth

from cribbage_tui.app.inputs import Input, Key, Line, Paste
from cribbage_tui.app.questions.typing_line import EDITING_KEYS, TypingLine
from cribbage_tui.frontends.plain.page import Page
from cribbage_tui.frontends.terminal.keyboard import ARROWS, Keyboard, stop_listening
from cribbage_tui.spelling import is_control, one_line, shared_start

LONGEST_LINE = 1000
_WORD_FOR_KEY = {"escape": "back", "control+x": "back", "f1": "help", "f2": "table", "alt+c": "say"}


class EditedLines:
    """Echoes and edits a line with backspaces and spaces alone, as the plain frontend writes no escape codes.

    Keys that are typed before a line is wanted wait, unechoed, until it is. A password's keys go to the app one at a
    time, so that it can answer each, and the line holds only the stars that it gives back. The lines of a paste are
    answers one by one, except at a question that expects a paste, which gets them all at once.
    """

    def __init__(self, page: Page) -> None:
        self._page = page
        self._line = TypingLine()
        self._keyboard = Keyboard(self._take, finds_pastes=False)
        self._keys: deque[str | Paste] = deque()  # a paste among them is one that is to be kept whole
        self._wanted = False
        self._is_secret = False
        self._after_arrow = False
        self._shown = ""  # the typed text as it stands on the screen
        self._shown_cursor = 0  # how many of its characters are before the terminal's cursor

    async def run(self, send: Callable[[Input], None], ready: Callable[[], None]) -> None:
        def begin(application: Application[None]) -> None:
            self._application = application
            ready()

        self._send = send
        await self._keyboard.listen_undrawn(begin)

    def stop(self) -> None:
        self._wanted = False
        stop_listening(self._application)

    def before_text(self) -> None:
        if self._after_arrow:
            self._after_arrow = False
            self._page.unmute()

    def after_text(self, asked: bool, keep_typing: bool) -> None:
        """Write what is half typed again after a question. After news, it waits for the next key."""
        if not keep_typing:
            self._line.take()
        self._note_shown("", 0)
        if asked:
            self._echo()

    def set_secret(self, is_secret: bool) -> None:
        """Say whether a password is wanted. Its stars are no part of the next line."""
        if is_secret != self._is_secret:
            self._line.take()
            self._note_shown("", 0)
        self._is_secret = is_secret

    def expect_paste(self, is_expected: bool) -> None:
        """Say whether the question takes a pasted message as one answer."""
        self._keyboard.expects_paste = is_expected

    def show_stars(self, stars: str) -> None:
        if stars != self._line.text:
            self._line.take()
            self._line.insert(stars)
            self._echo()

    def want_line(self) -> None:
        self._wanted = True
        asyncio.get_running_loop().call_soon(self._type)

    def _take(self, event: Input) -> None:
        if isinstance(event, Key):
            self._keys.append(event.name)
            self._after_arrow = event.name in ARROWS
        elif isinstance(event, Paste) and self._keyboard.expects_paste:
            self._take_expected_paste(event)
        elif isinstance(event, Paste):
            for character in event.text:
                self._keys.append("enter" if character in "\r\n" else character)
        else:
            self._send(event)
        self._type()

    def _take_expected_paste(self, paste: Paste) -> None:
        """Keep a message whole. One line that fits is typed instead, as it may be a command that was dictated."""
        text = one_line(paste.text)
        has_several_lines = len(paste.text.strip().splitlines()) > 1
        fits = len(self._line.text) + len(text) <= LONGEST_LINE
        if has_several_lines or not fits:
            self._keys.append(paste)
            return
        self._keys.extend(text)
        if paste.text.endswith(("\r", "\n")):
            self._keys.append("enter")

    def _type(self) -> None:
        """Carry out the keys that wait, for as long as a line is wanted."""
        while self._wanted and self._keys:
            key = self._keys.popleft()
            if isinstance(key, Paste):
                self._answer_with(key)
            elif self._is_secret:
                self._wanted = False
                self._send(Key(key))
            elif key == "enter" or key in _WORD_FOR_KEY:
                self._end_line(key)
            elif key in EDITING_KEYS:
                self._line.edit(key)
                self._echo()
            elif len(key) == 1 and not is_control(key) and len(self._line.text) < LONGEST_LINE:
                self._line.insert(key)
                self._echo()

    def _answer_with(self, paste: Paste) -> None:
        """Send a paste after whatever was half typed. It is not echoed, or a reader would say it all first."""
        typed = self._leave_line()
        self._send(Paste(f"{typed} {paste.text}".strip()))

    def _end_line(self, key: str) -> None:
        typed = self._leave_line()
        self._send(Line(_WORD_FOR_KEY.get(key, typed)))

    def _leave_line(self) -> str:
        """Go to a new row, and give what was typed."""
        self._page.write(self._shown[self._shown_cursor :] + "\n")
        self._wanted = False
        self._note_shown("", 0)
        return self._line.take()

    def _echo(self) -> None:
        """Make the screen match the line: back up, write what differs, blank what is left over, and back up again."""
        text = self._line.text
        cursor = self._line.cursor
        start, end = self._span_to_write()
        written = text[start:end]
        back = wcswidth(self._shown[start : self._shown_cursor])
        blanks = max(wcswidth(self._shown) - wcswidth(text), 0)
        forward = wcswidth(written) + blanks
        back_again = wcswidth(text[cursor:end]) + blanks

        columns = shutil.get_terminal_size().columns
        column = self._page.column % columns
        starts_on_row_above = back > column
        ends_on_row_below = column - back + forward >= columns
        if starts_on_row_above or (ends_on_row_below and back_again):
            self._echo_afresh(columns)  # a backspace cannot go up a row
            return
        self._page.write("\b" * back + written + " " * blanks + "\b" * back_again)
        self._note_shown(text, cursor)

    def _span_to_write(self) -> tuple[int, int]:
        """The start and the end of the part of the line that must be written."""
        text = self._line.text
        cursor = self._line.cursor
        if text == self._shown:  # the cursor goes right by writing what is there already
            return min(self._shown_cursor, cursor), cursor
        unchanged = len(shared_start(text, self._shown))
        return min(self._shown_cursor, unchanged), len(text)

    def _echo_afresh(self, columns: int) -> None:
        """Write the line on a new row. If it is too long even for that, only as far as the cursor."""
        text = self._line.text
        cursor = self._line.cursor
        rest_of_old = self._shown[self._shown_cursor :]
        after_cursor = text[cursor:] if wcswidth(text) < columns else ""
        self._page.write(rest_of_old + "\n" + text[:cursor] + after_cursor + "\b" * wcswidth(after_cursor))
        self._note_shown(text, cursor)

    def _note_shown(self, text: str, cursor: int) -> None:
        self._shown = text
        self._shown_cursor = cursor
