from itertools import combinations
from math import comb
from statistics import fmean

import pytest

from cribbage_tui.engine.cards import DECK, parse_cards, without
from cribbage_tui.strategy import cribs
from cribbage_tui.strategy.data import FOLDER
from cribbage_tui.strategy.discards import rank_discards
from cribbage_tui.strategy.totals import hand_total

SIX = parse_cards("5H 5C 9H JH QD 2S")


def crib_of(thrown, cards=SIX, **options):
    return next(
        value.crib for value in rank_discards(cards, **options) if set(value.discard) == set(parse_cards(thrown))
    )


@pytest.mark.parametrize("my_crib", [False, True])
@pytest.mark.parametrize(("seats", "dealt", "thrown"), [(2, 6, 2), (3, 5, 1), (4, 5, 1), (5, 5, 1), (6, 6, 1)])
def test_every_discard_is_listed_best_first(seats, dealt, thrown, my_crib):
    values = rank_discards(SIX[:dealt], my_crib=my_crib, seats=seats)
    assert len({value.discard for value in values}) == len(values) == comb(dealt, thrown)
    assert all(sorted(value.keep + value.discard) == sorted(SIX[:dealt]) and value.crib > 0 for value in values)
    worths = [value.hand + (value.crib if my_crib else -value.crib) for value in values]
    assert worths == sorted(worths, reverse=True)


@pytest.mark.parametrize(("cards", "seats"), [(SIX[:5], 2), (SIX, 3), (SIX[:5] + SIX[:1], 2), (SIX, 7), ((), 2)])
def test_an_impossible_hand_is_refused(cards, seats):
    with pytest.raises(ValueError, match=r"different cards|players"):
        rank_discards(cards, my_crib=True, seats=seats)


def test_an_opponent_feeds_their_own_crib_and_starves_ours():
    for value in rank_discards(SIX, my_crib=True):
        assert value.crib + 0.3 < crib_of(" ".join(map(str, value.discard)), my_crib=False)


@pytest.mark.parametrize("four_card_crib_flush", [False, True])
@pytest.mark.parametrize("thrown", ["9H JH", "5C 2S"])
def test_against_random_throws_the_crib_mean_is_that_of_every_case(monkeypatch, thrown, four_card_crib_flush):
    monkeypatch.setattr(cribs, "load", lambda name: [[1.0] * 91] * 2)
    unseen = without(DECK, SIX)
    mine = parse_cards(thrown)
    exact = fmean(
        hand_total(mine + pair, starter, crib=not four_card_crib_flush)
        for pair in combinations(unseen, 2)
        for starter in unseen
        if starter is not pair[0] and starter is not pair[1]
    )
    assert crib_of(thrown, my_crib=True, four_card_crib_flush=four_card_crib_flush) == pytest.approx(exact, abs=0.01)


@pytest.mark.parametrize("seats", [3, 4, 5])
def test_a_five_is_the_richest_single_card_for_a_crib(seats):
    values = rank_discards(parse_cards("5H 9H JH QD 2S"), my_crib=False, seats=seats)
    assert max(values, key=lambda value: value.crib).discard == parse_cards("5H")


def test_the_tables_are_under_a_megabyte():
    assert 0 < sum(path.stat().st_size for path in FOLDER.glob("*.json")) < 1_000_000
