"""What braille mode changes about keys and replies. With the mode off, it changes nothing."""

from dataclasses import replace
from typing import Any

from cribbage_tui.app.context import commands
from cribbage_tui.app.context.context import Context
from cribbage_tui.app.questions.lists import ListQuestion
from cribbage_tui.app.questions.question import CHOOSING_KEYS, Changed, Outcome, Question, Said
from cribbage_tui.app.replies import Reply
from cribbage_tui.app.session.braille_cursor import BrailleCursor
from cribbage_tui.app.session.braille_lines import BrailleLines
from cribbage_tui.text.language import _

_OPENS_A_MENU = ("back", "options", "rules", "chat", "table")


class Braille:
    """Stands between the session and the display."""

    def __init__(self, context: Context) -> None:
        self._context = context
        self.lines, self._cursor = BrailleLines(context), BrailleCursor()

    def read_on(self, key: str) -> Outcome | None:
        """Take a key while news waits for the display. None for one that does what it always does."""
        if not self.lines.waiting:
            return None
        lines, command = self.lines, commands.for_key(key)
        if key in CHOOSING_KEYS or (key == "down" and lines.hides_question):
            lines.next_line()
        elif command in _OPENS_A_MENU:
            lines.skip()
            return None
        elif command == "repeat":
            return Said(lines.line)
        elif not lines.hides_question or key == "g" or (command and command != "help"):
            return None
        elif key == "end":
            lines.skip()
        elif key not in ("left", "right", "up"):  # those may come from a routing key
            return Said(_("Enter reads on, and End skips."))
        return Changed("")

    def takes_line(self, text: str, command: commands.Name | None) -> bool:
        """In the plain frontend an empty line reads on, and an answer skips what is left."""
        if self.lines.waiting and not text.strip():
            self.lines.next_line()
            return True
        self.lines.drop_answer()
        if self.lines.hides_question and command in (None, *_OPENS_A_MENU):
            self.lines.skip()
        return False

    def key(self, key: str, question: Question[Any]) -> Outcome | None:
        """Give a key to the question."""
        style = self._context.preferences.style
        if style.wording.braille and isinstance(question, ListQuestion):
            return self._cursor.key(key, question, style)
        return question.key(key, style)

    def fit(self, reply: Reply, unasked: bool) -> Reply:
        if not self._context.wording.braille:
            return replace(reply, messages=(*self.lines.take_all(), *reply.messages))
        reply = self.lines.fit(reply, unasked)
        if reply.fresh or reply.messages:
            self._cursor.place = "above" if reply.fresh else "below"
        if reply.screen is None:
            return reply
        return replace(reply, screen=replace(reply.screen, above_list=self._cursor.place == "above"))
