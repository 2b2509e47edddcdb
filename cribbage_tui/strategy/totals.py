"""The fast scorer: what a hand is worth, with no word of why.

Fifteens, pairs and runs depend on ranks alone, so they are looked up. Flush and nobs are added apart.
"""

from collections.abc import Iterable, Sequence
from functools import cache
from itertools import combinations_with_replacement

from cribbage_tui.engine.cards import JACK, RANKS, Card, Cards
from cribbage_tui.strategy.data import load

Ranks = tuple[int, ...]

# Both are indexed by rank. A sum of keys names a set of ranks in any order, with three bits to count each rank.
KEY = (0, *(8 ** (rank - 1) for rank in RANKS))
VALUE = (0, *(min(rank, 10) for rank in RANKS))


def ranks_of(cards: Iterable[Card]) -> Ranks:
    return tuple(sorted(card.rank for card in cards))


def key_of(ranks: Iterable[int]) -> int:
    return sum(map(KEY.__getitem__, ranks))


def unseen_by_rank(seen: Iterable[int]) -> list[int]:
    """How many cards of each rank are left, indexed by rank."""
    left = [0] + [4] * len(RANKS)
    for rank in seen:
        left[rank] -= 1
    return left


@cache
def holdings(size: int) -> tuple[Ranks, ...]:
    """Every set of this many ranks, in the order that the tables follow."""
    return tuple(combinations_with_replacement(RANKS, size))


@cache
def keys(size: int) -> tuple[int, ...]:
    return tuple(map(sum, combinations_with_replacement(KEY[1:], size)))


@cache
def places(size: int) -> dict[int, int]:
    """Where each key stands among the holdings."""
    return {key: place for place, key in enumerate(keys(size))}


@cache
def rank_points(size: int) -> dict[int, int]:
    """Fifteens, pairs and runs by key, for this many cards with the starting card.

    Five of a kind is there too, worth nothing, so that a sum over cases need not skip the impossible ones.
    """
    return dict(zip(keys(size), load(f"points_{size}"), strict=True))


def hand_total(hand: Cards, starter: Card, crib: bool = False) -> int:
    """The same total as the explaining scorer gives, for cards that are known to be distinct."""
    key, suit, flush, nobs = KEY[starter.rank], hand[0].suit, True, 0
    for card in hand:
        key += KEY[card.rank]
        if card.suit != suit:
            flush = False
        if card.rank == JACK and card.suit == starter.suit:
            nobs = 1
    points = rank_points(len(hand) + 1)[key] + nobs
    if flush and suit == starter.suit:
        return points + len(hand) + 1
    return points + len(hand) if flush and not crib else points


def hand_mean(keep: Cards, dealt: Cards) -> float:
    """The exact mean of a hand over every starting card that was not dealt to this seat."""
    points, key = rank_points(len(keep) + 1), key_of(card.rank for card in keep)
    left = unseen_by_rank(card.rank for card in dealt)
    total = sum([left[rank] * points[key + KEY[rank]] for rank in RANKS])
    starters = sum(left)
    total += sum(suit_left(card.suit, dealt) for card in keep if card.rank == JACK)
    if all(card.suit == keep[0].suit for card in keep):
        total += len(keep) * starters + suit_left(keep[0].suit, dealt)
    return total / starters


def suit_left(suit: str, seen: Sequence[Card]) -> int:
    return len(RANKS) - [card.suit for card in seen].count(suit)
