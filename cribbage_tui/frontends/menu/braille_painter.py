"""Drawing replies for a braille display, which shows only what is round the cursor."""

from cribbage_tui.app.replies import Reply, Screen
from cribbage_tui.frontends.menu.painter import MenuPainter


class BraillePainter(MenuPainter):
    """Rests the cursor at the start of what is new. The last of the news shares its row with the question."""

    scrolls_first = True
    _heading_row = -1

    def _draw(self, screen: Screen, told: list[str], read_out: bool = True) -> None:
        earlier, last = (told[:-1], told[-1:]) if screen.shares_line else (told, [])
        rows = earlier + self._rows(" ".join((*last, screen.heading)).strip())
        places = []
        for item in screen.items:
            places.append(len(rows))
            rows += self._rows(item.label)
        first = self._write(rows, None, read_out)
        self._item_rows, self._heading_row = [first + place for place in places], first + len(earlier)
        if read_out:
            self._transcript.linger(keep=self._heading_row)
        self._rest_on(self._heading_row if read_out or screen.above_list else self._item_rows[screen.focus])

    def _update(self, screen: Screen, told: list[str], reply: Reply) -> None:
        relabelled = screen.items != self._screen.items
        super()._update(screen, told, reply)
        if relabelled and not told and not screen.field:
            self._point(screen)

    def _point(self, screen: Screen) -> None:
        transcript = self._transcript
        row = self._heading_row if screen.above_list else (self._item_rows or [-1] * len(screen.items))[screen.focus]
        if transcript.reaches(row):
            self._rest_on(row)
        elif len(self._rows(screen.heading, *(item.label for item in screen.items))) < transcript.height:
            self._draw(screen, [], read_out=False)
        else:
            self._add(self._rows(screen.heading if screen.above_list else screen.items[screen.focus].label))

    def _add(self, rows: list[str], with_field_of: Screen | None = None) -> None:
        if not rows:
            super()._add(rows, with_field_of)
            return
        first = self._write(rows, with_field_of)
        self._transcript.linger(keep=first)
        self._rest_on(first)

    def _rest_on(self, row: int) -> None:
        """Or on the first row after it that is still in the window."""
        rows = range(row, self._transcript.last_row + 1)
        self._transcript.point_at(next(each for each in rows if self._transcript.reaches(each)))
        self._field = None
