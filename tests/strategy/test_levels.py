"""What each level knows about the game."""

import pytest

from cribbage_tui.engine.cards import parse_cards
from cribbage_tui.engine.rules import Rules
from cribbage_tui.strategy.bots import make_bot
from cribbage_tui.strategy.levels import LEVELS
from tests.strategy.positions import card, discarding, pegging

CAREFUL = ["normal", "expert"]
PARTNERS = Rules(players=4, teams=2)


def thrown(level, seen):
    return {make_bot(level, seed).choose(seen).cards for seed in range(1 if level == "expert" else 10)}


def played(level, seen):
    return {make_bot(level, seed).choose(seen).card for seed in range(1 if level == "expert" else 10)}


@pytest.mark.parametrize("level", LEVELS)
def test_a_fine_hand_is_kept(level):
    assert thrown(level, discarding("5C 5D 5S JH 2C 8D", dealer=1)) == {parse_cards("2C 8D")}


@pytest.mark.parametrize("level", LEVELS)
def test_plain_points_are_taken(level):
    assert played(level, pegging(["4C 6D QH 9S", "5H 2C KD 9D"], "QH 2C 4C 9D")) == {card("6D")}


@pytest.mark.parametrize("level", CAREFUL)
def test_ones_own_crib_is_fed_and_the_opponents_starved(level):
    hand = "5C 5D 7H 8S 9C KD"
    assert thrown(level, discarding(hand, dealer=0)) == {parse_cards("5C 5D")}
    assert all(each.rank != 5 for each in thrown(level, discarding("5C 6D 7H 8S TC KD", dealer=1)).pop())
    assert thrown(level, discarding(hand, dealer=1)) != {parse_cards("5C 5D")}


@pytest.mark.parametrize("level", CAREFUL)
def test_a_partners_crib_is_fed_like_ones_own(level):
    choices = [thrown(level, discarding("5C 7H 8S 8D QC", dealer, PARTNERS)) for dealer in range(4)]
    assert choices[0] == choices[2] != choices[1] == choices[3]


@pytest.mark.parametrize("level", CAREFUL)
def test_a_five_is_not_led(level):
    assert card("5C") not in played(level, pegging(["5C 4D 9H QS", "AC 2C 3C 7D"], ""))


@pytest.mark.parametrize("level", CAREFUL)
def test_the_count_is_not_left_at_21(level):
    assert card("JD") not in played(level, pegging(["9C JD 7H 7S", "2C 3H 4C 8D"], "9C 2C"))


@pytest.mark.parametrize("level", CAREFUL)
def test_a_pair_that_wins_the_game_is_taken(level):
    seen = pegging(["3C 9D TH QS", "3H 8C KD QD"], "3C", scores=(100, 119))
    assert played(level, seen) == {card("3H")}


def test_the_expert_pairs_in_mid_game_but_not_when_three_of_a_kind_would_put_the_opponent_out():
    hands = ["9C JD TH QS", "9H 3C 3H 3D"]
    assert played("expert", pegging(hands, "9C", scores=(60, 60))) == {card("9H")}
    assert played("expert", pegging(hands, "9C", scores=(115, 112))) == {card("3C")}


def test_the_casual_bot_overlooks_only_a_run_that_was_played_out_of_order():
    hand = ["4C 5D QH KS", "3H 9C KD QD"]
    assert played("casual", pegging(["3C 5D QH KD", "4H 9C JD QD"], "3C 4H")) == {card("5D")}
    assert {card("4C")} < played("casual", pegging(hand, "5D 3H", starter="2S"))


def test_the_casual_bot_is_wary_of_giving_away_a_five():
    def fives_given(level):
        seen = discarding("5C 2D 2H 9S 9C KD", dealer=1)
        return sum(card("5C") in make_bot(level, seed).choose(seen).cards for seed in range(100))

    assert fives_given("easy") > 10 + fives_given("casual")
