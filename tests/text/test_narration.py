from dataclasses import replace

import pytest

from cribbage_tui import Claim, Rules, TimeUp, apply, parse_cards
from cribbage_tui.engine.events import GameEnded
from cribbage_tui.table.players import Player
from cribbage_tui.text.cards import Wording
from cribbage_tui.text.narration import narrate
from cribbage_tui.text.people import People
from tests.games import counting, named, peg, pegging

HAND, OTHER = "3H 6D 6H 9D", "AS 7D 9H KS"


def told(events, players=None, wording=None, asked="", **rules):
    players = players or named(2)
    people = People(players, Rules(players=len(players), **rules), wording or Wording())
    return "\n".join(message.text for message in narrate(events, people, parse_cards(asked)))


def test_both_reasons_are_said_for_a_card_that_has_two():
    _, events = peg(pegging("TC 4H 3C KH", "9D 5S KD QD")[0], "TC 9D 4H 5S 3C")
    assert told(events).splitlines()[:2] == [
        "North plays 3 of clubs. Count 31.",
        "Thirty-one for 2 and a run of 3 for 3. North has 5.",
    ]


def test_a_win_by_his_heels_is_announced():
    _, events = pegging(HAND, OTHER, starter="JS", score_limit=2)
    assert told(events).endswith("Starting card is jack of spades.\nHis heels for 2. South has 2.\nSouth wins, 2 to 0.")


def test_a_wrong_claim():
    _, events = apply(counting(HAND, OTHER, starter="3C"), Claim(0, 12))
    assert told(events, asked=HAND).splitlines() == [
        "The hand is worth 14, not 12.",
        "5 fifteens for 10 and 2 pairs for 4 makes 14 points.",
        "North scores 12. South mugs 2.",
    ]
    assert told(events, wording=Wording(brief=True, short_cards=True)).splitlines()[:3] == [
        "North's hand is 3H, 6D, 6H and 9D.",
        "The hand is worth 14, not 12.",
        "Fifteens 10 and pairs 4.",
    ]


def test_a_lone_player_is_you_and_no_line_tells_of_zero_points():
    players = (Player(), Player("Ruby", "easy"))
    state = counting(HAND, OTHER, starter="3C", thinking_time=15)
    assert told(apply(state, Claim(0, 0))[1], players).endswith("makes 14 points.\nRuby mugs 10.")
    assert told(apply(state, TimeUp(0))[1], players).endswith("You score 7. Ruby takes 7.")


def test_a_refused_crib_flush_is_explained_with_its_option():
    state = counting("3H 6H 6D 9D", OTHER, crib="2H 4H 8H QH")
    for seat in (0, 1, 1):
        state, events = apply(replace(state, scores=(0, 0)), Claim(seat, 4))
    assert "a crib needs the starting card to match too.\nThe option Four-card flush in the crib" in told(events)


@pytest.mark.parametrize(
    ("end", "players", "teams", "text"),
    [
        (GameEnded((1,), (98, 121), 0), 2, 0, "South wins, 121 to 98."),
        (GameEnded((0,), (126, 60), 2), 4, 2, "Team 1 wins, 126 to 60.\nTeam 2 is double skunked."),
        (GameEnded((2,), (80, 90, 121), 0), 3, 0, "East wins with 121.\nSouth has 90. North has 80."),
        (GameEnded((0, 1), (9, 9), 0), 2, 0, "The game is a draw.\nNorth has 9. South has 9."),
    ],
)
def test_results(end, players, teams, text):
    assert told([end], named(players), teams=teams) == text
