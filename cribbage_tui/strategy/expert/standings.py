"""With three or more players, a rough chance of winning from where the sides stand when this round is counted."""

from collections.abc import Callable, Sequence
from math import exp, sqrt

from cribbage_tui.engine.views import View
from cribbage_tui.strategy.data import load
from cribbage_tui.strategy.expert.odds import POINT, rounds_after_this
from cribbage_tui.strategy.seats import acting_seat, need

# From the scores after pegging, and each count in its order: the hands from the dealer's left, then the crib.
Standing = Callable[[Sequence[int], Sequence[int]], float]

# How far one player's round strays from its mean, in points, scaled to suit an exponential weighting.
ROUND_DEVIATION = 4.3
# A side this many deviations behind has no chance. Any further would overflow.
HOPELESS = 50


def mean_of(chances: Sequence[float]) -> float:
    return sum(points * chance for points, chance in enumerate(chances))


def lead(scores: Sequence[int], side: int) -> float:
    """How far a side is ahead of the mean of the others."""
    return scores[side] - (sum(scores) - scores[side]) / (len(scores) - 1)


def counting_seats(view: View) -> tuple[int, ...]:
    return (*view.rules.seats_after(view.dealer), view.dealer)


def standing(view: View) -> Standing:
    rules, usual = view.rules, load("rounds")[str(view.rules.players)]
    ours, sides = rules.side_of(acting_seat(view)), range(rules.sides)
    order = [rules.side_of(seat) for seat in counting_seats(view)]
    limit = view.scores[ours] + need(view, ours)
    partners, crib = rules.players // rules.sides, mean_of(usual["crib"])
    mean_round = partners * (mean_of(usual["hand"]) + mean_of(usual["pegging"])) + crib / rules.sides
    rounds = min(rounds_after_this(view), max((limit - max(view.scores)) / mean_round - 1, 0.5))
    # After the last round only the order matters, and a tie is shared.
    deviation = ROUND_DEVIATION * sqrt(partners * rounds) or 0.1
    # Some sides will have one more crib than the others before the end.
    cribs = [0.0 for _ in sides]
    for step, seat in enumerate(rules.seats_after(view.dealer)):
        cribs[rules.side_of(seat)] += crib * min(max(rounds % rules.players - step, 0), 1)

    def winning(scores: list[int], counts: Sequence[int]) -> float:
        if max(scores) >= limit:
            return scores[ours] == max(scores)
        for side, points in zip(order, counts, strict=True):
            scores[side] += points
            if scores[side] >= limit:
                return side == ours
        mine = scores[ours] + cribs[ours]
        return 1 / sum([exp(min((scores[side] + cribs[side] - mine) / deviation, HOPELESS)) for side in sides])

    return lambda pegged, counts: winning(list(pegged), counts) + POINT * lead(pegged, ours)
