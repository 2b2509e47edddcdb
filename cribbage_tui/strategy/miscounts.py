"""A bot's claims and calls. Under called muggins alone, it miscounts and overlooks as a person does."""

from collections.abc import Iterator
from itertools import combinations
from random import Random

from cribbage_tui.engine.cards import JACK, RANKS, count_of
from cribbage_tui.engine.counting import worth_shown
from cribbage_tui.engine.scoring import Combination, Score, is_right, one_suit
from cribbage_tui.engine.views import View
from cribbage_tui.strategy.levels import Level

# The share of hands that each level miscounts, and of wrong claims that it lets pass without counting.
MISCOUNTS: dict[Level, float] = {"easy": 0.25, "casual": 0.15, "normal": 0.08, "expert": 0.02}
OVERLOOKS: dict[Level, float] = {"easy": 0.5, "casual": 0.35, "normal": 0.2, "expert": 0.04}
# A claim that is out by more than this is overlooked half as often.
GLARING = 4
# One who makes it a different number from a right claim mostly counts again before speaking.
SPEAKS_UP = 0.2

Slip = tuple[int, float]  # the points that it adds to the count, and how likely it is beside the others


def claim(view: View, level: Level, seed: int) -> int:
    score = worth_shown(view)
    return _own_count(view, score, level, _chance(view, seed)) if view.rules.called_muggins else score.total


def call(view: View, level: Level, seed: int) -> int:
    assert view.claim is not None
    score, chance = worth_shown(view), _chance(view, seed)
    if is_right(view.claim, score.total, len(view.counting)):
        speaks = chance.random() < SPEAKS_UP
    else:
        speaks = chance.random() >= OVERLOOKS[level] / (2 if abs(view.claim - score.total) > GLARING else 1)
    return _own_count(view, score, level, chance) if speaks else view.claim


def _own_count(view: View, score: Score, level: Level, chance: Random) -> int:
    slips = [*map(_missed, score.combinations), *_imagined(view, score)]
    slips = [slip for slip in slips if score.total + slip[0] <= view.rules.best_hand]
    if not slips or chance.random() >= MISCOUNTS[level]:
        return score.total
    return score.total + chance.choices(slips, [likely for _points, likely in slips])[0][0]


def _missed(combination: Combination) -> Slip:
    """A fifteen is the harder to see the more cards it has, and suits are the last thing that people look at."""
    likely = {"fifteen": len(combination.cards) - 1.0, "pair": 0.5, "run": 1.0, "flush": 3.0, "nobs": 4.0}
    return -combination.points, likely[combination.kind]


def _imagined(view: View, score: Score) -> Iterator[Slip]:
    """Combinations that nearly count."""
    assert view.starter is not None
    cards = (*view.counting, view.starter)
    ranks = {card.rank for card in cards}
    if any(count_of(some) in (14, 16) for size in (3, 4, 5) for some in combinations(cards, size)):
        yield 2, 1.0  # a fifteen that is one out
    if len(score.of_kind("fifteen").combinations) > 2:
        yield 2, 1.0  # one counted twice
    if JACK in ranks and not score.of_kind("nobs").total:
        yield 1, 0.7  # nobs for another jack
    if {RANKS[-2], RANKS[-1], RANKS[0]} <= ranks:
        yield 1 if JACK in ranks else 3, 1.0  # the ace taken as high
    if one_suit(view.counting) and not score.of_kind("flush").total:
        yield len(view.counting), 4.0  # a crib's flush without the starting card


def _chance(view: View, seed: int) -> Random:
    return Random(f"{seed}/{view.phase}/{view.round}/{view.counting}/{view.starter}")
