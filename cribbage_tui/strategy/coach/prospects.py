"""A side's chance of winning from the scores alone, between equal players."""

from dataclasses import replace

from cribbage_tui.engine.views import View
from cribbage_tui.strategy.expert.odds import outlook
from cribbage_tui.strategy.expert.standings import standing


def chance_before_deal(view: View) -> float:
    """For the seat of a view in which a deal is due, or the game is over."""
    assert view.seat is not None
    rules = view.rules
    if view.winners:
        return (rules.side_of(view.seat) in view.winners) / len(view.winners)
    # Seen from the round before, with nothing more to be scored in it.
    before = replace(view, dealer=(view.dealer - 1) % rules.players, waiting_for=(view.seat,))
    if rules.players > 2:
        return min(max(standing(before)(view.scores, (0,) * (rules.players + 1)), 0.0), 1.0)
    dealers = outlook(before)(0)[0]
    return dealers if view.seat == view.dealer else 1 - dealers
