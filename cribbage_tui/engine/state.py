"""The whole truth about a game, secrets included. Outside the engine it is opaque: ask for a view."""

from dataclasses import dataclass, field
from typing import Literal

from cribbage_tui.engine.cards import Card, Cards, without
from cribbage_tui.engine.events import Event, Played
from cribbage_tui.engine.rules import Rules

Phase = Literal["deal", "discarding", "pegging", "counting", "calling", "over"]
COUNTING_PHASES: tuple[Phase, ...] = ("counting", "calling")  # while a hand or the crib is shown


@dataclass(frozen=True)
class State:
    """A game at one moment. An action gives a new state, and never changes one."""

    rules: Rules
    dealer: int
    scores: tuple[int, ...]
    phase: Phase = "deal"
    round: int = 0  # rounds dealt so far
    waiting_for: tuple[int, ...] = ()
    winners: tuple[int, ...] = ()
    hands: tuple[Cards, ...] = field(default=(), repr=False)  # as dealt, then as kept; playing takes nothing out
    discards: tuple[Cards, ...] = field(default=(), repr=False)
    crib: Cards = field(default=(), repr=False)
    face_down: Card | None = field(default=None, repr=False)  # the starting card, before it is turned
    starter: Card | None = None
    plays: tuple[Played, ...] = ()
    pile: Cards = ()
    gos: tuple[int, ...] = ()  # seats that have said go in this count
    counted: int = 0
    claim: int | None = None  # while it waits for its call

    def held(self, seat: int) -> Cards:
        return without(self.hands[seat], tuple(play.card for play in self.plays if play.seat == seat))

    @property
    def counting_crib(self) -> bool:
        return self.phase in COUNTING_PHASES and self.counted == self.rules.players

    @property
    def counting(self) -> Cards:
        if self.phase not in COUNTING_PHASES:
            return ()
        return self.crib if self.counting_crib else self.hands[self.rules.seats_after(self.dealer)[self.counted]]


Step = tuple[State, tuple[Event, ...]]
