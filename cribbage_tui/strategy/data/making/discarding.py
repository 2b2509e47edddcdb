"""What players keep and throw, worked out over every hand of ranks, and what the cribs then come to."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import combinations, product
from math import exp, prod
from operator import mul, truediv

from cribbage_tui.engine.cards import JACK, RANKS
from cribbage_tui.engine.rules import Rules
from cribbage_tui.strategy.beliefs import ways
from cribbage_tui.strategy.cribs import chances_of, points_with, rest_of_crib
from cribbage_tui.strategy.totals import KEY, Ranks, holdings, key_of, keys, places, rank_points, unseen_by_rank

# A discard that is worse by this many points is chosen e times less often. It stands for suits, the score and slips.
SLACK = 0.35
# No holding is ruled out, as a player may keep anything.
RAREST = 0.02
NOBS = 0.25

Habit = list[float]  # by holding: how often it is chosen, against how often it would be by chance


@dataclass(frozen=True)
class Choices:
    """How one kind of player discards."""

    keeps: Habit
    throws: Habit
    kept_with: list[list[float]]  # by throw and then by rank: the chance that any one card of it is among those kept


def by_chance(dealt: int, kept: int) -> Choices:
    throws = len(keys(dealt - kept))
    return Choices([1.0] * len(keys(kept)), [1.0] * throws, [[kept / (52 - dealt + kept)] * len(RANKS)] * throws)


def choices(dealt: int, kept: int, worth: Callable[[Ranks, Ranks], float], slack: float = SLACK) -> Choices:
    """For a player who adds `worth` of a keep and a throw to the hand's mean."""
    keeps, throws = [0.0] * len(keys(kept)), [0.0] * len(keys(dealt - kept))
    together = [[0.0] * len(RANKS) for _ in throws]
    for hand, deals in zip(holdings(dealt), ways(dealt, unseen_by_rank(())), strict=True):
        if not deals:
            continue
        unseen = unseen_by_rank(hand)[1:]
        splits = list(zip(combinations(hand, kept), reversed(list(combinations(hand, dealt - kept))), strict=True))
        values = [
            sum(map(mul, unseen, _by_starter(keep))) / (52 - dealt) + NOBS * keep.count(JACK) + worth(keep, throw)
            for keep, throw in splits
        ]
        best = max(values)
        weights = [exp((value - best) / slack) for value in values]
        share = deals / sum(weights)
        for (keep, throw), weight in zip(splits, weights, strict=True):
            keeps[_place(keep)] += share * weight
            throws[_place(throw)] += share * weight
            for rank in keep:
                together[_place(throw)][rank - 1] += share * weight
    kept_with = [
        [round(row[rank - 1] / times / (4 - throw.count(rank)), 3) for rank in RANKS]
        for throw, times, row in zip(holdings(dealt - kept), throws, together, strict=True)
    ]
    return Choices(_habit(keeps, kept), _habit(throws, dealt - kept), kept_with)


def pair_cribs(other: Choices) -> dict[Ranks, float]:
    """With two players, the mean crib by the two ranks thrown."""
    means = {}
    for throw in holdings(2):
        rest = rest_of_crib(unseen_by_rank(throw), other.throws, other.kept_with)
        means[throw] = sum(map(mul, rest, points_with(key_of(throw), 3))) + NOBS * throw.count(JACK)
    return means


def single_cribs(rules: Rules, my_crib: bool, starving: Choices, feeding: Choices) -> list[list[float]]:
    """With three or more players and no teams, a row for each rank thrown.

    It has the mean crib, and then by rank what that gains from one card being held.
    """
    throwers = [seat for seat in range(rules.players) if rules.discards(seat, dealer=0)]
    # Where the dealer throws nothing, only a partner can call the crib its own; any other seat stands in for it.
    throwers.remove(0 if my_crib and 0 in throwers else 1)
    points, rows = rank_points(rules.hand_size + 1), []
    # The starting card is among the other cards, and is not nobs.
    nobs = NOBS * (1 - 1 / rules.hand_size)
    for ours in RANKS:
        theirs: dict[Ranks, float] = {(): 1.0}
        for seat in throwers:
            theirs = _one_more_throw(theirs, ours, starving if seat else feeding)
        weights, totals = [0.0] * (len(RANKS) + 1), [0.0] * (len(RANKS) + 1)
        for thrown, often in theirs.items():
            free = [_not_kept(starving, thrown, rank) for rank in RANKS]
            for drawn in product(RANKS, repeat=rules.crib_from_deck + 1):
                left, weight = unseen_by_rank((ours, *thrown)), often
                for rank in drawn:
                    weight *= max(left[rank], 0) * free[rank - 1]
                    left[rank] -= 1
                worth = points[key_of((ours, *thrown, *drawn))] + nobs * (thrown + drawn).count(JACK)
                for held, share in enumerate((weight, *(weight * cards for cards in map(mul, left[1:], free)))):
                    weights[held] += share
                    totals[held] += share * worth
        mean, *when_held = map(truediv, totals, weights)
        rows.append([round(mean, 2), *(round(each - mean, 3) for each in when_held)])
    return rows


def _one_more_throw(theirs: dict[Ranks, float], ours: int, player: Choices) -> dict[Ranks, float]:
    """No card that is thrown can be among those that another thrower has kept."""
    more: dict[Ranks, float] = defaultdict(float)
    for thrown, weight in theirs.items():
        for rank in RANKS:
            if left := 4 - (ours, *thrown).count(rank):
                free = prod(_not_kept(player, (rank,), each) for each in (ours, *thrown))
                free *= _not_kept(player, thrown, rank)
                more[tuple(sorted((*thrown, rank)))] += weight * left * player.throws[rank - 1] * free
    return more


def _not_kept(player: Choices, thrown: Ranks, rank: int) -> float:
    """The chance that one card of a rank is in none of the hands that made these throws."""
    return prod(1 - player.kept_with[each - 1][rank - 1] for each in thrown)


@cache
def _by_starter(keep: Ranks) -> list[int]:
    return [rank_points(len(keep) + 1)[key_of(keep) + KEY[rank]] for rank in RANKS]


@cache
def _place(ranks: Ranks) -> int:
    return places(len(ranks))[key_of(ranks)]


def _habit(chosen: Sequence[float], size: int) -> Habit:
    as_dealt = chances_of(ways(size, unseen_by_rank(())))
    return [
        round(max(often / dealt if dealt else 0, RAREST), 2)
        for often, dealt in zip(chances_of(chosen), as_dealt, strict=True)
    ]
