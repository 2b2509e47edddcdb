"""All that passes between a host and the players' apps, and so all that an app ever knows of a game."""

from dataclasses import dataclass
from typing import Literal

from cribbage_tui.engine.actions import Choice, Fault
from cribbage_tui.engine.cutting import Cut
from cribbage_tui.engine.events import Event
from cribbage_tui.engine.views import View
from cribbage_tui.table.record import Aid, Result
from cribbage_tui.table.setup import Setup

# A view for each of the link's seats. Unless it has exactly one, the onlooker's view comes first.
Views = tuple[View, ...]

RequestFault = Literal[
    "seat",  # the link does not hold that seat
    "late",  # the move that it was meant for has been made, as when the time ran out
    "early",  # it is for a move that is not due yet
    "undo",  # that move cannot be undone
]


@dataclass(frozen=True)
class Act:
    """A move. Its number is how many moves the seat has made in this game, so one that is sent twice is made once."""

    choice: Choice
    number: int
    seconds: float = 0.0
    aid: Aid = "unaided"

    @property
    def seat(self) -> int:
        return self.choice.seat


@dataclass(frozen=True)
class Ready:
    """The seat has been told the moves up to this number, and the next deal or its own clock may start."""

    seat: int
    number: int


@dataclass(frozen=True)
class Rematch:
    """The seat agrees to another game: the next of the match, or a rematch."""

    seat: int


@dataclass(frozen=True)
class Undo:
    """Undo the seat's discard or card of this number, and all since. Only a local host grants it.

    The link is then sent the whole game again, from `Seated` on.
    """

    seat: int
    number: int


Request = Act | Ready | Rematch | Undo


@dataclass(frozen=True)
class Seated:
    """The first update of each game: the table, the link's seats, and how things stand before the first deal."""

    setup: Setup
    cuts: tuple[Cut, ...]
    seats: tuple[int, ...]
    views: Views
    game: int = 0  # across computers, a table's games are numbered from 1
    take_backs: int = 0
    taught: bool = False  # it is the first game, with a teacher
    earlier: tuple[Result, ...] = ()  # the games before this one, in its match or its run of rematches


@dataclass(frozen=True)
class Moved:
    """One move, by a seat or else a deal. A game's moves are numbered from 1, and every link gets each of them."""

    number: int
    seat: int | None
    events: tuple[Event, ...]
    views: Views
    automatic: bool = False  # no person chose it
    hinted: bool = False  # told only to the link that holds the seat


@dataclass(frozen=True)
class ClockStarted:
    """The timed count after this move has begun. Only these views hold its cards."""

    number: int
    views: Views
    seconds_left: float


@dataclass(frozen=True)
class Refused:
    """A request has changed nothing."""

    fault: Fault | RequestFault


Update = Seated | Moved | ClockStarted | Refused
