"""What every bot and the coach first ask of a view."""

from random import Random

from cribbage_tui.engine.cards import Card, Cards
from cribbage_tui.engine.views import View

OUT_OF_REACH = 10**6


def acting_seat(view: View) -> int:
    if view.seat is None or view.seat not in view.waiting_for:
        raise ValueError(f"the game is not waiting for seat {view.seat}, so there is nothing to choose")
    return view.seat


def is_ours(view: View, seat: int) -> bool:
    return view.rules.side_of(seat) == view.rules.side_of(acting_seat(view))


def need(view: View, side: int) -> int:
    """The points that a side lacks."""
    return view.rules.score_limit - view.scores[side] if view.rules.score_limit else OUT_OF_REACH


def least_need(view: View) -> int:
    return min(need(view, side) for side in range(view.rules.sides))


def cards_left(view: View, seat: int) -> int:
    return view.rules.hand_size - len(view.played_by(seat))


def seen_cards(view: View) -> Cards:
    starter = (view.starter,) if view.starter else ()
    return (*view.hand, *view.discards, *starter, *(play.card for play in view.plays))


def next_holder(view: View) -> int | None:
    """The first other seat in order of play that still holds a card."""
    return next((seat for seat in view.rules.seats_after(acting_seat(view))[:-1] if cards_left(view, seat)), None)


def of_rank(cards: Cards, rank: int) -> Card:
    return next(card for card in cards if card.rank == rank)


def chance_for(view: View, seed: int) -> Random:
    """Chance that the seed and the view alone decide. A text seed is hashed alike in every process."""
    return Random(f"{seed}/{view.seat}/{view.round}/{view.scores}/{seen_cards(view)}")
