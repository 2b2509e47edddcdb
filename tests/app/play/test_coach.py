import re
from statistics import fmean

import pytest

from cribbage_tui import score_hand
from cribbage_tui.engine.cards import DECK, without
from tests.sitter import Sitter

SOLO = "play --players North,bot:easy --seed 1"
WORST_DISCARD = "2 space k space end enter"  # breaks up the kings


def test_hints_give_advice_with_a_reason_and_mark_the_claim(home):
    sitter = Sitter(home, SOLO)
    assert re.match(r"Keep .+ and .+: [\d.]+ points on average\.", sitter.press("i"))
    sitter.move()
    assert re.fullmatch(r"Play .+? of \w+\. .+\.", sitter.press("i"))
    sitter.to_counting()
    assert sitter.press("i").startswith("Look for fifteens")
    sitter.move()
    sitter.move()
    aids = [move.aid for move in sitter.table.moves_by(0)]
    assert aids == ["hinted", "hinted", "unaided", "unaided", "unaided", "hinted", "unaided"]


def test_hints_and_the_tutor_can_be_off_for_a_table(home):
    sitter = Sitter(home, f"{SOLO} --no-hints")
    sitter.context.preferences.change_for_this_run(tutor=True)
    assert sitter.press("i") == "Hints are off at this table."
    assert "Tutor" not in sitter.press(WORST_DISCARD)


def test_the_tutor_speaks_after_a_costly_move_and_is_otherwise_quiet(home):
    sitter = Sitter(home, SOLO)
    sitter.context.preferences.change_for_this_run(tutor=True)
    better = re.search(r"Tutor: Discarding (.*) was better by about", sitter.press(WORST_DISCARD))
    advised = Sitter(home, f"--plain {SOLO}")
    advised.context.preferences.change_for_this_run(tutor=True)
    told = advised.type(better[1])
    assert "You discard" in told
    assert "Tutor" not in told


def test_the_review_has_decisions_miscounts_and_luck_apart(home):
    sitter = Sitter(home, f"{SOLO} --rounds 1")
    sitter.press(WORST_DISCARD)
    worth = sitter.to_counting().true_answer()
    sitter.move(claim=worth + 3)
    told = sitter.review()
    assert "You put 2 of spades and king of diamonds in your side's crib.\nDiscarding" in told
    assert "You missed the true count 1 time.\nThat gave 3 points to opponents." in told
    assert told.splitlines()[-1].startswith("As for luck")
    assert Sitter(home, "review").said == told


def test_a_hot_seat_game_is_reviewed_player_by_player(home):
    Sitter(home, "play --players North,South --seed 1 --rounds 1").to_the_end()
    assert re.findall(r"Review for (\w+)", Sitter(home, "review").said) == ["North", "South"]


def test_a_slow_review_says_its_progress(home):
    Sitter(home, f"{SOLO} --rounds 1").to_the_end()
    assert Sitter(home, "review", work=False).wait(1) == "Reviewing: 0 percent done."


def test_the_review_counts_the_points_left_unclaimed(home):
    sitter = Sitter(home, f"{SOLO} --rounds 1").to_counting()
    sitter.move(claim=sitter.true_answer() - 2)
    assert "That left 2 points unscored.\nThat gave 2 points to opponents." in sitter.review()


@pytest.mark.parametrize(("seed", "luck"), [(3, "more"), (5, "less")])
def test_luck_is_what_the_starting_card_gave_beyond_the_mean(home, seed, luck):
    sitter = Sitter(home, f"play --players North,bot:easy --seed {seed} --rounds 1")
    dealt = sitter.table.view(0).hand
    kept, worth = sitter.to_counting().table.view(0).hand, sitter.true_answer()
    beyond = round(worth - fmean(score_hand(kept, starter).total for starter in without(DECK, dealt)))
    assert (beyond > 0) == (luck == "more")
    assert f"gave your hands {abs(beyond)} points {luck} than average." in sitter.review()
