"""The question for a password, whose characters are never shown or said."""

from cribbage_tui.app.questions.question import (
    MOVING_KEYS,
    Answered,
    Changed,
    Outcome,
    Question,
    Refused,
    Said,
    Style,
    Words,
    worded,
)
from cribbage_tui.app.replies import Screen
from cribbage_tui.spelling import is_control
from cribbage_tui.text.language import _, ngettext

LONGEST_PASSWORD = 500
STAR = " *"  # with a space, as Orca says nothing when a key brings one character that is not its own


class Password(Question[str | None]):
    """Answers each character with a star. As they cannot be told apart, it is typed and erased only at its end."""

    takes_text = True
    is_secret = True

    def __init__(self, label: Words) -> None:
        super().__init__(backs_out=True)
        self._label = label
        self._typed = ""

    def screen(self, style: Style) -> Screen:
        stars = STAR * len(self._typed)
        return Screen("", field=worded(self._label), typed=stars, cursor=len(stars), secret=True)

    def help(self, style: Style) -> str:
        return _("Type your answer, then press Enter.")

    def command(self, name: str) -> Outcome | None:
        """A field's usual help tells of moving in the text, which cannot be done here."""
        if name == "help":
            return Said(_("Type the password, then press Enter. Backspace erases, and Escape goes back."))
        return None

    def takes_paste(self, line: str) -> bool:
        return len(self._typed + line) <= LONGEST_PASSWORD and not any(map(is_control, line))

    def line(self, text: str, style: Style) -> Outcome:
        """An empty line goes back, as Escape does."""
        return Answered(text or None)

    def key(self, key: str, style: Style) -> Outcome | None:
        if key == "enter":
            return self.line(self._typed, style)
        if key in MOVING_KEYS:
            return Said(self._how_much_is_typed())
        if key in ("backspace", "delete", "control+u", "control+w"):
            return self._erase(key)
        if len(key) != 1 or is_control(key):
            return None
        if len(self._typed) >= LONGEST_PASSWORD:
            return Refused(_("There is no room for more."))
        self._typed += key
        return Changed(_("star"))

    def _how_much_is_typed(self) -> str:
        length = len(self._typed)
        if not length:
            return worded(self._label)
        return ngettext("You have typed {n} character.", "You have typed {n} characters.", length).format(n=length)

    def _erase(self, key: str) -> Outcome:
        """Erase a character, or with a Control key everything: erasing a word would tell where its spaces are."""
        if not self._typed or key == "delete":
            return Said(_("There is nothing to erase."))
        if key == "backspace":
            self._typed = self._typed[:-1]
            return Changed(_("{character} erased").format(character=_("star")))
        self._typed = ""
        return Said(_("It is all erased."))
