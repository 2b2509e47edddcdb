"""Every discard of a hand, with the mean of what is kept and of the crib."""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import combinations

from cribbage_tui.engine.cards import Card, Cards, without
from cribbage_tui.engine.rules import Rules
from cribbage_tui.strategy.cribs import crib_means
from cribbage_tui.strategy.totals import hand_mean


@dataclass(frozen=True)
class DiscardValue:
    """One discard, with the means of the hand and the crib that follow."""

    discard: Cards
    keep: Cards
    hand: float
    crib: float  # positive, whoever owns it


def rank_discards(
    cards: Iterable[Card], *, my_crib: bool, seats: int = 2, four_card_crib_flush: bool = False
) -> tuple[DiscardValue, ...]:
    """All discards, best first by the hand plus one's own crib, or minus another side's."""
    rules, dealt = Rules(players=seats, four_card_crib_flush=four_card_crib_flush), tuple(sorted(cards))
    if not len(dealt) == len(set(dealt)) == rules.dealt(1, dealer=0):
        raise ValueError(f"with {seats} seats, a discard is made from {rules.dealt(1, dealer=0)} different cards")
    throws = tuple(combinations(dealt, len(dealt) - rules.hand_size))
    values = []
    for discard, crib in zip(throws, crib_means(throws, dealt, my_crib, rules), strict=True):
        keep = without(dealt, discard)
        values.append(DiscardValue(discard, keep, hand_mean(keep, dealt), crib))
    return tuple(sorted(values, key=lambda value: -value.hand - (value.crib if my_crib else -value.crib)))
