"""Why one discard is better than another."""

from cribbage_tui.engine.actions import Discard
from cribbage_tui.engine.cards import DECK, without
from cribbage_tui.engine.views import View
from cribbage_tui.strategy.coach.advice import NEAR_POINTS, Cost, DiscardAdvice, DiscardReason, Trade
from cribbage_tui.strategy.coach.costs import EQUAL, costs
from cribbage_tui.strategy.endings import is_ending, pegs_out
from cribbage_tui.strategy.expert.keeps import Keep, keeps
from cribbage_tui.strategy.seats import is_ours, need
from cribbage_tui.strategy.totals import hand_total, ranks_of

# A cause is named if it accounts for this share of the gap in the chance of winning.
MAIN_CAUSE = 0.5


def explain_discard(view: View, best: Discard, rival: Discard | None) -> DiscardAdvice:
    options = {Discard(best.seat, keep.value.discard): keep for keep in keeps(view)}
    chosen, my_crib, most = options[best], is_ours(view, view.dealer), max(each.value.hand for each in options.values())
    biggest = (each for each in costs(view) if isinstance(each, Discard) and options[each].value.hand > most - EQUAL)
    rival = rival or next(biggest)
    if rival == best:
        return DiscardAdvice(best, "points", chosen.value.hand, my_crib, None, None)
    other, cost = options[rival], costs(view)[rival]
    trade = Trade(
        rival.cards,
        chosen.value.hand - other.value.hand,
        chosen.value.crib - other.value.crib,
        chosen.pegs - chosen.concedes - other.pegs + other.concedes,
    )
    by_points = cost.points is not None and chosen.points > other.points - EQUAL
    # A small edge in points does not account for a large one in the chance of winning.
    if by_points and not (cost.is_costly and chosen.points < other.points + NEAR_POINTS):
        return DiscardAdvice(best, "points", chosen.value.hand, my_crib, trade, cost)
    return DiscardAdvice(best, _by_the_scores(view, chosen, other, cost), chosen.value.hand, my_crib, trade, cost)


def _by_the_scores(view: View, chosen: Keep, other: Keep, cost: Cost) -> DiscardReason:
    assert view.seat is not None
    enough = max(MAIN_CAUSE * cost.lost, EQUAL)
    if view.rules.players == 2 and is_ending(need(view, 1 - view.dealer), need(view, view.dealer)):
        (ours, theirs), (ours_with_other, theirs_with_other) = _first_out(view, chosen), _first_out(view, other)
        if ours - ours_with_other >= max(enough, MAIN_CAUSE * (theirs_with_other - theirs)):
            return "pegs_out"
        if theirs_with_other - theirs >= enough:
            return "stops"
    starters, lacking = without(DECK, view.hand), need(view, view.rules.side_of(view.seat))
    reaches = [sum(hand_total(each.value.keep, starter) >= lacking for starter in starters) for each in (chosen, other)]
    if (reaches[0] - reaches[1]) / len(starters) >= enough:
        return "counts_out"
    return "points" if chosen.points >= other.points + NEAR_POINTS else "position"


def _first_out(view: View, keep: Keep) -> tuple[float, float]:
    """The chances that we peg out first, and that the opponent does."""
    dealing = view.seat == view.dealer
    dealers, pones = pegs_out(ranks_of(keep.value.keep), dealing, need(view, 1 - view.dealer), need(view, view.dealer))
    return (dealers, (1 - dealers) * pones) if dealing else ((1 - dealers) * pones, dealers)
