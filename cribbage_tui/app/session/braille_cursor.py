"""Moving through a list as a braille display's routing keys expect.

A routing key sends arrows until the cursor is where the finger is. So here each arrow moves the cursor one row the way
that it points, or not at all: the list does not wrap, and nothing is printed.
"""

from typing import Any, Literal

from cribbage_tui.app.questions.lists import ListQuestion
from cribbage_tui.app.questions.question import CHOOSING_KEYS, Changed, Outcome, Said, Style
from cribbage_tui.app.replies import Screen


class BrailleCursor:
    """Knows whether the cursor is on an item, on the question above the list, or on an answer below it."""

    def __init__(self) -> None:
        self._place: Literal["above", "item", "below"] = "above"

    @property
    def is_above_list(self) -> bool:
        return self._place == "above"

    def note_new_question(self) -> None:
        self._place = "above"

    def note_message(self) -> None:
        self._place = "below"

    def key(self, key: str, question: ListQuestion[Any], style: Style) -> Outcome | None:
        """Move the cursor, or give the key to the question. None for a key that means nothing here."""
        screen = question.screen(style)
        if key == "up":
            return self._up(question, screen, style)
        if key == "down":
            return self._down(question, screen, style)
        if screen.field:  # something is being typed below the list
            self._place = "below"
            return question.key(key, style)
        if key in ("left", "right"):
            return Changed("")

        answers_the_prompt = key == "enter" and self.is_above_list and not question.enter_takes_item
        if answers_the_prompt:
            return question.key(key, style)
        if key in CHOOSING_KEYS and self._place != "item":  # an item that is not under the fingers is not chosen
            return self._go_to_focus(question, style)
        return self._give_to_list(key, question, style)

    def _up(self, question: ListQuestion[Any], screen: Screen, style: Style) -> Outcome:
        if self._place == "above":
            return Changed("")
        if self._place == "item" and screen.focus == 0:
            self._place = "above"
            return Changed(screen.heading, pointed=True)

        if self._place == "below":
            question.point_at(len(screen.items) - 1)
        else:
            question.point_at(screen.focus - 1)
        return self._go_to_focus(question, style)

    def _down(self, question: ListQuestion[Any], screen: Screen, style: Style) -> Outcome:
        if self._place == "above":
            question.point_at(0)
        elif self._place == "item":
            question.point_at(min(screen.focus + 1, len(screen.items) - 1))
        else:
            question.point_at(screen.focus)
        return self._go_to_focus(question, style)

    def _give_to_list(self, key: str, question: ListQuestion[Any], style: Style) -> Outcome | None:
        """Let the list take a key. Where it would answer in words, the cursor goes to the item in focus instead."""
        outcome = question.key(key, style)
        if question.screen(style).field:  # the key has begun some typing
            self._place = "below"
            return outcome
        if isinstance(outcome, Said):
            return self._go_to_focus(question, style)
        return outcome

    def _go_to_focus(self, question: ListQuestion[Any], style: Style) -> Outcome:
        self._place = "item"
        return Changed(question.items(style)[question.focus].label, pointed=True)
