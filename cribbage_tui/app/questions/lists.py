"""Questions that are lists, and the menus among them."""

from collections.abc import Callable, Sequence
from typing import TypeVar

from cribbage_tui.app.questions.question import (
    CHOOSING_KEYS,
    MOVING_KEYS,
    Answered,
    Changed,
    Check,
    Outcome,
    Question,
    Refused,
    Said,
    Style,
    Words,
    worded,
)
from cribbage_tui.app.replies import Item, Screen
from cribbage_tui.spelling import plain_words
from cribbage_tui.text.language import _
from cribbage_tui.text.typed.numbers import read_number

T = TypeVar("T")
Choices = Sequence[tuple[str, T]]


class ListQuestion(Question[T]):
    """A prompt over a list, with one item in focus."""

    prompt: Words
    focus = 0
    enter_takes_item = True  # or else Enter answers the prompt, wherever the focus is

    def items(self, style: Style) -> tuple[Item, ...]:
        raise NotImplementedError

    def choose(self, style: Style) -> Outcome:
        raise NotImplementedError

    def screen(self, style: Style) -> Screen:
        items = self.items(style)
        self.focus = min(self.focus, len(items) - 1)
        first = next(place for place, item in enumerate(items) if not item.barred)
        whereabouts = _("You are on {item}.").format(item=items[self.focus].label.removesuffix("."))
        return Screen(worded(self.prompt), items, self.focus, whereabouts="" if self.focus == first else whereabouts)

    def key(self, key: str, style: Style) -> Outcome | None:
        items = self.items(style)
        if key in CHOOSING_KEYS:
            return self.choose(style)
        if key in ("up", "down") and len(items) > 1:
            self.focus = (self.focus + (1 if key == "down" else -1)) % len(items)
            return Changed(items[self.focus].label, pointed=True)
        # After any other key a reader would say one letter of the item, or nothing, so the item is an answer.
        if key in MOVING_KEYS:
            self.focus = {"home": 0, "end": len(items) - 1}.get(key, self.focus)
            return Said(items[self.focus].label)
        return self.jump(key, items)

    def point_at(self, place: int) -> None:
        self.focus = place

    def jump(self, key: str, items: tuple[Item, ...]) -> Outcome | None:
        """Go to the item that a key stands for. None if it stands for none."""
        raise NotImplementedError


class Menu(ListQuestion[T | None]):
    """Unless it is `final`, it ends with Back, which like Escape answers None. Asked again, it changes in place."""

    enter_takes_first = False  # in the plain view, where there is no focus to show what Enter would do

    def __init__(
        self,
        prompt: Words,
        choices: Choices[T] | Callable[[], Choices[T]],
        final: bool = False,
        *,
        focus: int = 0,
        withdrawn: Check | None = None,
    ) -> None:
        super().__init__(backs_out=not final, withdrawn=withdrawn)
        self.prompt = prompt
        self.focus = focus
        self._choices = choices

    def choices(self) -> Choices[T | None]:
        choices = self._choices() if callable(self._choices) else self._choices
        ends_itself = not self.backs_out or any(value is None for _label, value in choices)
        return choices if ends_itself else (*choices, (_("Back"), None))

    def items(self, style: Style) -> tuple[Item, ...]:
        return tuple(Item(label) for label, _value in self.choices())

    def screen(self, style: Style) -> Screen:
        if not style.plain:
            return super().screen(style)
        numbered = tuple(Item(f"{number}. {item.label}") for number, item in enumerate(self.items(style), 1))
        field = _("Type a number, or press Enter for 1:") if self.enter_takes_first else _("Type a number:")
        return Screen(worded(self.prompt), numbered, field=field)

    def help(self, style: Style) -> str:
        if style.plain:
            return _("Type the number of your choice, then press Enter.")
        return _("Up and Down move, a number jumps to that item, and Enter chooses.")

    def choose(self, style: Style) -> Outcome:
        return Answered(self.choices()[self.focus][1])

    def jump(self, key: str, items: tuple[Item, ...]) -> Outcome | None:
        if (number := read_number(key)) is None or number not in self._numbers():
            return None
        self.focus = self._numbers().index(number)
        return Said(items[self.focus].label)

    def line(self, text: str, style: Style) -> Outcome:
        words = plain_words(text[:200])
        number = read_number(text)
        if number is not None and number in self._numbers():
            self.focus = self._numbers().index(number)
        elif not text.strip() and self.enter_takes_first:
            self.focus = 0
        elif words and len(named := self._named_by(words)) == 1:
            self.focus = named[0]
        else:
            first, last = self._numbers()[0], self._numbers()[-1]
            return Refused(_("The choices are numbered from {first} to {last}.").format(first=first, last=last))
        return self.choose(style)

    def has_item(self, text: str) -> bool:
        return plain_words(text) in (plain_words(label) for label, _value in self.choices() if plain_words(label))

    def _numbers(self) -> list[int]:
        """The number that stands for each item."""
        return list(range(1, len(self.choices()) + 1))

    def _named_by(self, words: list[str]) -> list[int]:
        """The items that these words are, or else those that they begin."""
        labels = [plain_words(label) for label, _value in self.choices()]
        whole = [place for place, label in enumerate(labels) if label == words]
        return whole or [place for place, label in enumerate(labels) if label[: len(words)] == words]


class NumberMenu(Menu[int]):
    """A choice among small numbers, where typing 3 means the value 3 and not the third item."""

    def __init__(self, prompt: Words, choices: Choices[int], current: int) -> None:
        super().__init__(prompt, choices)
        self._values = [value for _label, value in choices]
        self.focus = self._values.index(current)

    def screen(self, style: Style) -> Screen:
        if style.plain:
            field = _("Type a number from {first} to {last}:").format(first=self._values[0], last=self._values[-1])
            return Screen(worded(self.prompt), field=field)
        return super().screen(style)

    def _numbers(self) -> list[int]:
        return self._values


def value_menu(prompt: str, choices: Choices[T], current: T) -> Menu[T]:
    """It opens on the value in force, so that Enter alone changes nothing."""
    in_force = (place for place, (_label, value) in enumerate(choices) if value == current)
    return Menu(prompt, choices, focus=next(in_force, 0))


class MenuWithDefault(Menu[T]):
    """A menu whose first item is what most players want, and harmless, so that Enter alone may choose it."""

    enter_takes_first = True
