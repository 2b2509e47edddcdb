"""What an action brought about. Each event's audience is one seat, or None for the whole table."""

from dataclasses import dataclass
from typing import Literal

from cribbage_tui.engine.cards import Card, Cards
from cribbage_tui.engine.scoring import Combination, Score, is_right

Reason = Literal["heels", "play", "go", "count", "mugging", "time_up"]


class Public:
    """An event that the whole table may know."""

    @property
    def audience(self) -> int | None:
        return None


@dataclass(frozen=True)
class Private:
    """An event that one seat alone may know."""

    seat: int

    @property
    def audience(self) -> int | None:
        return self.seat


@dataclass(frozen=True)
class RoundStarted(Public):
    """A round has been dealt."""

    round: int
    dealer: int


@dataclass(frozen=True)
class Dealt(Private):
    """The cards that a seat was dealt."""

    cards: Cards


@dataclass(frozen=True)
class PutInCrib(Private):
    """The cards that a seat discarded."""

    cards: Cards


@dataclass(frozen=True)
class Discarded(Public):
    """A seat has discarded, and the others do not know what."""

    seat: int


@dataclass(frozen=True)
class StarterTurned(Public):
    """The starting card is face up."""

    card: Card


@dataclass(frozen=True)
class Played(Public):
    """A card has been pegged."""

    seat: int
    card: Card
    count: int  # with this card

    @property
    def leads(self) -> bool:
        return self.count == self.card.value


@dataclass(frozen=True)
class SaidGo(Public):
    """A seat cannot play in this count."""

    seat: int


@dataclass(frozen=True)
class CountReset(Public):
    """The count starts again from 0."""


@dataclass(frozen=True)
class Claimed(Public):
    """Under called muggins, a claim has been made, and waits for its call."""

    seat: int
    points: int


@dataclass(frozen=True)
class Called:
    """The call that answered a claim."""

    seat: int
    points: int | None  # None when the time ran out
    stake: int  # what the true count mugs, whether or not it was called


@dataclass(frozen=True)
class Counted(Public):
    """A hand or crib has been shown, with its claim and its true count."""

    seat: int
    cards: Cards
    starter: Card
    crib: bool
    score: Score
    claim: int | None  # None when the time ran out
    call: Called | None = None

    @property
    def passed(self) -> bool:
        return self.call is not None and self.call.points in (None, self.claim)

    @property
    def called_right(self) -> bool:
        if self.call is None or self.passed:
            return self.right
        return self.call.points is not None and is_right(self.call.points, self.score.total, len(self.cards))

    @property
    def right(self) -> bool:
        return self.claim is not None and is_right(self.claim, self.score.total, len(self.cards))


@dataclass(frozen=True)
class Awarded(Public):
    """Points for a side. After a claim the combinations are the true count, of which the points may be a part."""

    seat: int
    side: int
    points: int
    reason: Reason
    combinations: tuple[Combination, ...]
    total: int


@dataclass(frozen=True)
class RoundEnded(Public):
    """The crib has been counted, and the game goes on."""

    round: int
    scores: tuple[int, ...]


@dataclass(frozen=True)
class GameEnded(Public):
    """The game is won, or drawn if there are several winning sides."""

    winners: tuple[int, ...]
    scores: tuple[int, ...]
    skunks: int  # 1 for a skunk, 2 for a double skunk


Event = (
    RoundStarted
    | Dealt
    | PutInCrib
    | Discarded
    | StarterTurned
    | Played
    | SaidGo
    | CountReset
    | Claimed
    | Counted
    | Awarded
    | RoundEnded
    | GameEnded
)
