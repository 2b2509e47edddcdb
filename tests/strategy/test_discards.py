from itertools import combinations
from math import comb
from statistics import fmean

import pytest

from cribbage_tui.engine.cards import DECK, parse_cards, without
from cribbage_tui.strategy import cribs
from cribbage_tui.strategy.data import FOLDER
from cribbage_tui.strategy.data.making.discarding import by_chance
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
        assert value.crib + 0.1 < crib_of(" ".join(map(str, value.discard)), my_crib=False)


@pytest.mark.parametrize("four_card_crib_flush", [False, True])
@pytest.mark.parametrize("thrown", ["9H JH", "5C 2S"])
def test_against_random_throws_the_crib_mean_is_that_of_every_case(monkeypatch, thrown, four_card_crib_flush):
    monkeypatch.setattr(cribs, "load", lambda name: [getattr(by_chance(6, 4), name)] * 2)
    monkeypatch.setattr(cribs, "rest_for", cribs.rest_for.__wrapped__)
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


@pytest.mark.parametrize(
    ("hand", "thrown", "my_crib", "dealt_out"),
    [("6D 7D 8D 8S 9D KC", "6D 7D", False, 6.04), ("AS 2H 3D 4C QS KH", "2H 3D", True, 6.82)],
)
def test_a_crib_mean_is_near_what_dealing_it_out_gives(hand, thrown, my_crib, dealt_out):
    """The figures are the means of 20,000 deals to the first release's normal bot."""
    assert crib_of(thrown, parse_cards(hand), my_crib=my_crib) == pytest.approx(dealt_out, abs=0.15)


@pytest.mark.parametrize(("seats", "rest"), [(2, "2S "), (4, "")])
def test_a_crib_is_poorer_when_we_hold_the_cards_that_it_wants(seats, rest):
    holding_fives, holding_none = (parse_cards(f"KC {rest}{kept}") for kept in ("5C 5D 5H 5S", "AC 9D 8H 7S"))
    thrown = f"KC {rest}"
    assert crib_of(thrown, holding_fives, my_crib=True, seats=seats) + 0.1 < crib_of(
        thrown, holding_none, my_crib=True, seats=seats
    )


def test_the_tables_are_under_two_megabytes():
    assert 0 < sum(path.stat().st_size for path in FOLDER.glob("*.json")) < 2_000_000
