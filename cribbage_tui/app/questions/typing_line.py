"""A line that is being typed, and the keys that review and mend it."""

from cribbage_tui.app.questions.question import Changed, Outcome, Said
from cribbage_tui.text.language import _

EDITING_KEYS = ("left", "right", "home", "end", "backspace", "delete", "control+u", "control+w")


class TypingLine:
    """Text and a cursor, kept in prompt_toolkit's buffer. Each change comes with what a screen reader would say."""

    def __init__(self) -> None:
        from prompt_toolkit.buffer import Buffer  # slow to import, and a game on a pipe never needs it

        self._buffer = Buffer(multiline=False)

    @property
    def text(self) -> str:
        return self._buffer.text

    @property
    def cursor(self) -> int:
        return self._buffer.cursor_position

    def take(self) -> str:
        """Give the text, and leave the line empty."""
        text = self.text
        self._buffer.reset()
        return text

    def insert(self, text: str) -> Outcome:
        self._buffer.insert_text(text)
        return Changed(_spoken(text))

    def edit(self, key: str) -> Outcome:
        """Carry out one of the editing keys."""
        if key in ("left", "right", "home", "end"):
            return self._move(key)
        erased = self._erase(key)
        if not erased:
            return Said(_("There is nothing to erase."))
        echo = _("{character} erased").format(character=_spoken(erased))
        if key.startswith("control+"):  # a reader says nothing of those by itself
            return Said(echo)
        return Changed(echo)

    def _move(self, key: str) -> Outcome:
        places = {"left": self.cursor - 1, "right": self.cursor + 1, "home": 0, "end": len(self.text)}
        self._buffer.cursor_position = places[key]  # the buffer keeps it within the text
        return Changed(_spoken(self._buffer.document.current_char) or _("end"))

    def _erase(self, key: str) -> str:
        """Erase what the key stands for, and give that text."""
        if key == "delete":
            return self._buffer.delete()
        if key == "control+u":
            return self.take()
        if key == "control+w":
            return self._erase_word()
        return self._buffer.delete_before_cursor()

    def _erase_word(self) -> str:
        offset = self._buffer.document.find_start_of_previous_word(WORD=True)  # from the cursor, so it is negative
        if not offset:
            return self._buffer.delete_before_cursor(self.cursor)
        return self._buffer.delete_before_cursor(-offset)


def _spoken(text: str) -> str:
    if text.isspace():
        return _("space")
    return text.strip()
