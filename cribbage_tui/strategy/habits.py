"""How other players are expected to peg: each rank in a hand is played in proportion to its appeal."""

from functools import lru_cache

from cribbage_tui.engine.cards import RANKS
from cribbage_tui.strategy.data import load
from cribbage_tui.strategy.piles import COUNT_BITS, PILES_KEPT, Pile, moves
from cribbage_tui.strategy.totals import VALUE

# Where each group of traits starts in the weights: the points made, the count left, the rank led, the rank that
# follows, and the distance from the last rank, which is what opens a run.
POINTS, COUNT, LEAD, FOLLOW, GAP, TRAITS = 0, 7, 39, 53, 67, 71


def traits(pile: Pile, rank: int, points: int) -> tuple[int, int, int, int]:
    last = pile >> 5 & 15
    gap = abs(rank - last) if last else 3
    return (
        POINTS + (points if points < 6 else 6),
        COUNT + (pile & COUNT_BITS) + VALUE[rank],
        (FOLLOW if pile else LEAD) + rank,
        GAP + (gap if gap < 3 else 3),
    )


@lru_cache(maxsize=PILES_KEPT)
def appeal(pile: Pile) -> tuple[float, ...]:
    """By rank, with 0 for those that may not be played."""
    weight: list[float] = load("habits")
    found = [0.0] * (len(RANKS) + 1)
    for rank, (points, _) in moves(pile).items():
        made, count, card, gap = traits(pile, rank, points)
        found[rank] = weight[made] * weight[count] * weight[card] * weight[gap]
    return tuple(found)
