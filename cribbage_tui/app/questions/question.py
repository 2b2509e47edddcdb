"""What the app can ask. A flow is a generator that says `answer = yield from Question(...)`.

A question owns its focus, selection and half-typed text, so a query, a menu on top or another view loses none of them.
"""

from collections.abc import Callable, Generator
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from cribbage_tui.app.replies import Screen
from cribbage_tui.text.cards import Wording
from cribbage_tui.text.language import _

T = TypeVar("T")

Flow = Generator["Question[Any]", Any, T]
# A question that outlives a visit to the settings gives its words as a function, as the language may have changed.
Words = str | Callable[[], str]

CHOOSING_KEYS = ("enter", " ")
MOVING_KEYS = ("up", "down", "left", "right", "home", "end")


def worded(words: Words) -> str:
    return words if isinstance(words, str) else words()


@dataclass(frozen=True)
class Style:
    plain: bool
    wording: Wording


@dataclass(frozen=True)
class Answered:
    value: object


@dataclass(frozen=True)
class Changed:
    """The screen has changed by itself; `echo` is what a screen reader reads of that."""

    echo: str
    pointed: bool = False


@dataclass(frozen=True)
class Said:
    text: str


@dataclass(frozen=True)
class Refused:
    """One sentence that names the cause; then the question is put again."""

    text: str


Outcome = Answered | Changed | Said | Refused


@dataclass
class Clock:
    deadline: float
    warn_at: float | None

    @classmethod
    def start(cls, now: float, seconds: int) -> "Clock":
        return cls(now + seconds, now + seconds - (10 if seconds >= 30 else 5))


class Question(Generic[T]):
    clock: Clock | None = None  # when it runs out, the answer is None
    backs_out = False  # Escape answers None
    takes_text = False  # letters are text here, not commands

    def __iter__(self) -> Flow[T]:
        answer: T = yield self
        return answer

    def screen(self, style: Style) -> Screen:
        raise NotImplementedError

    def help(self, style: Style) -> str:
        raise NotImplementedError

    def line(self, text: str, style: Style) -> Outcome:
        raise NotImplementedError

    def key(self, key: str, style: Style) -> Outcome | None:
        """None for a key that means nothing here."""
        raise NotImplementedError

    def takes_paste(self, line: str) -> bool:
        return False


class Pause(Question[None]):
    def __init__(self, prompt: Words = lambda: _("Press Enter to go on.")) -> None:
        self.prompt = prompt

    def screen(self, style: Style) -> Screen:
        return Screen(worded(self.prompt))

    def help(self, style: Style) -> str:
        return _("Enter goes on.")

    def line(self, text: str, style: Style) -> Outcome:
        return Refused(_("There is nothing to type here.")) if text.strip() else Answered(None)

    def key(self, key: str, style: Style) -> Outcome | None:
        if key in MOVING_KEYS:
            return Said(worded(self.prompt))
        return Answered(None) if key in CHOOSING_KEYS else None


class HandOver(Pause):
    def __init__(self, prompt: Words, changes_frontend: bool) -> None:
        super().__init__(prompt)
        self.changes_frontend = changes_frontend


class Work(Question[T]):
    """A question for the worker thread. Keys go on answering meanwhile."""

    def __init__(self, job: Callable[[], T], busy: str, at_once: bool = False) -> None:
        self.job, self.busy = job, busy
        self.at_once = at_once  # what has been said so far is not held back for the next question
        self.started = False
        self.answer: Answered | None = None

    def help(self, style: Style) -> str:
        return self.busy

    def line(self, text: str, style: Style) -> Outcome:
        return Said(self.busy)

    def key(self, key: str, style: Style) -> Outcome:
        return Said(self.busy)
