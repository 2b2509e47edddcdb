"""What one player's cards were worth in one game, for their records."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from cribbage_tui.engine.cards import Cards
from cribbage_tui.engine.events import Awarded, Counted, Event, Played


@dataclass(frozen=True)
class Totals:
    """One player's sums for a game. Hands and cribs are at their true count, whatever was claimed."""

    hands: int = 0
    hand_points: int = 0
    cribs: int = 0
    crib_points: int = 0
    cards_played: int = 0
    pegged: int = 0
    best: int = 0
    best_cards: Cards = ()  # of a hand or a crib, with the starting card last


def add_to(totals: list[Totals], events: Iterable[Event]) -> None:
    """Add what some events were worth to the totals, which are by seat."""
    for event in events:
        if isinstance(event, Played):
            had = totals[event.seat]
            totals[event.seat] = replace(had, cards_played=had.cards_played + 1)
        elif isinstance(event, Awarded) and event.reason in ("play", "go"):
            had = totals[event.seat]
            totals[event.seat] = replace(had, pegged=had.pegged + event.points)
        elif isinstance(event, Counted):
            totals[event.seat] = _with_count(totals[event.seat], event)


def _with_count(had: Totals, counted: Counted) -> Totals:
    worth = counted.score.total
    if worth > had.best:
        had = replace(had, best=worth, best_cards=(*counted.cards, counted.starter))
    if counted.crib:
        return replace(had, cribs=had.cribs + 1, crib_points=had.crib_points + worth)
    return replace(had, hands=had.hands + 1, hand_points=had.hand_points + worth)
