"""An ordinary word is never taken for a card. Where two readings are likely, both are named and neither is taken."""

import json

import pytest

from cribbage_tui import parse_cards
from cribbage_tui.cli import main
from cribbage_tui.text.cards import Wording
from cribbage_tui.text.typed.cards import pick_cards, read_cards, read_hand
from cribbage_tui.text.typed.mistakes import Mistyped

HELD = parse_cards("AH AS 5D 6C TD KC")


def ranks(typed):
    return "".join(str(card)[0] for card in read_hand(typed).cards)


@pytest.mark.parametrize(
    ("typed", "total"),
    [
        ("4C 4D 5S 6H, with the 5H as the cut card", 24),
        ("4, 4, 5, 6, with a 5 as the cut card", 24),
        ("2H 4H 8H QH KC as my crib", 0),
        ("as 2c 3d 4h 5s", 7),
        ("6 6 7 8 with 8 on the cut", 20),
        ("6 6 7 8 on an 8 cut", 20),
        ("I had 6 6 7 8 and flipped another 8", 20),
    ],
)
def test_hands_to_count(capsys, typed, total):
    assert main(["count", typed, "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["total"] == total


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("4c 4d 5s 6h with 5h as the starting card", "44565"),
        ("4C 4D 5S 6H WITH THE 5H AS THE CUT CARD", "44565"),
        ("4C 4D 5S 6H 5H as starter", "44565"),
        ("4c 4d 5s 6h as my hand and 5h as the cut", "44565"),
        ("a 2 3 4 5 as a crib", "A2345"),
        ("2 3 4 5 9 in a crib", "23459"),
        ("6 6 7 8 with 8 at the cut", "66788"),
        ("6 6 7 8 on a 9 cut", "66789"),
        ("6 6 7 8 and the cut is a 9", "66789"),
        ("Ah, I have 4c 4d 5s 6h 5h", "44565"),
        ("my four cards are 6 6 7 8, cut 9", "66789"),
        ("three fives, one jack and one four", "555J4"),
        ("6 6 7 8 and one card cut 9", "66789"),
        ("معي أربعة كروت 6 6 7 8 والمشترك 9", "66789"),
        ("6 6 7 8 وكرت واحد مشترك 9", "66789"),
        ("ثلاث خمسات وولد واحد وملك واحد", "555JK"),
    ],
)
def test_a_word_in_a_sentence_adds_no_card(typed, meant):
    assert ranks(typed) == meant


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("4c 5s 6d jh with as as the cut", "456JA"),
        ("4c 5s 6d jh as cut", "456JA"),
        ("4C 5S 6D JH AS the cut", "456JA"),
        ("4c 5s 6d 7d as cut 4h", "4567A4"),
        ("4c 5s 6d 7d as. The cut is 4h", "4567A4"),
        ("4C 5S 6D 7D 8D AS cut", "45678A"),
        ("ah, ad, ac, th, 5s, 6s", "AAAT56"),
        ("4 5 6 7 a cut 5", "4567A5"),
        ("I have a 5 5 9 k", "A559K"),
        ("one two three four five six", "A23456"),
        ("at 5 6 7", "AT567"),
        ("akqjt", "AKQJT"),
        ("ahkdqs thjc", "AKQTJ"),
        ("hadk sq qhearts fiveofclubs", "AKQQ5"),
        ("خمسة أربعة ثلاثة اثنين واحد ستة", "5432A6"),
    ],
)
def test_among_cards_it_stays_a_card(typed, meant):
    assert ranks(typed) == meant


@pytest.mark.parametrize(
    "typed",
    [
        "4c 4d 5s 6h 5h as cut",
        "4c 4d 5s 6h as the cut 5h",
        "Ah, 4C 4D 5S 6H 5H",
        "4c 4d 5s 6h ad the 5h",
        "4 4 5 6 with a starter 5",
        "I have a 5 6 7 8 9",
        "three fives a jack 5",
        "three fives, one jack, 5 cut",
        "ثلاث خمسات وولد واحد وأربعة",
    ],
)
def test_two_likely_readings_are_both_named(typed):
    with pytest.raises(Mistyped, match=r"That could be .*, or else .*ace"):
        read_hand(typed)


@pytest.mark.parametrize(
    ("typed", "sentence"),
    [
        ("4C 4D 5S with 5H as the cut", "is 5 or 6 cards, and you gave 4 cards"),
        ("4c 4d 5s with 5h as the cut", "you gave 4 cards"),
        ("4c 4d 5s with 5h as cut", "you gave 4 cards"),
        ("5 5 x x x", "could be any 10, jack, queen or king; name each one, as pairs and runs depend on it"),
        ("55XXX", "could be any 10"),
        ("خمسة عشر ستة سبعة ثمانية", "could be one card or two"),
    ],
)
def test_refusals(typed, sentence):
    with pytest.raises(Mistyped, match=sentence):
        read_hand(typed)


@pytest.mark.parametrize(
    "word",
    ["that", "ask", "stack", "stand", "taking", "tent", "sixth", "5th", "1st", "cat", "cast", "aka", "أساس", "بخمسة"],
)
def test_a_word_that_happens_to_split_into_cards_is_not_a_card(word):
    with pytest.raises(Mistyped, match=f'"{word}" is not a card'):
        read_cards(word)


@pytest.mark.parametrize(
    ("typed", "picked"),
    [
        ("5 and 6 as my crib", "5D 6C"),
        ("throw a 6", "6C"),
        ("ah, throw the king", "KC"),
        ("two cards, 5 and 6", "5D 6C"),
        ("ألعب بـ5", "5D"),
        ("as 6c", "AS 6C"),
        ("ah and king of clubs", "AH KC"),
    ],
)
def test_choosing_among_held_cards(typed, picked):
    assert pick_cards(typed, HELD, Wording(), most=2) == parse_cards(picked)


def test_a_choice_that_may_hold_an_ace_is_not_guessed():
    with pytest.raises(Mistyped, match=r"could be king of clubs, or else ace of hearts and king of clubs\. Type only"):
        pick_cards("ah the king of clubs", HELD, Wording(), most=2)
