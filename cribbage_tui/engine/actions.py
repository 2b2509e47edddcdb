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


class WrongType(IllegalAction, TypeError):
    """An action is, or holds, a value of the wrong type."""


@dataclass(frozen=True)
class Deal:
    """The hands by seat, any card for the crib from the deck, and the starting card, face down."""

    hands: tuple[Cards, ...]
    crib: Cards
    starter: Card

    def __post_init__(self) -> None:
        # A caller's lists must not end up inside a state, where they could be changed later.
        object.__setattr__(self, "hands", tuple(map(tuple, self.hands)))
        object.__setattr__(self, "crib", tuple(self.crib))


@dataclass(frozen=True)
class Discard:
    """A seat's cards for the crib."""

    seat: int
    cards: Cards

    def __post_init__(self) -> None:
        object.__setattr__(self, "cards", tuple(self.cards))


@dataclass(frozen=True)
class Play:
    """A card in pegging."""

    seat: int
    card: Card


@dataclass(frozen=True)
class Claim:
    """What a seat says that the hand or crib being counted is worth."""

    seat: int
    points: int


@dataclass(frozen=True)
class Call:
    """Under called muggins, what a seat says that another's cards are worth. To let a claim pass, call the claim."""

    seat: int
    points: int


@dataclass(frozen=True)
class TimeUp:
    """A seat's thinking time has run out."""

    seat: int


Choice = Discard | Play | Claim | Call
Action = Deal | Choice | TimeUp
