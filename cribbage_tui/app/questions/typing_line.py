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
        """The text, which leaves the line empty."""
        text = self.text
        self._buffer.reset()
        return text

    def insert(self, text: str) -> Outcome:
        self._buffer.insert_text(text)
        return Changed(_spoken(text))

    def edit(self, key: str) -> Outcome:
        """For one of the editing keys."""
        buffer, document = self._buffer, self._buffer.document
        if key in ("left", "right", "home", "end"):
            places = {"left": self.cursor - 1, "right": self.cursor + 1, "home": 0, "end": len(self.text)}
            buffer.cursor_position = places[key]
            return Changed(_spoken(buffer.document.current_char) or _("end"))
        if key == "delete":
            erased = buffer.delete()
        elif key == "control+u":
            erased = self.take()
        elif key == "control+w":
            erased = buffer.delete_before_cursor(-(document.find_start_of_previous_word(WORD=True) or -self.cursor))
        else:
            erased = buffer.delete_before_cursor()
        if not erased:
            return Said(_("There is nothing to erase."))
        echo = _("{character} erased").format(character=_spoken(erased))
        return Said(echo) if key.startswith("control+") else Changed(echo)  # a reader says nothing of those by itself


def _spoken(text: str) -> str:
    return _("space") if text.isspace() else text.strip()
