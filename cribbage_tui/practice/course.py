"""Every lesson in order, and the one that teaches each skill."""

from cribbage_tui.practice.lessons import LESSONS, Lesson, Topic
from cribbage_tui.practice.play_lessons import PLAY_LESSONS, PlayLesson, PlayTopic
from cribbage_tui.practice.skills import Skill

AnyTopic = Topic | PlayTopic

_IN_ORDER: tuple[Lesson | PlayLesson, ...] = (*LESSONS, *PLAY_LESSONS)
COURSE: dict[AnyTopic, Lesson | PlayLesson] = {lesson.topic: lesson for lesson in _IN_ORDER}

LESSON_FOR: dict[Skill, AnyTopic] = {
    "fifteen_of_two": "fifteens",
    "fifteen_of_three": "long_fifteens",
    "fifteen_of_more": "long_fifteens",
    "pair": "pairs",
    "three_of_a_kind": "of_a_kind",
    "four_of_a_kind": "of_a_kind",
    "single_run": "runs",
    "double_run": "double_runs",
    "triple_run": "double_runs",
    "hand_flush": "flush",
    "crib_flush": "crib_flush",
    "nobs": "nobs",
    "nothing": "whole_hand",
    "peg_fifteen": "pegging",
    "peg_thirty_one": "pegging",
    "peg_pair": "pegging",
    "peg_run": "pegging",
    "peg_nothing": "pegging",
    "keeping_points": "own_crib",
    "own_crib": "own_crib",
    "their_crib": "their_crib",
    "discarding_late": "ending",
    "leading": "leading",
    "taking_points": "pegging",
    "safe_counts": "replying",
    "avoiding_runs": "replying",
    "go": "go",
    "pegging_late": "ending",
}


def is_passed(right: int, asked: int) -> bool:
    return 2 * right > asked
