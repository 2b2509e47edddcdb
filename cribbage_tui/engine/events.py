"""What an action brought about. Each event's audience is one seat, or None for the whole table."""

from dataclasses import dataclass
from typing import Literal

from cribbage_tui.engine.cards import Card, Cards
from cribbage_tui.engine.scoring import Combination, Score, is_right

Reason = Literal["heels", "play", "go", "count", "mugging", "time_up"]


class Public:
    @property
    def audience(self) -> int | None:
        return None


@dataclass(frozen=True)
class Private:
    seat: int

    @property
    def audience(self) -> int | None:
        return self.seat


@dataclass(frozen=True)
class RoundStarted(Public):
    round: int
    dealer: int


@dataclass(frozen=True)
class Dealt(Private):
    cards: Cards


@dataclass(frozen=True)
class PutInCrib(Private):
    cards: Cards


@dataclass(frozen=True)
class Discarded(Public):
    seat: int


@dataclass(frozen=True)
class StarterTurned(Public):
    card: Card


@dataclass(frozen=True)
class Played(Public):
    seat: int
    card: Card
    count: int  # with this card

    @property
    def leads(self) -> bool:
        return self.count == self.card.value


@dataclass(frozen=True)
class SaidGo(Public):
    seat: int


@dataclass(frozen=True)
class CountReset(Public):
    pass


@dataclass(frozen=True)
class Counted(Public):
    seat: int
    cards: Cards
    starter: Card
    crib: bool
    score: Score
    claim: int | None  # None when the time ran out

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
    round: int
    scores: tuple[int, ...]


@dataclass(frozen=True)
class GameEnded(Public):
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
    | Counted
    | Awarded
    | RoundEnded
    | GameEnded
)
