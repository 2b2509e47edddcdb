"""The one gate for secrets: a view is built from what a seat may see, never stripped from the state."""

from dataclasses import dataclass

from cribbage_tui.engine.cards import Card, Cards, count_of
from cribbage_tui.engine.events import Played
from cribbage_tui.engine.rules import Rules
from cribbage_tui.engine.state import COUNTING_PHASES, Phase, State
from cribbage_tui.engine.types import require_type

__all__ = ["COUNTING_PHASES", "Phase", "View", "view", "view_before_clock"]


@dataclass(frozen=True)
class View:
    """All that one seat may know of a game at one moment."""

    rules: Rules
    seat: int | None  # None for an onlooker
    phase: Phase
    round: int
    dealer: int
    scores: tuple[int, ...]
    waiting_for: tuple[int, ...]
    winners: tuple[int, ...]
    hand: Cards
    discards: Cards  # this seat's own
    starter: Card | None
    plays: tuple[Played, ...]  # this round's, across every count
    pile: Cards
    counting: Cards
    counting_crib: bool
    claim: int | None = None  # while it waits for its call

    @property
    def counting_seat(self) -> int:
        """Whose hand or crib is being counted, while one is."""
        return self.rules.right_of(self.waiting_for[0]) if self.phase == "calling" else self.waiting_for[0]

    @property
    def count(self) -> int:
        return count_of(self.pile)

    def played_by(self, seat: int) -> Cards:
        return tuple(play.card for play in self.plays if play.seat == seat)


def view(state: State, seat: int | None) -> View:
    """What one seat knows. With None for the seat, only what the whole table knows."""
    require_type("the state", State, state)
    return _built(state, seat, shown=True)


def view_before_clock(state: State, seat: int | None) -> View:
    """What one seat knows while a timed count waits for its clock: neither those cards nor its own are shown yet."""
    return _built(state, seat, shown=False)


def _built(state: State, seat: int | None, shown: bool) -> View:
    hand: Cards = ()
    discards: Cards = ()
    if seat is not None:
        if type(seat) is not int or seat not in range(state.rules.players):
            raise ValueError(f"a seat is from 0 to {state.rules.players - 1}")
        if state.hands and shown:
            hand = state.held(seat) if state.phase == "pegging" else state.hands[seat]
            discards = state.discards[seat]
    return View(
        rules=state.rules,
        seat=seat,
        phase=state.phase,
        round=state.round,
        dealer=state.dealer,
        scores=state.scores,
        waiting_for=state.waiting_for,
        winners=state.winners,
        hand=hand,
        discards=discards,
        starter=state.starter,
        plays=state.plays,
        pile=state.pile,
        counting=state.counting if shown else (),
        counting_crib=state.counting_crib,
        claim=state.claim,
    )
