"""Every discard of a hand, with the mean of what is kept and of the crib."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache
from itertools import combinations, combinations_with_replacement
from math import comb, prod

from cribbage_tui.engine.cards import RANKS, Card, Cards, without
from cribbage_tui.engine.rules import Rules
from cribbage_tui.strategy.totals import Ranks, hand_mean, key_of, rank_points, ranks_of, unseen_by_rank


@dataclass(frozen=True)
class DiscardValue:
    discard: Cards
    keep: Cards
    hand: float
    crib: float  # positive, whoever owns it


def rank_discards(
    cards: Iterable[Card], *, my_crib: bool, seats: int = 2, four_card_crib_flush: bool = False
) -> tuple[DiscardValue, ...]:
    """All discards, best first by the hand plus one's own crib, or minus another side's."""
    rules, dealt = Rules(players=seats), tuple(sorted(cards))
    if not len(dealt) == len(set(dealt)) == rules.dealt(1, dealer=0):
        raise ValueError(f"with {seats} seats, a discard is made from {rules.dealt(1, dealer=0)} different cards")
    values = []
    for discard in combinations(dealt, len(dealt) - rules.hand_size):
        keep = without(dealt, discard)
        values.append(DiscardValue(discard, keep, hand_mean(keep, dealt), _crib(ranks_of(discard), rules.hand_size)))
    return tuple(sorted(values, key=lambda value: -value.hand - (value.crib if my_crib else -value.crib)))


@cache
def _crib(thrown: Ranks, size: int) -> float:
    points, left, key = rank_points(size + 1), unseen_by_rank(thrown), key_of(thrown)
    others = size + 1 - len(thrown)
    return sum(
        points[key + key_of(rest)] * prod(comb(left[rank], rest.count(rank)) for rank in set(rest))
        for rest in combinations_with_replacement(RANKS, others)
    ) / comb(sum(left), others)
