"""With two players, the rounds that pegging may decide: what each player then keeps, and who pegs out first.

The data has an entry for each of a few needs. A need is the points that a player lacks, and the pone does not deal.
"""

from functools import lru_cache
from itertools import combinations
from math import exp

from cribbage_tui.engine.cards import RANKS
from cribbage_tui.strategy.data import load
from cribbage_tui.strategy.totals import Ranks, holdings, key_of, places

# Up to these needs, the chance of pegging out is looked up. Beyond them it is small.
PONE_REACH, DEALER_REACH = 6, 8
# Each need up to the reach, and then a few that stand for those nearest to them.
PONE_NEEDS = (*range(1, PONE_REACH + 1), 8, 12, 20)
DEALER_NEEDS = (*range(1, DEALER_REACH + 1), 14)

# How often a holding is kept is stored as one digit in base 36. It doubles from the rarest with each three steps.
RAREST, STEPS_TO_DOUBLE = 0.02, 3
KEEP_TRAITS = len(RANKS) + len(holdings(2))


def is_ending(pone_need: int, dealer_need: int) -> bool:
    return pone_need <= PONE_REACH or dealer_need <= DEALER_REACH


def entry_name(pone_need: int, dealer_need: int) -> str:
    return f"{_nearest(pone_need, PONE_NEEDS, PONE_REACH)} {_nearest(dealer_need, DEALER_NEEDS, DEALER_REACH)}"


def keep_traits(keep: Ranks) -> set[int]:
    """Each rank that is held, and each two ranks that are held together. The ranks are sorted."""
    return {rank - 1 for rank in keep} | {len(RANKS) + places(2)[key_of(two)] for two in combinations(keep, 2)}


def pegs_out(keep: Ranks, dealing: bool, pone_need: int, dealer_need: int) -> tuple[float, float]:
    """When one player holds these ranks: the chance that the dealer pegs out first, and if not, that the pone does."""
    traits = keep_traits(keep)
    dealers, pones = (
        1 / (1 + exp(-(weights[-1] + sum([weights[trait] for trait in traits])) / 100))
        for weights in load("peg_outs")[entry_name(pone_need, dealer_need)][dealing]
    )
    return dealers, pones


@lru_cache(maxsize=8)
def kept_in_ending(dealing: bool, pone_need: int, dealer_need: int) -> list[float]:
    """How often each holding is kept, against how often it is dealt."""
    digits = load("keeps_in_endings")[entry_name(pone_need, dealer_need)][dealing]
    return [RAREST * 2 ** (int(digit, 36) / STEPS_TO_DOUBLE) for digit in digits]


def _nearest(need: int, stored: tuple[int, ...], reach: int) -> int:
    return need if need <= reach else min(stored[reach:], key=lambda each: abs(each - need))
