import random
from itertools import pairwise

import pytest

from cribbage_tui.practice.entries import Entry, spaced
from cribbage_tui.practice.learner import Learner
from cribbage_tui.practice.skills import HAND_SKILLS
from cribbage_tui.text.learn.skills import skill_name
from tests.support.learners import trial


@pytest.fixture(scope="module")
def without_a_blind_spot(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("LANGUAGE", "en")
        return [drill for seed in range(3) for drill in trial(tmp_path_factory.mktemp("home"), None, seed)[1]]


@pytest.mark.parametrize("skill", HAND_SKILLS)
@pytest.mark.slow
def test_a_blind_spot_is_named_and_then_met_twice_as_often(home, skill, without_a_blind_spot):
    follow_ups = []
    named, drills = trial(home, skill, seed=1, follow_ups=follow_ups)

    def share(dealt):
        return sum(skill in drill.skills for drill in dealt) / len(dealt)

    assert named == skill_name(skill)
    assert sum(follow_ups) <= 2 * len(follow_ups)
    assert share(drills) >= 2 * share(without_a_blind_spot) > 0


def right_answers(learner, questions):
    chance, dealt = random.Random(1), []
    for _ in range(questions):
        dealt.append(drill := learner.next_drill("hands", chance))
        learner.note(
            Entry("answer", mode="hands", cards=spaced(drill.all_cards), right=True, found=spaced(drill.skills))
        )
    return dealt


def test_a_missed_pattern_comes_back_at_growing_intervals_with_other_cards():
    learner = Learner([Entry("answer", mode="hands"), Entry("diagnosis", missed="four_of_a_kind")])
    met = [
        (number, drill)
        for number, drill in enumerate(right_answers(learner, 14), 1)
        if "four_of_a_kind" in drill.skills
    ]
    gaps = [later - earlier for earlier, later in pairwise([0, *(number for number, _ in met)])]
    assert gaps[0] <= 2 < gaps[1] < gaps[2]
    assert len({drill.all_cards for _, drill in met}) == len(met)


def test_hands_get_harder_as_answers_come_right():
    sizes = [len(drill.score.combinations) for drill in right_answers(Learner(), 60)]
    assert sum(sizes[-10:]) > 1.5 * sum(sizes[:10])
