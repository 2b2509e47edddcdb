"""All that can happen to the app."""

from collections.abc import Callable
from dataclasses import dataclass

from cribbage_tui.text.message import Message


@dataclass(frozen=True)
class Key:
    name: str  # the character typed, or a word such as "up", "enter" or "alt+o"


@dataclass(frozen=True)
class Line:
    text: str  # from the plain view


@dataclass(frozen=True)
class Paste:
    text: str


@dataclass(frozen=True)
class Tick:
    """The time that a reply asked to be woken at has come."""


@dataclass(frozen=True)
class Finished:
    job: Callable[[], object]  # names what this answers, so that a stale result is dropped
    result: object


@dataclass(frozen=True)
class Notice:
    """News of the voice, with whatever it could not say."""

    messages: tuple[Message, ...]


@dataclass(frozen=True)
class Hangup:
    """Ctrl+C, Ctrl+D, the end of input, or a window that has closed."""


Input = Key | Line | Paste | Tick | Finished | Notice | Hangup
