"""With three or more players, a rough chance of winning from where the sides stand when this round is counted."""

from collections.abc import Callable, Sequence
from math import exp, sqrt

from cribbage_tui.engine.views import View
from cribbage_tui.strategy.odds import POINT, need, rounds_after_this
from cribbage_tui.strategy.seats import acting_seat
from cribbage_tui.strategy.tables import table

# From the scores after pegging, and each count in its order: the hands from the dealer's left, then the crib.
Standing = Callable[[Sequence[int], Sequence[int]], float]

# How far one player's round strays from its mean, in points, scaled to suit an exponential weighting.
ROUND_DEVIATION = 4.3


def mean_of(chances: Sequence[float]) -> float:
    return sum(points * chance for points, chance in enumerate(chances))


def counting_seats(view: View) -> tuple[int, ...]:
    return (*view.rules.seats_after(view.dealer), view.dealer)


def standing(view: View) -> Standing:
    rules, usual = view.rules, table("rounds")[str(view.rules.players)]
    ours, sides = rules.side_of(acting_seat(view)), range(rules.sides)
    order = [rules.side_of(seat) for seat in counting_seats(view)]
    limit = view.scores[ours] + need(view, ours)
    partners, crib = rules.players // rules.sides, mean_of(usual["crib"])
    mean_round = partners * (mean_of(usual["hand"]) + mean_of(usual["pegging"])) + crib / rules.sides
    rounds = min(rounds_after_this(view), max((limit - max(view.scores)) / mean_round - 1, 0.5))
    deviation = ROUND_DEVIATION * sqrt(partners * rounds) or 0.1
    cribs = [0.0 for _ in sides]
    for step, seat in enumerate(rules.seats_after(view.dealer)):
        cribs[rules.side_of(seat)] += crib * min(max(rounds % rules.players - step, 0), 1)

    def chance(pegged: Sequence[int], counts: Sequence[int]) -> float:
        scores = list(pegged)
        for_points = POINT * (scores[ours] * rules.sides - sum(scores)) / (rules.sides - 1)
        if max(scores) >= limit:
            return (scores[ours] >= limit) * (1 + WON)
        for side, points in zip(order, counts, strict=True):
            scores[side] += points
            if scores[side] >= limit:
                return (side == ours) + for_points - before
        mine = scores[ours] + cribs[ours]
        gaps = [min((scores[side] + cribs[side] - mine) / deviation, 50) for side in sides]
        return 1 / sum(map(exp, gaps)) + for_points - before

    before = POINT * (view.scores[ours] * rules.sides - sum(view.scores)) / (rules.sides - 1)
    return chance


WON = 0.02
