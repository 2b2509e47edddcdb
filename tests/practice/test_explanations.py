import random
import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cribbage_tui import parse_cards, score_hand
from cribbage_tui.engine.cards import DECK
from cribbage_tui.practice.diagnosis import Evidence, evidence, to_point_out
from cribbage_tui.practice.drills import deal_drill, hand_drill, skills_in
from cribbage_tui.practice.lessons import LESSONS
from cribbage_tui.practice.modes import MODES
from cribbage_tui.text.cards import Wording
from cribbage_tui.text.counts import in_full, summary
from cribbage_tui.text.learn.skills import finding


def drill(codes, crib=False):
    *cards, starter = parse_cards(codes)
    return hand_drill(tuple(cards), starter, crib)


@given(st.sampled_from(MODES), st.integers(0, 10**6))
def test_each_explanation_adds_up_and_names_only_cards_of_the_hand(mode, seed):
    wording, chance = Wording(), random.Random(seed)
    for skill in skills_in(mode):
        dealt = deal_drill(skill, mode, chance)
        text = in_full(dealt.score, wording)
        assert skill in dealt.skills
        assert sum(map(int, re.findall(r" for (\d+):", text))) == dealt.score.total
        assert {each for each in DECK if wording.card(each) in text} <= set(dealt.all_cards)
        if dealt.starter and dealt.score.total:
            assert sum(map(int, re.findall(r" for (\d+)", summary(dealt.score, wording)))) == dealt.score.total


ANSWERS = {
    "values": [15, 13, 20, 22],
    "fifteens": [4, 2, 4, 6],
    "long_fifteens": [2, 2, 2, 4],
    "pairs": [2, 2, 4, 0],
    "of_a_kind": [6, 6, 12, 8],
    "runs": [3, 3, 4, 0],
    "double_runs": [6, 6, 8, 9],
    "flush": [4, 4, 5, 0],
    "crib_flush": [5, 0, 5, 0],
    "nobs": [1, 1, 0, 0],
    "pegging": [5, 2, 2, 2, 3],
    "whole_hand": [15, 6, 11, 0, 16],
}


@pytest.mark.parametrize("lesson", LESSONS, ids=lambda lesson: lesson.topic)
def test_every_lesson_s_answers_are_the_engine_s_and_the_ones_meant(lesson):
    assert [exercise.answer for exercise in lesson.exercises()] == ANSWERS[lesson.topic]
    for exercise in lesson.exercises():
        if exercise.starter:
            found = score_hand(exercise.cards, exercise.starter, exercise.crib).combinations
            assert exercise.answer == sum(each.points for each in found if lesson.kind in (None, each.kind))


def test_only_what_the_answers_show_is_recorded():
    hand = drill("4C 5S 6D JH 4H")
    two, three = frozenset({"fifteen_of_two"}), frozenset({"fifteen_of_three"})
    assert evidence(hand, "fifteen", 6) == Evidence(found=two | three)
    assert evidence(hand, "fifteen", 0) == Evidence(missed=two | three)
    assert (to_point_out(hand, "fifteen", 4), evidence(hand, "fifteen", 4)) == (1, Evidence())
    assert evidence(hand, "fifteen", 4, hand.score.combinations[1:2]) == Evidence(two, three)
    assert evidence(hand, "fifteen", 8) == Evidence()
    assert evidence(hand, "run", 3) == Evidence(missed=frozenset({"double_run"}))


@pytest.mark.parametrize(
    ("codes", "crib", "kind", "said", "why"),
    [
        ("2H 4H 8H QH KC", True, "flush", 4, "a crib needs the starting card to match"),
        ("2H 4H 8H QC KH", False, "flush", 4, "the starting card cannot fill a gap"),
        ("2H 4H 8H QH KC", False, "flush", 5, "the starting card counts only if it matches"),
        ("AC 7D QH KS 9C", False, "run", 3, "An ace is always low"),
        ("9C TD JH QS 2C", False, "run", 6, "part of a longer run"),
        ("TC JD 2H 4S 8C", False, "pair", 2, "different ranks"),
        ("2C 4D 8H QS JS", False, "nobs", 1, "A jack that is the starting card is not nobs."),
        ("2C 4D 8H JD QS", False, "nobs", 1, "the starting card's suit, spades."),
    ],
)
def test_why_something_claimed_does_not_count(codes, crib, kind, said, why):
    assert why in finding(drill(codes, crib), kind, said, (), Wording())
