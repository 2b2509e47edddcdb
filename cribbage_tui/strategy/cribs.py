"""What a crib comes to, given our part of it and what other players really throw."""

from collections.abc import Sequence
from functools import cache
from math import comb
from operator import mul

from cribbage_tui.engine.cards import JACK, RANKS, Card, Cards
from cribbage_tui.engine.rules import Rules
from cribbage_tui.engine.scoring import BEST_HAND, one_suit
from cribbage_tui.strategy.beliefs import ways
from cribbage_tui.strategy.data import load
from cribbage_tui.strategy.totals import KEY, holdings, key_of, keys, places, rank_points, suit_left, unseen_by_rank


def thrown_by_opponent(unseen: Sequence[int], my_crib: bool) -> list[float]:
    """With two players, the chance of each pair of ranks from the other."""
    weights = list(map(mul, ways(2, unseen), load("throws")[not my_crib]))
    whole = sum(weights)
    return [weight / whole for weight in weights]


def with_starter(pairs: Sequence[float], unseen: Sequence[int]) -> list[float]:
    """The chance of each three ranks that such a pair and the starting card make."""
    chances, starters = [0.0] * len(keys(3)), sum(unseen) - 2
    for chance, (first, second), joined in zip(pairs, holdings(2), _joined(), strict=True):
        left = list(unseen)
        left[first] -= 1
        left[second] -= 1
        chance /= starters
        for rank, place in joined:
            chances[place] += chance * left[rank]
    return chances


@cache
def points_with(key: int, others: int) -> bytes:
    """Fifteens, pairs and runs of these ranks with each holding that makes them up to five cards."""
    points = rank_points(5)
    return bytes([points[key + rest] for rest in keys(others)])


def crib_means(throws: Sequence[Cards], dealt: Cards, my_crib: bool, rules: Rules) -> list[float]:
    unseen = unseen_by_rank(card.rank for card in dealt)
    if rules.players == 2:
        pairs = thrown_by_opponent(unseen, my_crib)
        rest = with_starter(pairs, unseen)
        nobs = _their_nobs(pairs, sum(unseen))
        by_rank = [nobs + sum(map(mul, rest, points_with(_key(cards), 3))) for cards in throws]
    else:
        means = load("cribs")[str(rules.players)][my_crib]
        by_rank = [sum(map(mul, unseen[1:], means[cards[0].rank - 1])) / sum(unseen) for cards in throws]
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
def _joined() -> tuple[tuple[tuple[int, int], ...], ...]:
    return tuple(tuple((rank, places(3)[key + KEY[rank]]) for rank in RANKS) for key in keys(2))
