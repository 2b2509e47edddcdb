"""Drawing replies for a screen reader: a list is printed once, and after that only the cursor moves.

A new question is drawn whole. The same question is updated: a label is amended, a field is typed in, or the cursor goes
to another item. `news` is always the rows of a reply's messages, which go before the question.
"""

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
        transcript.scroll_before_text(self.scrolls_first)
        self._screen = Screen("")  # the question as it was last shown
        self._item_rows: list[int] = []  # empty while the printed list cannot be trusted
        self._field: PrintedField | None = None  # where the typing is, while it is the last thing written

    def show(self, reply: Reply) -> bool:
        """Write what is new in a reply. True if an arrow's item had to be printed again."""
        if self._changes_nothing(reply):
            return False  # and what is being written keeps its pace
        transcript = self._transcript
        transcript.begin()
        fleeting_question_is_answered = self._screen.fleeting and reply.onward
        if reply.wipe or fleeting_question_is_answered:
            transcript.wipe()
            self._screen = Screen("")

        last_row_before = transcript.last_row
        self._paint(reply)
        if reply.screen:
            self._screen = reply.screen
        transcript.commit()
        return reply.pointed and transcript.last_row > last_row_before

    def _changes_nothing(self, reply: Reply) -> bool:
        is_empty = not (reply.screen or reply.messages or reply.wipe or reply.onward)
        is_as_before = reply.screen == self._screen and reply.is_silent
        return is_empty or is_as_before

    def _paint(self, reply: Reply) -> None:
        transcript = self._transcript
        news = [row for message in reply.messages for row in transcript.rows_of(message.text)]
        is_read_as_the_arrows_line = reply.key in ("up", "down") and len(news) == 1
        if (news or reply.fresh) and not is_read_as_the_arrows_line:
            transcript.unmute()

        if reply.screen and reply.fresh:
            self._draw(reply.screen, news)
        elif reply.screen:
            self._update(reply.screen, news, reply)
        elif news and reply.done:
            transcript.add(news)
            transcript.pause(AFTER_BURST)  # the newline that gives the terminal back would take the cursor off it
        elif news:
            self._add(news)

    # A new question

    def _draw(self, screen: Screen, news: list[str], read_out: bool = True) -> None:
        """Write a question whole, and put the cursor on its focused item or in its field."""
        transcript = self._transcript
        above = news + self._rows(screen.preamble, screen.prompt, screen.whereabouts)
        self._write_list(above, screen, with_field_of=screen, read_out=read_out)
        if read_out:
            transcript.linger(keep=min(self._item_rows, default=transcript.last_row))
            if transcript.navigating:
                # The question has come by itself, and a reader would take a move of the cursor for the last key's.
                return
        if not screen.field and self._reaches_item(screen.focus):
            transcript.point_at(self._item_rows[screen.focus])
        elif self._field:
            self._field.place_cursor()

    # The same question

    def _update(self, screen: Screen, news: list[str], reply: Reply) -> None:
        """Write what has changed in the question that is already shown."""
        before = self._screen
        for place, (old, new) in enumerate(zip(before.items, screen.items, strict=True)):
            if old.label == new.label:
                continue
            if self._can_relabel(place, old.label, new.label):
                self._relabel(place, old.label, new.label, news_follows=bool(news))
            else:
                self._item_rows = []
                news = news or self._rows(new.label)

        has_typed = _field_has_changed(before, screen)
        if reply.reask and screen.field:
            self._add(news, with_field_of=screen)
        elif reply.reask:
            self._add(news + self._rows(screen.prompt))
        elif news and has_typed:
            self._add(news, with_field_of=screen)
        elif news:
            self._add(news)
        elif has_typed:
            self._type(screen)
        elif reply.pointed or screen.focus != before.focus:
            self._point(screen)

    def _point(self, screen: Screen) -> None:
        """Have a reader say the focused item: by moving the cursor to it, or failing that by printing it again."""
        label_rows = self._rows(screen.items[screen.focus].label)
        list_rows = self._rows(*(item.label for item in screen.items))
        list_is_too_tall = len(list_rows) >= self._transcript.height
        label_wraps = len(label_rows) > 1  # a reader would read one row, and so a fragment
        if list_is_too_tall or label_wraps:
            self._add(label_rows)
        elif self._reaches_item(screen.focus):
            self._transcript.point_at(self._item_rows[screen.focus])
            self._field = None
        else:
            # The list has scrolled away. With no pause after it, a reader takes only the line under the cursor.
            self._draw(Screen("", screen.items, screen.focus), [], read_out=False)

    def _reaches_item(self, place: int) -> bool:
        """Whether the cursor can go to an item where it was printed."""
        return bool(self._item_rows) and self._transcript.reaches(self._item_rows[place])

    def _can_relabel(self, place: int, old: str, new: str) -> bool:
        """Whether an item's row is in reach, and the two labels take no more than a row each."""
        return self._reaches_item(place) and len(self._rows(old, new)) <= 2

    def _relabel(self, place: int, old: str, new: str, news_follows: bool) -> None:
        """Change an item's label on its own row."""
        transcript = self._transcript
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
        if news_follows:  # changing one line and adding another in one write makes Orca read garbage
            transcript.pause(AFTER_NEWLINE)

    def _type(self, screen: Screen) -> None:
        if self._field and self._field.can_become(screen):
            self._field.become(screen)
        else:
            self._add([], with_field_of=screen)

    # Writing at the end

    def _add(self, rows: list[str], with_field_of: Screen | None = None) -> None:
        """Write rows, and give a reader the time to take them."""
        self._write(rows, with_field_of)
        self._transcript.linger(keep=self._transcript.last_row)
        if self._field:
            self._field.place_cursor()

    def _write_list(self, above: list[str], screen: Screen, with_field_of: Screen | None, read_out: bool) -> int:
        """Write some rows and then a screen's items, noting where each item is. Gives the number of the first row."""
        rows = list(above)
        offsets = []
        for item in screen.items:
            offsets.append(len(rows))
            rows += self._rows(item.label)
        first = self._write(rows, with_field_of, read_out)
        self._item_rows = [first + offset for offset in offsets]
        return first

    def _write(self, rows: list[str], with_field_of: Screen | None, read_out: bool = True) -> int:
        """Write rows, and after them a screen's field, if it has one. Gives the number of the first row."""
        transcript = self._transcript
        if with_field_of and with_field_of.field:
            first = transcript.add(rows + field_rows(transcript, with_field_of), read_out)
            self._field = PrintedField(transcript, with_field_of)
        else:
            first = transcript.add(rows, read_out)
            self._field = None
        return first

    def _rows(self, *texts: str) -> list[str]:
        """The rows that texts take in the window. An empty text takes none."""
        return [row for text in texts if text for row in self._transcript.rows_of(text)]


def _field_has_changed(before: Screen, screen: Screen) -> bool:
    """Whether there is a field, and its label, its text or its cursor is not as it was."""
    if not screen.field:
        return False
    return screen.field != before.field or screen.typed != before.typed or screen.cursor != before.cursor
