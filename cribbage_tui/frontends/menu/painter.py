"""Drawing replies for a screen reader: a list is printed once, and after that only the cursor moves."""

from wcwidth import wcswidth

from cribbage_tui.app.replies import Reply, Screen
from cribbage_tui.frontends.menu.field import PrintedField, field_rows
from cribbage_tui.frontends.menu.transcript import Transcript
from cribbage_tui.frontends.terminal.pace import AFTER_BURST, AFTER_NEWLINE


class MenuPainter:
    """Turns a reply into the least writing that a screen reader will read whole."""

    scrolls_first = False

    def __init__(self, transcript: Transcript) -> None:
        self._transcript = transcript
        transcript.scrolls_first = self.scrolls_first
        self._screen = Screen("")
        self._item_rows: list[int] = []  # empty while the printed list cannot be trusted
        self._field: PrintedField | None = None  # where the typing is, while it is the last thing written

    def show(self, reply: Reply) -> bool:
        """True if an arrow's item had to be printed again."""
        transcript, screen = self._transcript, reply.screen
        if not (screen or reply.messages or reply.wipe or reply.onward) or (screen == self._screen and reply.is_silent):
            return False  # and what is being written keeps its pace
        transcript.begin()
        if reply.wipe or (self._screen.fleeting and reply.onward):
            transcript.wipe()
            self._screen = Screen("")
        last_row = transcript.last_row
        told = [row for message in reply.messages for row in transcript.rows_of(message.text)]
        if (told or reply.fresh) and not (reply.key in ("up", "down") and len(told) == 1):
            transcript.unmute()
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
        return reply.pointed and transcript.last_row > last_row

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
        if read_out and self._transcript.navigating:
            return  # a question that has come by itself; a reader would take a move of the cursor for the last key's
        if screen.items and not screen.field and self._transcript.reaches(self._item_rows[screen.focus]):
            self._transcript.point_at(self._item_rows[screen.focus])
        elif self._field:
            self._field.place_cursor()

    def _update(self, screen: Screen, told: list[str], reply: Reply) -> None:
        for place, (old, new) in enumerate(zip(self._screen.items, screen.items, strict=True)):
            if old.label != new.label and not self._relabel(place, old.label, new.label, answered=bool(told)):
                self._item_rows = []
                told = told or self._rows(new.label)
        before = self._screen
        typing = screen.field and (screen.field, screen.typed, screen.cursor) != (
            before.field,
            before.typed,
            before.cursor,
        )
        if reply.reask:
            self._add(told + self._rows("" if screen.field else screen.prompt), screen)
        elif told:
            self._add(told, screen if typing else None)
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
            transcript.point_at(row, wcswidth(old) - 1)  # just after the label, Fenrir would say the next two letters
        else:  # in two steps, or a reader would say only the letters that differ
            transcript.amend(row, "", erase=True, tail="")
            transcript.pause(AFTER_BURST)
            transcript.amend(row, "", erase=False, tail=new)
        if answered:  # changing one line and adding another in one write makes Orca read garbage
            transcript.pause(AFTER_NEWLINE)
        return True

    def _type(self, screen: Screen) -> None:
        if self._field and self._field.can_become(screen):
            self._field.become(screen)
        else:
            self._add([], screen)

    def _add(self, rows: list[str], with_field_of: Screen | None = None) -> None:
        self._write(rows, with_field_of)
        self._transcript.linger(keep=self._transcript.last_row)
        if self._field:
            self._field.place_cursor()

    def _write(self, rows: list[str], with_field_of: Screen | None, read_out: bool = True) -> int:
        typing = with_field_of if with_field_of and with_field_of.field else None
        first = self._transcript.add(rows + (field_rows(self._transcript, typing) if typing else []), read_out)
        self._field = PrintedField(self._transcript, typing) if typing else None
        return first

    def _rows(self, *texts: str) -> list[str]:
        return [row for text in texts if text for row in self._transcript.rows_of(text)]
