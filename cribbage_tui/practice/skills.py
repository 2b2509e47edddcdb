"""The patterns that a player learns to spot, and the choices that they learn to make."""

from collections import Counter
from typing import Literal, get_args

from cribbage_tui.engine.cards import Cards
from cribbage_tui.engine.scoring import Combination, Score, one_suit

HandSkill = Literal[
    "fifteen_of_two",
    "fifteen_of_three",
    "fifteen_of_more",
    "pair",
    "three_of_a_kind",
    "four_of_a_kind",
    "single_run",
    "double_run",
    "triple_run",  # also the four runs that two pairs make
    "hand_flush",
    "crib_flush",  # knowing when it counts, and when it does not
    "nobs",
    "nothing",
]
PeggingSkill = Literal["peg_fifteen", "peg_thirty_one", "peg_pair", "peg_run", "peg_nothing"]
DiscardSkill = Literal["keeping_points", "own_crib", "their_crib", "discarding_late"]
PlaySkill = Literal["leading", "taking_points", "safe_counts", "avoiding_runs", "go", "pegging_late"]
DecisionSkill = DiscardSkill | PlaySkill
Skill = HandSkill | PeggingSkill | DecisionSkill

HAND_SKILLS: tuple[Skill, ...] = get_args(HandSkill)
PEGGING_SKILLS: tuple[Skill, ...] = get_args(PeggingSkill)
DISCARD_SKILLS: tuple[DecisionSkill, ...] = get_args(DiscardSkill)
PLAY_SKILLS: tuple[DecisionSkill, ...] = get_args(PlaySkill)
SKILLS = HAND_SKILLS + PEGGING_SKILLS + DISCARD_SKILLS + PLAY_SKILLS


def skill_of(combination: Combination, score: Score, crib: bool) -> Skill:
    """The skill that it takes to find one combination of a hand."""
    alike = score.of_kind(combination.kind).combinations
    by_number: tuple[Skill, Skill, Skill]
    match combination.kind:
        case "fifteen":
            by_number, number = ("fifteen_of_two", "fifteen_of_three", "fifteen_of_more"), len(combination.cards) - 1
        case "pair":
            pairs = Counter(pair.cards[0].rank for pair in alike)[combination.cards[0].rank]
            by_number, number = ("pair", "three_of_a_kind", "four_of_a_kind"), (1, 3, 6).index(pairs) + 1
        case "run":
            runs = sum(run.cards[0].rank == combination.cards[0].rank for run in alike)
            by_number, number = ("single_run", "double_run", "triple_run"), runs
        case "flush":
            return "crib_flush" if crib else "hand_flush"
        case _:
            return "nobs"
    return by_number[min(number, 3) - 1]


def hand_skills(cards: Cards, score: Score, crib: bool) -> frozenset[Skill]:
    skills = {skill_of(combination, score, crib) for combination in score.combinations} or {"nothing"}
    return frozenset(skills | {"crib_flush"} if crib and one_suit(cards) else skills)


def pegging_skill(combination: Combination) -> Skill:
    skills: dict[str, Skill] = {"fifteen": "peg_fifteen", "thirty_one": "peg_thirty_one", "pair": "peg_pair"}
    return skills.get(combination.kind, "peg_run")
