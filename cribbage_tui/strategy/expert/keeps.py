"""What each discard is worth in points: hand, crib and pegging together."""

from dataclasses import dataclass

from cribbage_tui.engine.cards import Cards
from cribbage_tui.engine.views import View
from cribbage_tui.strategy.data import load
from cribbage_tui.strategy.discards import DiscardValue, rank_discards
from cribbage_tui.strategy.seats import is_ours
from cribbage_tui.strategy.totals import key_of, places, ranks_of


@dataclass(frozen=True)
class Keep:
    """One discard, valued over the whole round."""

    value: DiscardValue
    crib: float  # what the crib's mean is worth to our side: negative when it is another's
    pegs: float  # our mean pegging with these cards
    concedes: float  # the opponent's; with three or more players it is already taken off `pegs`

    @property
    def points(self) -> float:
        return self.value.hand + self.crib + self.pegs - self.concedes


def keeps(view: View) -> tuple[Keep, ...]:
    """Every discard, best first on points."""
    rules, my_crib = view.rules, is_ours(view, view.dealer)
    values = rank_discards(
        view.hand, my_crib=my_crib, seats=rules.players, four_card_crib_flush=rules.four_card_crib_flush
    )
    # A point for one of several other sides costs only its share of our lead over them.
    share = 1.0 if my_crib else -1 / (rules.sides - 1)
    found = [Keep(value, share * value.crib, *_pegging(view, value.keep)) for value in values]
    return tuple(sorted(found, key=lambda keep: -keep.points))


def _pegging(view: View, keep: Cards) -> tuple[float, float]:
    rules, ranks = view.rules, ranks_of(keep)
    if rules.players == 2:
        ours, theirs = load("pegging")[view.seat == view.dealer][places(4)[key_of(ranks)]]
        return ours / 100, theirs / 100
    by_rank = load("rank_pegging")[str(rules.players)]
    return sum(by_rank[rank - 1] for rank in ranks), 0.0
