"""The menu view: a list is printed once, and after that only the cursor moves."""

import asyncio
import contextlib
from collections.abc import Callable
from itertools import takewhile

from prompt_toolkit.application import Application
from prompt_toolkit.layout import Layout, Window
from prompt_toolkit.output import DummyOutput

from cribbage_tui.app.inputs import Hangup, Input, Key
from cribbage_tui.app.questions.question import MOVING_KEYS
from cribbage_tui.app.replies import Reply, Screen
from cribbage_tui.frontends.menu.transcript import Transcript
from cribbage_tui.frontends.terminal.console import screen_output
from cribbage_tui.frontends.terminal.keyboard import Keyboard, stop_listening
from cribbage_tui.frontends.terminal.pace import AFTER_BURST, AFTER_NEWLINE

_NAVIGATION = (*MOVING_KEYS, "pageup", "pagedown")


class MenuFrontend:
    """Reads single keys, and has a painter show each reply."""

    async def run(self, send: Callable[[Input], None], ready: Callable[[], None]) -> None:
        def begin(application: Application[None]) -> None:
            self._application = application
            output.enable_bracketed_paste()
            ready()

        def pass_on(event: Input) -> None:
            self._transcript.navigating = isinstance(event, Key) and event.name in _NAVIGATION
            send(event)

        output = screen_output()
        self._transcript = Transcript(output, lambda: asyncio.get_running_loop().call_soon(send, Hangup()))
        self._painter = MenuPainter(self._transcript)
        try:
            # The renderer draws to nowhere: on a real terminal it would repaint, and ask for the cursor's place.
            await Keyboard(pass_on).listen(
                begin, output=DummyOutput(), layout=Layout(Window()), terminal_size_polling_interval=None
            )
            await self._transcript.finished()
        finally:
            self._transcript.begin()
            self._transcript.new_row()
            self._transcript.commit()
            with contextlib.suppress(OSError):
                output.disable_bracketed_paste()
                output.flush()

    def show(self, reply: Reply) -> None:
        self._painter.show(reply)

    def stop(self) -> None:
        stop_listening(self._application)


class MenuPainter:
    """Turns a reply into the least writing that a screen reader will read whole."""

    def __init__(self, transcript: Transcript) -> None:
        self._transcript = transcript
        self._screen = Screen("")
        self._item_rows: list[int] = []  # empty while the printed list cannot be trusted
        self._field: tuple[int, list[str]] | None = None  # where the typing is, while it is the last thing written

    def show(self, reply: Reply) -> None:
        transcript, screen = self._transcript, reply.screen
        transcript.begin()
        if reply.wipe:
            transcript.wipe()
        told = [row for message in reply.messages for row in transcript.rows_of(message.text)]
        if screen and reply.fresh:
            self._draw(screen, told)
        elif screen:
            self._update(screen, told, reply)
        elif told and reply.done:
            transcript.add(told)
            transcript.pause(AFTER_BURST)  # the newline that gives the terminal back would take the cursor off it
        elif told:
            self._add(told)
        self._screen = screen or self._screen
        transcript.commit()

    def _draw(self, screen: Screen, told: list[str], read_out: bool = True) -> None:
        rows = told + self._rows(screen.preamble, screen.prompt, screen.whereabouts)
        places = []
        for item in screen.items:
            places.append(len(rows))
            rows += self._rows(item.label)
        first = self._write(rows, screen, read_out)
        self._item_rows = [first + place for place in places]
        if read_out:
            self._transcript.linger(keep=min(self._item_rows, default=self._transcript.last_row))
        if screen.items and not screen.field and self._transcript.reaches(self._item_rows[screen.focus]):
            self._transcript.point_at(self._item_rows[screen.focus])

    def _update(self, screen: Screen, told: list[str], reply: Reply) -> None:
        for place, (old, new) in enumerate(zip(self._screen.items, screen.items, strict=True)):
            if old.label != new.label and not self._relabel(place, old.label, new.label, answered=bool(told)):
                self._item_rows = []
                told = told or self._rows(new.label)
        typing = screen.field and (screen.field, screen.typed) != (self._screen.field, self._screen.typed)
        if reply.reask:
            self._add(told + self._rows("" if screen.field else screen.prompt), screen)
        elif told:
            self._add(told)
        elif typing:
            self._type(screen)
        elif reply.pointed or screen.focus != self._screen.focus:
            self._point(screen)

    def _point(self, screen: Screen) -> None:
        transcript, label = self._transcript, screen.items[screen.focus].label
        too_tall = len(self._rows(*(item.label for item in screen.items))) >= transcript.height
        if too_tall or len(self._rows(label)) > 1:  # a reader would read one row, and so a fragment
            self._add(self._rows(label))
            return
        if not self._item_rows or not transcript.reaches(self._item_rows[screen.focus]):
            # The list has scrolled away. With no pause after it, a reader takes only the line under the cursor.
            self._draw(Screen("", screen.items, screen.focus), [], read_out=False)
            return
        transcript.point_at(self._item_rows[screen.focus])
        self._field = None

    def _relabel(self, place: int, old: str, new: str, answered: bool) -> bool:
        transcript = self._transcript
        if not self._item_rows or not transcript.reaches(self._item_rows[place]) or len(self._rows(old, new)) > 2:
            return False
        row = self._item_rows[place]
        if new.startswith(old):
            transcript.amend(row, old, erase=False, tail=new[len(old) :])
        elif old.startswith(new):
            transcript.amend(row, new, erase=True, tail="")
        else:  # in two steps, or a reader would say only the letters that differ
            transcript.amend(row, "", erase=True, tail="")
            transcript.pause(AFTER_BURST)
            transcript.amend(row, "", erase=False, tail=new)
        if answered:  # changing one line and adding another in one write makes Orca read garbage
            transcript.pause(AFTER_NEWLINE)
        return True

    def _type(self, screen: Screen) -> None:
        rows = self._field_rows(screen)
        if self._field and self._transcript.reaches(self._field[0]) and self._field[1][:-1] == rows[:-1]:
            row, old, new = self._field[0], self._field[1][-1], rows[-1]
            kept = _shared_start(old, new)
            self._transcript.amend(row, kept, erase=kept != old, tail=new[len(kept) :])
            self._field = row, rows
        else:
            self._add([], screen)

    def _add(self, rows: list[str], with_field_of: Screen | None = None) -> None:
        self._write(rows, with_field_of)
        self._transcript.linger(keep=self._transcript.last_row)

    def _write(self, rows: list[str], with_field_of: Screen | None, read_out: bool = True) -> int:
        field = self._field_rows(with_field_of) if with_field_of and with_field_of.field else []
        first = self._transcript.add(rows + field, read_out)
        self._field = (self._transcript.last_row, field) if field else None
        return first

    def _field_rows(self, screen: Screen) -> list[str]:
        # The mark keeps a space at the end from being wrapped away.
        rows = self._rows(f"{screen.field} {screen.typed}_")
        return [*rows[:-1], rows[-1][:-1]]

    def _rows(self, *texts: str) -> list[str]:
        return [row for text in texts if text for row in self._transcript.rows_of(text)]


def _shared_start(old: str, new: str) -> str:
    return "".join(pair[0] for pair in takewhile(lambda pair: pair[0] == pair[1], zip(old, new, strict=False)))
