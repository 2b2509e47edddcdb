import pytest
from hypothesis import given
from hypothesis import strategies as st

from cribbage_tui import parse_cards
from cribbage_tui.engine.cards import DECK
from cribbage_tui.languages import languages
from cribbage_tui.text.cards import Wording
from cribbage_tui.text.language import use_language
from cribbage_tui.text.typed.cards import pick_cards, read_cards, read_hand
from cribbage_tui.text.typed.mistakes import Mistyped
from cribbage_tui.text.typed.numbers import read_number


@pytest.mark.parametrize(
    ("typed", "codes"),
    [
        *(
            (typed, "5H")
            for typed in ("5H", "5h", "H5", "5♥", "5♥️", "♥️5", "five of hearts", "5 OF Hearts", "5 h", "５Ｈ")
        ),
        *((typed, "TH") for typed in ("10h", "TH", "0H", "H10", "ten hearts")),
        ("1C", "AC"),
        ("as ad", "AS AD"),
        ("4C,5S;6D-JH and 4H", "4C 5S 6D JH 4H"),
        ("4c5s6djh4h", "4C 5S 6D JH 4H"),
        ("C4S5D6HJH4", "4C 5S 6D JH 4H"),
        ("4C S5 six of diamonds, JH|4H", "4C 5S 6D JH 4H"),
        ("4C 5S 6D JH cut 4H", "4C 5S 6D JH 4H"),
        ("cut 4H 4C 5S 6D JH", "4C 5S 6D JH 4H"),
        ("خَمْسَة قُلُوب", "5H"),
        ("٥ كبة، ۱۰ ديناري وولد بستوني", "5H TD JS"),
        ("آس سباتي اس قلوب أس بستوني إس ديناري", "AC AH AS AD"),
        ("اربعه من القلوب", "4H"),
    ],
)
def test_spellings(typed, codes):
    assert read_cards(typed).cards == parse_cards(codes)


@pytest.mark.parametrize("code", languages())
@pytest.mark.parametrize("short", [False, True])
def test_every_card_can_be_typed_as_it_is_said(code, short):
    use_language(code)
    for start in range(13):
        cards = DECK[start::13]
        assert read_cards(Wording(short_cards=short).cards(cards)).cards == cards


@pytest.mark.parametrize("typed", ["4 5 6 K 4", "456k4", "four five six king four"])
def test_a_hand_without_suits(typed):
    hand = read_hand(typed)
    assert ([each.rank for each in hand.cards], hand.suited) == ([4, 5, 6, 13, 4], False)


@pytest.mark.parametrize(
    ("typed", "sentence"),
    [
        ("5H 5H 6D 7D 8D", "The 5 of hearts is given twice."),
        ("5 5 5 5 5", "The 5 is given more than four times."),
        ("5H 6X 7D 8D 9D", '"6X" is not a card.'),
        ("done", '"done" is not a card.'),
        ("kings", "Say how many cards of the rank king"),
        ("hearts", '"hearts" is not a card.'),
        ("5H 6 7D 8D 9D", "The 6 has no suit"),
        ("4 H5 6D 7D 8D", "The 4 has no suit"),
        ("5H 6D 7D 8D", "you gave 4 cards."),
        ("A 2 3 4 5 6 7", "you gave 7 cards."),
        ("5 5 5 11", '"11" could be one card or two'),
        ("5H | 6D 7D 8D 9D", "It is not clear which is the starting card"),
        pytest.param("5H " * 1_000_000, "far too long", id="huge"),
        ("5H \x1b[2J", '"?" is not a card.'),
    ],
)
def test_refusals(typed, sentence):
    with pytest.raises(Mistyped) as refusal:
        read_hand(typed)
    assert sentence in str(refusal.value)


@given(st.text("0123456789ajqkthscd ofnu|,♥و\u200f\udc80", max_size=20))
def test_any_text_gives_distinct_cards_or_a_sentence(typed):
    try:
        cards = read_cards(typed).cards
    except Mistyped as refusal:
        assert str(refusal).endswith(".")
    else:
        assert len(set(cards)) == len(cards)


def test_a_rank_alone_is_enough_only_where_it_leaves_no_choice():
    held = parse_cards("5C 5H TD JS")
    assert pick_cards("10 jack", held, Wording()) == parse_cards("TD JS")
    assert pick_cards("5 5", held, Wording()) == parse_cards("5C 5H")
    with pytest.raises(Mistyped, match="Give the suit too, as there are 5 of clubs and 5 of hearts"):
        pick_cards("5", held, Wording())


def test_numbers():
    assert [read_number(typed) for typed in ("14", " ١٤", "۱۴", "-1", "1.5", "1_4", "", "9" * 5000)] == [14] * 3 + [
        None
    ] * 5
