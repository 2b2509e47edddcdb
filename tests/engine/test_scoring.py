from collections import Counter

import pytest

from cribbage_tui import Card, parse_cards, score_hand, score_play
from tests.support.games import card


@pytest.mark.parametrize(
    ("hand", "starter", "total", "kinds"),
    [
        ("4C 5S 6D JH", "4H", 15, {"fifteen": 3, "pair": 1, "run": 2, "nobs": 1}),
        ("3H 6H 6D 9D", "3C", 14, {"fifteen": 5, "pair": 2}),
        ("5C 5D 5S JH", "5H", 29, {"fifteen": 8, "pair": 6, "nobs": 1}),
        ("5C 5D 5S JH JS", "5H", 39, {"fifteen": 12, "pair": 7, "nobs": 1}),
        ("4S 4H 5S 5H 6S", "6H", 46, {"fifteen": 8, "pair": 3, "run": 8}),
        ("AC 2D QH KS", "8C", 0, {}),
        ("9C TD JH QS", "KC", 5, {"run": 1}),
        ("6C 7D 8H JS QC", "KD", 8, {"fifteen": 1, "run": 2}),
        ("2C 4D 8H QS", "JS", 0, {}),
    ],
)
def test_hands(hand, starter, total, kinds):
    score = score_hand(parse_cards(hand), card(starter))
    assert (score.total, Counter(each.kind for each in score.combinations)) == (total, kinds)


@pytest.mark.parametrize(
    ("hand", "starter", "as_hand", "as_crib"),
    [
        ("2H 4H 8H QH", "KC", 4, 0),
        ("2H 4H 8H QH", "KH", 5, 5),
        ("2H 4H 8H QC", "KH", 0, 0),
        ("2H 4H 8H TH QH", "KC", 5, 0),
        ("2H 4H 8H TH QH", "KH", 6, 6),
        ("2H 4H 8H TH QC", "KH", 0, 0),
    ],
)
def test_flushes(hand, starter, as_hand, as_crib):
    assert [score_hand(parse_cards(hand), card(starter), crib).total for crib in (False, True)] == [as_hand, as_crib]


@pytest.mark.parametrize(
    ("pile", "reasons"),
    [
        ("", []),
        ("4C 5D 6H", [("fifteen", 2), ("run", 3)]),
        ("4C 5D 6H 6S", [("pair", 2)]),
        ("4C 5D 6H 3S", [("run", 4)]),
        ("TC 9D 4H 5S 3C", [("thirty_one", 2), ("run", 3)]),
        ("5C 5D 5H", [("fifteen", 2), ("pair", 6)]),
        ("3C 7C 7D 7H 7S", [("thirty_one", 2), ("pair", 12)]),
        ("TC JD", []),
        ("QC KD AH", []),
        ("2C 3D 3H 4S", []),
        ("7C AD 6H 2S 5C 3D 4H", [("run", 7)]),
    ],
)
def test_pegged_cards(pile, reasons):
    assert [(each.kind, each.points) for each in score_play(parse_cards(pile)).combinations] == reasons


@pytest.mark.parametrize(
    "impossible",
    [
        lambda: parse_cards("5H 1X"),
        lambda: Card(14, "H"),
        lambda: Card(5, "CD"),
        lambda: score_hand(parse_cards("5H 5C 5D"), card("5S")),
        lambda: score_hand(parse_cards("5H 5C 5D 5S"), card("5S")),
        lambda: score_play(parse_cards("KH KC KD 2S")),
    ],
)
def test_impossible_cards_are_refused(impossible):
    with pytest.raises(ValueError):
        impossible()


def test_codes_come_back_as_they_are_read():
    assert [str(each) for each in parse_cards("5h 10D TS")] == ["5H", "TD", "TS"]
