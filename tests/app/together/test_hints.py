"""Hints at a table across computers."""

import json

from tests.support.together import play


def aids_in_the_finished_game(guest, seat):
    (path,) = guest.home.glob("games/finished/*.json")
    actions = json.loads(path.read_text(encoding="utf-8"))["actions"]
    return [action["aid"] for action in actions if action.get("seat") == seat]


def test_a_discard_still_counts_as_hinted_when_another_player_discards_after_the_hint(evening):
    north, south = evening.two("--rounds 1 --hints")
    assert north.press("i").startswith("Discard ")
    south.move()
    north.hear("South has discarded.")

    play([north, south])

    discard, *later_moves = aids_in_the_finished_game(north, seat=0)
    assert discard == "hinted"
    assert "hinted" not in later_moves


def test_another_player_s_discard_does_not_make_an_unaided_one_count_as_hinted(evening):
    north, south = evening.two("--rounds 1 --hints")
    assert south.press("i").startswith("Discard ")
    south.move()
    north.hear("South has discarded.")

    play([north, south])

    assert aids_in_the_finished_game(north, seat=0)[0] == "unaided"
