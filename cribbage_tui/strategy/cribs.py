"""What a crib comes to, given our part of it and what other players really throw."""

from collections.abc import Sequence
from functools import cache, lru_cache
from math import comb
from operator import mul

from cribbage_tui.engine.cards import JACK, RANKS, Card, Cards, without
from cribbage_tui.engine.rules import Rules
from cribbage_tui.engine.scoring import BEST_HAND, one_suit
from cribbage_tui.strategy.beliefs import ways
from cribbage_tui.strategy.data import load
from cribbage_tui.strategy.totals import (
    KEY,
    Ranks,
    holdings,
    key_of,
    keys,
    places,
    rank_points,
    ranks_of,
    suit_left,
    unseen_by_rank,
)

KEPT = 4  # cards, with two players


def thrown_by_opponent(unseen: Sequence[int], my_crib: bool) -> list[float]:
    """With two players, the chance of each pair of ranks from the other, going by those two cards alone."""
    return chances_of(list(map(mul, ways(2, unseen), load("throws")[not my_crib])))


def rest_of_crib(unseen: Sequence[int], habit: Sequence[float], kept_with: Sequence[Sequence[float]]) -> list[float]:
    """With two players, the chance of each three ranks that the other's throw and the starting card make.

    A throw goes with certain kept cards. So it is rarer when we hold those, and the starting card is less often one.
    """
    weights = [0.0] * len(keys(3))
    for weight, (first, second), kept, joined in zip(
        map(mul, ways(2, unseen), habit), holdings(2), kept_with, _joined(), strict=True
    ):
        if not weight:
            continue
        left = list(unseen[1:])
        left[first - 1] -= 1
        left[second - 1] -= 1
        within_reach = sum(map(mul, left, kept)) / KEPT
        weight *= within_reach**KEPT
        for place, cards, in_hand in zip(joined, left, kept, strict=True):
            weights[place] += weight * cards * max(1 - in_hand / within_reach, 0)
    return chances_of(weights)


@lru_cache(maxsize=4)
def rest_for(dealt: Ranks, my_crib: bool) -> list[float]:
    """The rest of the crib, as a player who was dealt these ranks must expect it."""
    return rest_of_crib(unseen_by_rank(dealt), load("throws")[not my_crib], load("kept_with")[not my_crib])


def chances_of(weights: Sequence[float]) -> list[float]:
    whole = sum(weights)
    return [weight / whole for weight in weights]


@cache
def points_with(key: int, others: int) -> bytes:
    """Fifteens, pairs and runs of these ranks with each holding that makes them up to five cards."""
    points = rank_points(5)
    return bytes([points[key + rest] for rest in keys(others)])


def crib_means(throws: Sequence[Cards], dealt: Cards, my_crib: bool, rules: Rules) -> list[float]:
    unseen = unseen_by_rank(card.rank for card in dealt)
    if rules.players == 2:
        rest = rest_for(ranks_of(dealt), my_crib)
        nobs = _their_nobs(thrown_by_opponent(unseen, my_crib), sum(unseen))
        by_rank = [nobs + sum(map(mul, rest, points_with(_key(cards), 3))) for cards in throws]
    else:
        means = load("cribs")[str(rules.players)][my_crib]
        by_rank = [_with_others_held(means[cards[0].rank - 1], without(dealt, cards)) for cards in throws]
    return [mean + _suit_points(cards, dealt, rules) for mean, cards in zip(by_rank, throws, strict=True)]


def crib_spread(thrown: Cards, seen: Cards, my_crib: bool, starter: Card) -> list[float]:
    """With two players and the starting card turned, the chance of each crib total. Flushes are too rare to matter."""
    pairs = thrown_by_opponent(unseen_by_rank(card.rank for card in seen), my_crib)
    chances = spread(pairs, points_with(_key((*thrown, starter)), 2))
    nobs = Card(JACK, starter.suit)
    return shifted(chances, 1.0 if nobs in thrown else 0.0 if nobs in seen else _their_nobs(pairs, 45))


def spread(chances: Sequence[float], points: bytes) -> list[float]:
    """The chance of each total, from the chance and the points of each case."""
    totals = [0.0] * (BEST_HAND[4] + 1)
    for chance, total in zip(chances, points, strict=True):
        totals[total] += chance
    return totals


def shifted(chances: Sequence[float], more: float) -> list[float]:
    """The same spread, with a mean that is up to a point higher."""
    return [(1 - more) * same + more * below for same, below in zip((*chances, 0), (0, *chances), strict=True)]


def _with_others_held(row: Sequence[float], keep: Cards) -> float:
    """A row has the crib's mean, and then by rank what it gains from a card being in our hand and so not in it."""
    return row[0] + sum(row[card.rank] for card in keep)


def _key(cards: Cards) -> int:
    return key_of(card.rank for card in cards)


def _their_nobs(pairs: Sequence[float], unseen: int) -> float:
    jacks = sum(chance * pair.count(JACK) for chance, pair in zip(pairs, holdings(2), strict=True))
    return jacks * (len(RANKS) - 2) / unseen


def _suit_points(thrown: Cards, dealt: Cards, rules: Rules) -> float:
    unseen = 52 - len(dealt)
    points = sum(suit_left(card.suit, dealt) for card in thrown if card.rank == JACK) / unseen
    if one_suit(thrown):
        suited, others = suit_left(thrown[0].suit, dealt), rules.hand_size - len(thrown)
        starter_too = (suited - others) / (unseen - others)
        flush = rules.hand_size + starter_too if rules.four_card_crib_flush else (rules.hand_size + 1) * starter_too
        points += flush * comb(suited, others) / comb(unseen, others)
    return points


@cache
def _joined() -> tuple[tuple[int, ...], ...]:
    return tuple(tuple(places(3)[key + KEY[rank]] for rank in RANKS) for key in keys(2))
