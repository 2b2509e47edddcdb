"""All that can happen to the app."""

from collections.abc import Callable
from dataclasses import dataclass

from cribbage_tui.text.message import Message


@dataclass(frozen=True)
class Key:
    """A key, in the menus or on the board."""

    name: str  # the character typed, or a word such as "up", "enter" or "alt+o"


@dataclass(frozen=True)
class Line:
    """A line that was typed in the plain frontend."""

    text: str


@dataclass(frozen=True)
class Paste:
    """Text that came all at once."""

    text: str


@dataclass(frozen=True)
class Tick:
    """The time that a reply asked to be woken at has come."""


@dataclass(frozen=True)
class Finished:
    """The result of a reply's job."""

    job: Callable[[], object]  # names what this answers, so that a stale result is dropped
    result: object


@dataclass(frozen=True)
class Failed:
    """In place of a job's result."""

    error: Exception


@dataclass(frozen=True)
class Arrived:
    """A link has updates that no key has just brought."""


@dataclass(frozen=True)
class Notice:
    """News of the voice, with whatever it could not say."""

    messages: tuple[Message, ...]


@dataclass(frozen=True)
class Hangup:
    """Ctrl+C, Ctrl+D, the end of input, or a window that has closed."""


Input = Key | Line | Paste | Tick | Finished | Arrived | Notice | Hangup
