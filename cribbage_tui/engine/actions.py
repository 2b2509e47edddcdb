"""What can be done to a game. Chance is an action too: the deal."""

from dataclasses import dataclass
from typing import Literal

from cribbage_tui.engine.cards import Card, Cards

Fault = Literal["phase", "turn", "deal", "discard_count", "not_held", "past_31", "claim_range", "no_timer"]


class IllegalAction(ValueError):
    """The action is refused, and the state is as it was."""

    def __init__(self, fault: Fault, detail: str) -> None:
        super().__init__(fault, detail)
        self.fault, self.detail = fault, detail

    def __str__(self) -> str:
        return self.detail


@dataclass(frozen=True)
class Deal:
    hands: tuple[Cards, ...]
    crib: Cards
    starter: Card

    def __post_init__(self) -> None:
        # A caller's lists must not end up inside a state, where they could be changed later.
        object.__setattr__(self, "hands", tuple(map(tuple, self.hands)))
        object.__setattr__(self, "crib", tuple(self.crib))


@dataclass(frozen=True)
class Discard:
    seat: int
    cards: Cards

    def __post_init__(self) -> None:
        object.__setattr__(self, "cards", tuple(self.cards))


@dataclass(frozen=True)
class Play:
    seat: int
    card: Card


@dataclass(frozen=True)
class Claim:
    seat: int
    points: int


@dataclass(frozen=True)
class TimeUp:
    seat: int


Choice = Discard | Play | Claim
Action = Deal | Choice | TimeUp
