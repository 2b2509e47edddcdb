"""With two players, the chance of winning the game from what each makes of this round.

The player who does not deal is the pone, and every chance here is the pone's.
"""

from collections.abc import Callable, Sequence
from functools import cache
from math import erf, inf, sqrt
from operator import mul

from cribbage_tui.engine.views import View
from cribbage_tui.strategy.data import load
from cribbage_tui.strategy.seats import need

# The data file holds ten-thousandths, by the points that the next dealer needs and then by those that the other does.
STORED_NEEDS, STORED_UNIT = 121, 10_000
MOST_IN_A_ROUND = 160

# Beyond those needs, a lead is taken to drift as a normal curve. These are points a round, from self-play.
MEAN_ROUND, DEALER_EDGE, LEAD_DEVIATION = 13.3, 6.0, 7.0

# A point is worth a little for its own sake, so that a game which is all but decided is still played well.
POINT = 0.0003

Outlook = Callable[[int], Sequence[float]]  # by the pone's points in this round, then by the dealer's


def rounds_after_this(view: View) -> float:
    return view.rules.rounds - view.round if view.rules.rounds else inf


def outlook(view: View) -> Outlook:
    pone, dealer = 1 - view.dealer, view.dealer
    pone_need, dealer_need = need(view, pone), need(view, dealer)
    rounds, to_limit = rounds_after_this(view), max(min(pone_need, dealer_need) / MEAN_ROUND - 1, 0.5)
    by_table = max(pone_need, dealer_need) <= STORED_NEEDS and to_limit <= rounds
    # The pone deals next, and so has one more crib to come if the rounds left are odd.
    edge = DEALER_EDGE * (rounds % 2 if rounds < to_limit else 0.5)
    lead, deviation = view.scores[pone] - view.scores[dealer] + edge, LEAD_DEVIATION * sqrt(2 * min(rounds, to_limit))
    width = min(dealer_need, MOST_IN_A_ROUND)

    @cache
    def by_margin(margin: int) -> float:
        ahead = lead + margin
        return (1 + (erf(ahead / deviation) if deviation else (ahead > 0) - (ahead < 0))) / 2

    @cache
    def row(gain: int) -> Sequence[float]:
        # The pone counts first, so going out wins whatever the dealer holds.
        if gain >= pone_need:
            return [1.0] * MOST_IN_A_ROUND
        if by_table:
            chances = _chances(pone_need - gain)[STORED_NEEDS - dealer_need :]
        else:
            chances = list(map(by_margin, range(gain, gain - width, -1)))
        return chances + [0.0] * (MOST_IN_A_ROUND - width)

    return row


@cache
def _chances(pone_need: int) -> list[float]:
    return [chance / STORED_UNIT for chance in reversed(load("wins")[pone_need - 1])]


def over_spread(row: Sequence[float], gain: int, chances: Sequence[float]) -> float:
    """The mean of a row, when the dealer makes this gain and then points with these chances."""
    mean: float = sum(map(mul, row[gain : gain + len(chances)], chances))
    return mean
