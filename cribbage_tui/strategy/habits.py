"""How other players are expected to peg: each rank in a hand is played in proportion to its appeal.

With two players the habits change once either could peg out, so there are several styles. Style 0 is the usual one.
"""

from functools import cache, lru_cache

from cribbage_tui.engine.cards import RANKS
from cribbage_tui.strategy.data import load
from cribbage_tui.strategy.piles import COUNT_BITS, PILES_KEPT, Pile, moves
from cribbage_tui.strategy.totals import VALUE

# Where each group of traits starts in the weights: the points made, the count left, the rank led, the rank that
# follows, and the distance from the last rank, which is what opens a run.
POINTS, COUNT, LEAD, FOLLOW, GAP, TRAITS = 0, 7, 39, 53, 67, 71

# The most points that a player can lack, and play for pegging out.
REACH = 8
# The pone has a style for each band of the points that the other lacks. So has the dealer, and one more for attack.
BANDS = (0, 1, 2, 3, 3, 4, 4, 4, 4)
STYLES = 2 * BANDS[-1] + 2
# How much more a card appeals if it wins the game. A person may still overlook it.
WINNING = 300

Stance = tuple[int, int]  # a style, and the points that would win at once; or 0 for those if they are beyond reach
USUAL: Stance = (0, 0)


def style(dealing: bool, need: int, their_need: int) -> int:
    if their_need <= REACH:
        return BANDS[their_need] + (BANDS[-1] if dealing else 0)
    return STYLES - 1 if dealing and need <= REACH else 0


@lru_cache(maxsize=1000)
def stance(dealing: bool, need: int, their_need: int) -> Stance:
    return style(dealing, need, their_need), need if need <= REACH else 0


@cache
def weights(style: int) -> list[float]:
    found: list[float] = load("habits_in_endings")[style - 1] if style else load("habits")
    return found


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
def appeal(pile: Pile, stance: Stance = USUAL) -> tuple[float, ...]:
    """By rank, with 0 for those that may not be played."""
    weight, winning = weights(stance[0]), stance[1]
    found = [0.0] * (len(RANKS) + 1)
    for rank, (points, _) in moves(pile).items():
        made, count, card, gap = traits(pile, rank, points)
        found[rank] = weight[made] * weight[count] * weight[card] * weight[gap]
        if 0 < winning <= points:
            found[rank] *= WINNING
    return tuple(found)
