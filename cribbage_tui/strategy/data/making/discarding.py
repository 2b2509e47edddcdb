"""What players keep and throw, worked out over every hand of ranks, and what the cribs then come to."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from functools import cache
from itertools import combinations
from math import exp
from operator import mul

from cribbage_tui.engine.cards import JACK, RANKS
from cribbage_tui.engine.rules import Rules
from cribbage_tui.strategy.beliefs import ways
from cribbage_tui.strategy.cribs import points_with, with_starter
from cribbage_tui.strategy.totals import KEY, Ranks, holdings, key_of, keys, places, rank_points, unseen_by_rank

# A discard that is worse by this many points is chosen e times less often. It stands for suits, the score and slips.
SLACK = 0.35
# No holding is ruled out, as a player may keep anything.
RAREST = 0.02
NOBS = 0.25

Habit = list[float]  # by holding: how often it is chosen, against how often it would be by chance


def choices(dealt: int, kept: int, worth: Callable[[Ranks, Ranks], float]) -> tuple[Habit, Habit]:
    """The habits of keeping and of throwing, for a player who adds `worth` of a keep and a throw to the hand's mean."""
    deck = unseen_by_rank(())
    chosen = [0.0] * len(keys(kept)), [0.0] * len(keys(dealt - kept))
    for hand, deals in zip(holdings(dealt), ways(dealt, deck), strict=True):
        if not deals:
            continue
        unseen = unseen_by_rank(hand)[1:]
        splits = list(zip(combinations(hand, kept), reversed(list(combinations(hand, dealt - kept))), strict=True))
        values = [
            sum(map(mul, unseen, _by_starter(keep))) / (52 - dealt) + NOBS * keep.count(JACK) + worth(keep, throw)
            for keep, throw in splits
        ]
        best = max(values)
        weights = [exp((value - best) / SLACK) for value in values]
        share = deals / sum(weights)
        for split, weight in zip(splits, weights, strict=True):
            for tally, ranks in zip(chosen, split, strict=True):
                tally[_place(ranks)] += share * weight
    return _habit(chosen[0], kept), _habit(chosen[1], dealt - kept)


def pair_cribs(their_throws: Habit) -> dict[Ranks, float]:
    """With two players, the mean crib by the two ranks thrown."""
    means = {}
    for throw in holdings(2):
        unseen = unseen_by_rank(throw)
        pairs = _chances(list(map(mul, ways(2, unseen), their_throws)))
        by_rank = sum(map(mul, with_starter(pairs, unseen), points_with(key_of(throw), 3)))
        means[throw] = by_rank + NOBS * throw.count(JACK)
    return means


def single_cribs(rules: Rules, my_crib: bool, starving: Habit, feeding: Habit) -> list[list[float]]:
    """With three or more players and no teams, the mean crib by the rank thrown and then by the starting card's."""
    throwers = [seat for seat in range(rules.players) if rules.discards(seat, dealer=0)]
    # Where the dealer throws nothing, only a partner can call the crib its own; any other seat stands in for it.
    throwers.remove(0 if my_crib and 0 in throwers else 1)
    habits = [starving if seat else feeding for seat in throwers] + [[1.0] * len(RANKS)] * rules.crib_from_deck
    points, means = rank_points(rules.hand_size + 1), []
    for thrown in RANKS:
        row = []
        for starter in RANKS:
            cribs = {KEY[thrown] + KEY[starter]: 1.0}
            for habit in habits:
                cribs = _one_more(cribs, habit)
            whole = sum(cribs.values())
            jacks = sum(weight * _held(key, JACK) for key, weight in cribs.items()) / whole - (thrown == JACK)
            nobs = 0 if starter == JACK else NOBS * jacks
            row.append(round(sum(weight * points[key] for key, weight in cribs.items()) / whole + nobs, 2))
        means.append(row)
    return means


def _one_more(cribs: dict[int, float], habit: Habit) -> dict[int, float]:
    more: dict[int, float] = defaultdict(float)
    for key, weight in cribs.items():
        for rank in RANKS:
            if left := 4 - _held(key, rank):
                more[key + KEY[rank]] += weight * left * habit[rank - 1]
    return more


def _held(key: int, rank: int) -> int:
    return key // KEY[rank] & 7


@cache
def _by_starter(keep: Ranks) -> list[int]:
    return [rank_points(len(keep) + 1)[key_of(keep) + KEY[rank]] for rank in RANKS]


@cache
def _place(ranks: Ranks) -> int:
    return places(len(ranks))[key_of(ranks)]


def _chances(weights: Sequence[float]) -> list[float]:
    whole = sum(weights)
    return [weight / whole for weight in weights]


def _habit(chosen: Sequence[float], size: int) -> Habit:
    by_chance = _chances(ways(size, unseen_by_rank(())))
    return [
        round(max(often / dealt if dealt else 0, RAREST), 2)
        for often, dealt in zip(_chances(chosen), by_chance, strict=True)
    ]
