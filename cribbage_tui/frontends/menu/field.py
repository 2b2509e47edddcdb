"""A field at the end of the transcript, in which a key changes only what it must."""

from wcwidth import wcswidth

from cribbage_tui.app.replies import Screen
from cribbage_tui.frontends.menu.transcript import Transcript
from cribbage_tui.spelling import shared_start


def field_rows(transcript: Transcript, screen: Screen, length: int | None = None) -> list[str]:
    """The label and so much of the typed text. That wraps at any letter, so that a new one never moves the others."""
    rows = transcript.rows_of(screen.field)
    for character in " " + screen.typed[:length]:
        if wcswidth(rows[-1] + character) > transcript.width:
            rows.append("")
        rows[-1] += character
    return rows


class PrintedField:
    """A field that has just been written as the last rows of the transcript."""

    def __init__(self, transcript: Transcript, screen: Screen) -> None:
        self._transcript, self._screen = transcript, screen
        self._rows = field_rows(transcript, screen)
        self._first_row = transcript.last_row - len(self._rows) + 1

    def can_become(self, screen: Screen) -> bool:
        return screen.field == self._screen.field and self._transcript.reaches(self._first_row)

    def become(self, screen: Screen) -> None:
        transcript, rows = self._transcript, field_rows(self._transcript, screen)
        rows += [""] * (len(self._rows) - len(rows))
        for place, (old, new) in enumerate(zip(self._rows, rows, strict=False)):
            if old != new:
                kept = shared_start(old, new)
                transcript.amend(self._first_row + place, kept, wcswidth(new) < wcswidth(old), new[len(kept) :])
        if added := rows[len(self._rows) :]:
            transcript.add(added, read_out=False)
        changed, self._rows, self._screen = rows != self._rows, rows, screen
        if not (changed and self._at_the_end):
            self._point()

    def place_cursor(self) -> None:
        """After the field has been written whole, which leaves the cursor at its end."""
        if not self._at_the_end:
            self._point()

    @property
    def _at_the_end(self) -> bool:
        return self._screen.cursor == len(self._screen.typed) and bool(self._rows[-1])

    def _point(self) -> None:
        """Put the cursor on the typed character that is next, which a screen reader then says."""
        typed, cursor = self._screen.typed, self._screen.cursor
        rows = field_rows(self._transcript, self._screen, cursor + 1)
        column = wcswidth(rows[-1]) - wcswidth(typed[cursor : cursor + 1])
        if self._transcript.reaches(row := self._first_row + len(rows) - 1):
            self._transcript.point_at(row, column)
