"""Dealing a question that holds a chosen skill."""

import random
from dataclasses import dataclass

from cribbage_tui.engine.cards import DECK, JACK, RANKS, SUITS, Card, Cards, count_of
from cribbage_tui.engine.scoring import BEST_HAND, MAX_COUNT, Kind, Score, is_right, score_hand, score_play
from cribbage_tui.practice.modes import Mode
from cribbage_tui.practice.skills import HAND_SKILLS, PEGGING_SKILLS, Skill, hand_skills, pegging_skill

HIGHEST_ANSWER = 40  # for a pile: no card pegs so much, but a wrong answer is worth explaining


@dataclass(frozen=True)
class Drill:
    """One question of practice, with its answer."""

    cards: Cards  # a hand, or a pile in the order played
    starter: Card | None  # None for a pile
    crib: bool
    score: Score
    skills: frozenset[Skill]
    only: Kind | None = None  # a lesson may ask for one kind alone
    adding: bool = False  # the first lesson asks what the cards add up to, and not what they score

    @property
    def answer(self) -> int:
        return count_of(self.cards) if self.adding else self.score.total

    @property
    def best(self) -> int:
        """The highest answer that is taken."""
        return BEST_HAND[len(self.cards)] if self.starter else HIGHEST_ANSWER

    @property
    def all_cards(self) -> Cards:
        return (*self.cards, self.starter) if self.starter else self.cards

    def is_right(self, claim: int) -> bool:
        return is_right(claim, self.answer, len(self.cards)) if self.starter else claim == self.answer


def hand_drill(cards: Cards, starter: Card, crib: bool = False) -> Drill:
    score = score_hand(cards, starter, crib)
    return Drill(tuple(sorted(cards)), starter, crib, score, hand_skills(cards, score, crib))


def pile_drill(pile: Cards) -> Drill:
    score = score_play(pile)
    skills: set[Skill] = set(map(pegging_skill, score.combinations)) or {"peg_nothing"}
    return Drill(pile, None, False, score, frozenset(skills))


def skills_in(mode: Mode) -> tuple[Skill, ...]:
    """A drill of hands deals a crib now and then, as the crib's flush can be met nowhere else."""
    if mode == "pegging":
        return PEGGING_SKILLS
    absent = {"cribs": "hand_flush", "five": "crib_flush"}.get(mode)
    return tuple(skill for skill in HAND_SKILLS if skill != absent)


def deal_drill(skill: Skill, mode: Mode, chance: random.Random) -> Drill:
    while True:
        if mode == "pegging":
            pile = _pile(skill, chance)
            if count_of(pile) > MAX_COUNT:
                continue
            drill = pile_drill(pile)
        else:
            *cards, starter = _hand(skill, 6 if mode == "five" else 5, chance)
            drill = hand_drill(tuple(cards), starter, crib=mode == "cribs" or skill == "crib_flush")
        if skill in drill.skills:
            return drill


def _hand(skill: Skill, size: int, chance: random.Random) -> list[Card]:
    """Cards that are likely to hold the skill, with the starting card last. The rare patterns are planted."""
    suit = chance.choice(SUITS)
    if skill in ("hand_flush", "crib_flush"):
        held = [Card(rank, suit) for rank in chance.sample(RANKS, size - 1)]
        matches = chance.random() < 0.4
        return [*held, chance.choice([card for card in DECK if card not in held and (card.suit == suit) == matches])]
    if skill == "nobs":
        ends = [Card(JACK, suit), Card(chance.choice([rank for rank in RANKS if rank != JACK]), suit)]
        return _filled(ends, size, chance)[::-1][: size - 2] + ends
    cards = _filled(_of_ranks(_planted(skill, chance), chance), size, chance)
    return chance.sample(cards, size)


def _planted(skill: Skill, chance: random.Random) -> list[int]:
    rank, low = chance.choice(RANKS), chance.randint(1, 11)
    run = [low, low + 1, low + 2]
    return {
        "pair": [rank] * 2,
        "three_of_a_kind": [rank] * 3,
        "four_of_a_kind": [rank] * 4,
        "single_run": run,
        "double_run": [*run, chance.choice(run)],
        "triple_run": [*run, *chance.choices(run, k=2)],
    }.get(skill, [])


def _pile(skill: Skill, chance: random.Random) -> Cards:
    rank, low = chance.choice(RANKS), chance.randint(1, 10)
    run = list(range(low, low + chance.choice((3, 3, 4))))
    chance.shuffle(run)
    tails = {
        "peg_pair": [rank] * chance.choice((2, 2, 3, 3, 4)),
        "peg_run": run,
        "peg_nothing": chance.choice(([], [*run, run[-2]], [rank, low, rank])),  # near misses too
    }
    tail = _of_ranks(tails.get(skill, []), chance)
    size = max(2, len(tail) + chance.randint(0, 2 if tail else 5))
    return tuple(reversed(_filled(tail[::-1], size, chance)))


def _of_ranks(ranks: list[int], chance: random.Random) -> list[Card]:
    suits = {rank: chance.sample(SUITS, len(SUITS)) for rank in ranks}
    return [Card(rank, suits[rank].pop()) for rank in ranks]


def _filled(cards: list[Card], size: int, chance: random.Random) -> list[Card]:
    more = [card for card in chance.sample(DECK, size + len(cards)) if card not in cards]
    return (cards + more)[:size]
