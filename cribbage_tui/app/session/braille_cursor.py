"""Moving through a list as a braille display's routing keys expect.

A routing key sends arrows until the cursor is where the finger is. So here each arrow moves the cursor one row the way
that it points, or not at all: the list does not wrap, and nothing is printed.
"""

from typing import Any, Literal

from cribbage_tui.app.questions.lists import ListQuestion
from cribbage_tui.app.questions.question import CHOOSING_KEYS, Changed, Outcome, Said, Style


class BrailleCursor:
    """Knows whether the cursor is on an item, on the question above the list, or on an answer below it."""

    def __init__(self) -> None:
        self.place: Literal["above", "item", "below"] = "above"

    def key(self, key: str, question: ListQuestion[Any], style: Style) -> Outcome | None:
        screen, place = question.screen(style), self.place
        focus, last = screen.focus, len(screen.items) - 1
        if screen.field and key not in ("up", "down"):
            self.place = "below"
            return question.key(key, style)
        if key == "enter" and place == "above" and not question.enter_takes_item:
            return question.key(key, style)
        if key in ("left", "right") or (key == "up" and place == "above"):
            return Changed("")
        if key == "up" and place == "item" and not focus:
            self.place = "above"
            return Changed(screen.heading, pointed=True)
        if key == "up":
            question.point_at(last if place == "below" else focus - 1)
        elif key == "down":
            question.point_at({"above": 0, "item": min(focus + 1, last), "below": focus}[place])
        elif key not in CHOOSING_KEYS or place == "item":  # an item that is not under the fingers is not chosen
            outcome = question.key(key, style)
            if question.screen(style).field:
                self.place = "below"
                return outcome
            if not isinstance(outcome, Said):
                return outcome
        self.place = "item"
        return Changed(question.items(style)[question.focus].label, pointed=True)
