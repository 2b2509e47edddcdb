"""Who pegs out first with each keep, and so what players keep, at each pair of needs.

Each depends on the other, so they are worked out in turn. NumPy plays many thousands of rounds side by side.
"""

from dataclasses import replace
from functools import cache
from itertools import combinations

import numpy as np
from numpy.typing import NDArray

from cribbage_tui.engine.cards import DECK, RANKS, SUITS
from cribbage_tui.engine.game import new_game
from cribbage_tui.engine.rules import Rules
from cribbage_tui.engine.views import view
from cribbage_tui.strategy import endings, habits
from cribbage_tui.strategy.beliefs import ways
from cribbage_tui.strategy.data import load
from cribbage_tui.strategy.expert.keep_chances import after_pegging
from cribbage_tui.strategy.expert.odds import POINT, outlook
from cribbage_tui.strategy.piles import EMPTY, moves
from cribbage_tui.strategy.totals import KEY, holdings, key_of, keys, places, rank_points, unseen_by_rank

Whole = NDArray[np.int64]
Real = NDArray[np.float64]
Entry = tuple[list[list[list[int]]], list[str]]  # by role, the pone first: the weights for `pegs_out`, and the keeps

NEEDS = [
    (pone, dealer) for pone in endings.PONE_NEEDS for dealer in endings.DEALER_NEEDS if endings.is_ending(pone, dealer)
]
ROUNDS, TURNS = 400_000, 3
# A keep that is worse by this chance of winning is chosen e times less often.
SLACK = 0.015
# The habits are an average, and a good player strays from the most appealing card less than they say.
SHARPNESS = 3
RIDGE = 1.0
# An opponent may be of any strength, so this share keep for the ending, and the rest as they would at any score.
KEEP_FOR_ENDING = 0.5


def entry(rounds: int, needs: tuple[int, int]) -> Entry:
    """The last turn plays this many rounds for each role, and the turns before it a quarter as many."""
    chance = np.random.RandomState(needs)
    usual: list[Real] = [np.array(each) for each in load("keeps_4_of_6")]
    kept = list(usual)
    weights = [np.zeros(0)] * 2
    for turn in range(TURNS):
        for dealing in (False, True):
            ours, theirs = _dealt(kept[not dealing], rounds if turn == TURNS - 1 else rounds // 4, chance)
            winners = first_out(np.stack((theirs, ours) if dealing else (ours, theirs), axis=1), needs, chance)
            held, dealer_out = _place_of(ours), winners == 1
            weights[dealing] = np.stack((_fit(held, dealer_out), _fit(held[~dealer_out], winners[~dealer_out] == 0)))
            chosen = _kept(_keep_values(weights[dealing], dealing, needs))
            chosen = KEEP_FOR_ENDING * chosen + (1 - KEEP_FOR_ENDING) * usual[dealing]
            kept[dealing] = chosen if not turn else (chosen + kept[dealing]) / 2
    steps = [np.rint(endings.STEPS_TO_DOUBLE * np.log2(each / endings.RAREST)).clip(0, 35) for each in kept]
    return (
        [np.rint(100 * each).astype(int).tolist() for each in weights],
        ["".join(np.base_repr(int(step), 36) for step in each) for each in steps],
    )


def first_out(hands: Whole, needs: tuple[int, int], chance: np.random.RandomState) -> Whole:
    """Peg each round of hands, the pone's and the dealer's. Gives 0 if the pone pegs out, 1 for the dealer, or -1."""
    points_of, next_pile, appeals = _pile_tables()
    hands, every = hands.copy(), np.arange(len(hands))
    lacking, winners = np.tile(needs, (len(hands), 1)), np.full(len(hands), -1)
    pile, seat = np.zeros(len(hands), int), np.zeros(len(hands), int)
    far = habits.REACH + 1
    styles = np.fromfunction(np.vectorize(habits.style), (2, far + 1, far + 1), dtype=int)
    for _ in range(hands[0].size):
        held, own, other = hands[every, seat], lacking[every, seat], lacking[every, 1 - seat]
        appeal = appeals[styles[seat, own.clip(0, far), other.clip(0, far)][:, None], pile[:, None], held]
        appeal = np.where(points_of[pile[:, None], held] >= own[:, None], appeal * habits.WINNING, appeal)
        place = (appeal**SHARPNESS / chance.standard_exponential(held.shape)).argmax(axis=1)
        rank, held[every, place], hands[every, seat, place] = held[every, place], 0, 0
        points, pile = points_of[pile, rank], next_pile[pile, rank]
        other_can, own_can = (
            (next_pile[pile[:, None], each] >= 0).any(axis=1) for each in (hands[every, 1 - seat], held)
        )
        go = (pile > 0) & ~other_can & ~own_can
        lacking[every, seat] -= points + go
        winners = np.where((winners < 0) & (lacking[every, seat] <= 0), seat, winners)
        pile = np.where(go, 0, pile)
        seat = np.where(other_can | (go & hands[every, 1 - seat].any(axis=1)), 1 - seat, seat)
    return winners


@cache
def _pile_tables() -> tuple[Whole, Whole, Real]:
    """By a pile's number and a rank: the points, the next pile or -1, and for each style the appeal."""
    numbers, piles, rows = {EMPTY: 0}, [EMPTY], []
    for pile in piles:
        for rank, (points, after) in moves(pile).items():
            if after not in numbers:
                numbers[after] = len(piles)
                piles.append(after)
            rows.append((numbers[pile], rank, points, numbers[after], *habits.traits(pile, rank, points)))
    columns, shape = np.array(rows).T, (len(piles), len(RANKS) + 1)
    weights = np.array([habits.weights(style) for style in range(habits.STYLES)])
    points_of, next_pile, appeals = np.zeros(shape, int), np.full(shape, -1), np.zeros((habits.STYLES, *shape))
    points_of[columns[0], columns[1]], next_pile[columns[0], columns[1]] = columns[2:4]
    appeals[:, columns[0], columns[1]] = weights[:, columns[4:]].prod(axis=1)
    return points_of, next_pile, appeals


def _dealt(their_habit: Real, rounds: int, chance: np.random.RandomState) -> tuple[Whole, Whole]:
    """Any four cards for us, and for them four that go by their habit. A deal that holds a card twice is dropped."""
    weights = _deals(4) * their_habit
    theirs = np.array(holdings(4))[chance.choice(len(weights), rounds, p=weights / weights.sum())]
    copies = np.stack([(theirs[:, :at] == theirs[:, at, None]).sum(axis=1) for at in range(4)], axis=1)
    ours = chance.randint(len(DECK), size=(rounds, 4))
    cards = np.sort(np.hstack((ours, (theirs - 1) * len(SUITS) + copies)), axis=1)
    possible = (np.diff(cards, axis=1) > 0).all(axis=1)
    return ours[possible] // len(SUITS) + 1, theirs[possible]


def _place_of(hands: Whole) -> Whole:
    order = np.argsort(keys(4))
    found: Whole = order[np.searchsorted(keys(4), np.array(KEY)[hands].sum(axis=1), sorter=order)]
    return found


def _fit(held: Whole, happened: NDArray[np.bool_]) -> Real:
    """The weights of a logistic curve over the keeps' traits, by Newton's method."""
    traits = _traits()
    tries, times = (np.bincount(each, minlength=len(traits)) for each in (held, held[happened]))
    weights = np.zeros(traits.shape[1])
    for _ in range(12):
        chances = _logistic(traits @ weights)
        curve = traits.T * (tries * chances * (1 - chances)) @ traits + RIDGE * np.eye(len(weights))
        weights += np.linalg.solve(curve, traits.T @ (times - tries * chances) - RIDGE * weights)
    return weights


def _keep_values(weights: Real, dealing: bool, needs: tuple[int, int]) -> Real:
    """Each keep's chance of winning, whatever was thrown from it."""
    rules, usual = Rules(), load("rounds")["2"]
    row = outlook(
        replace(view(new_game(rules, dealer=1), None), scores=tuple(rules.score_limit - each for each in needs))
    )
    pegs = usual["pone_pegging"][: needs[0]], usual["dealer_pegging"][: needs[1]]
    by_points = []
    for points in range(rules.best_hand + 1):
        hand = [0.0] * points + [1.0]
        counts = (usual["pone_hand"], hand) if dealing else (hand, usual["dealer_hand"])
        by_points.append(after_pegging(row, pegs, counts, usual["crib"]))
    totals, starters = _hand_totals()
    counted = (np.array(by_points)[totals] * starters).sum(axis=1)
    dealer_out, pone_out = _logistic(weights @ _traits().T)
    pone_wins = (1 - dealer_out) * (pone_out + (1 - pone_out) * counted)
    values: Real = (1 - pone_wins if dealing else pone_wins) + POINT * (totals * starters).sum(axis=1)
    return values


def _kept(values: Real) -> Real:
    splits = _splits()
    shares = np.exp((values[splits] - values[splits].max(axis=1, keepdims=True)) / SLACK)
    shares *= (_deals(6) / shares.sum(axis=1))[:, None]
    kept = np.bincount(splits.ravel(), shares.ravel())
    habit: Real = np.maximum(kept / kept.sum() / (_deals(4) / _deals(4).sum()), endings.RAREST)
    return habit


def _logistic(values: Real) -> Real:
    chances: Real = 1 / (1 + np.exp(-values))
    return chances


@cache
def _deals(size: int) -> Real:
    return np.array(ways(size, unseen_by_rank(())))


@cache
def _splits() -> Whole:
    return np.array([[places(4)[key_of(keep)] for keep in combinations(hand, 4)] for hand in holdings(6)])


@cache
def _traits() -> Real:
    """A row for each keep. The last column is always 1."""
    traits = np.zeros((len(keys(4)), endings.KEEP_TRAITS + 1))
    for row, keep in zip(traits, holdings(4), strict=True):
        row[[*endings.keep_traits(keep), -1]] = 1
    return traits


@cache
def _hand_totals() -> tuple[Whole, Real]:
    """For each keep and each starting card's rank: the points, and the chance of that card."""
    totals = np.array([[rank_points(5)[key + KEY[rank]] for rank in RANKS] for key in keys(4)])
    return totals, np.array([unseen_by_rank(keep)[1:] for keep in holdings(4)]) / (len(DECK) - 4)
