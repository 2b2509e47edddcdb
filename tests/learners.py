"""A simulated learner, who answers the real questions of practice through the app."""

import random
import re

from cribbage_tui.practice.diagnosis import kinds_to_ask
from cribbage_tui.practice.skills import skill_of
from tests.sitter import Sitter

OVERLOOKS, SLIPS = 0.8, 0.03  # how often a combination of the blind spot is missed, and any other


def seen_by(drill, blind_spot, chance):
    """The combinations that the learner overlooks, and the points that they count for each kind."""
    missed = [
        each
        for each in drill.score.combinations
        if chance.random() < (OVERLOOKS if skill_of(each, drill.score, drill.crib) == blind_spot else SLIPS)
    ]
    points = {
        kind: sum(each.points for each in drill.score.of_kind(kind).combinations if each not in missed)
        for kind in kinds_to_ask(drill)
    }
    if blind_spot in drill.skills and chance.random() < OVERLOOKS:
        if blind_spot == "nothing":
            points[chance.choice(("fifteen", "pair", "run"))] = 2
        elif blind_spot == "crib_flush" and not drill.score.of_kind("flush").total:
            points["flush"] = 4
    return missed, points


def practise(sitter, blind_spot, questions, seed):
    """Answer in the plain view. Gives the drills that were dealt."""
    chance, dealt = random.Random(seed), []
    for _ in range(questions):
        dealt.append(drill := sitter.context.handler._drill)
        missed, points = seen_by(drill, blind_spot, chance)
        if "That is right." in sitter.type(str(sum(points.values()))):
            continue
        for said in points.values():
            sitter.type(str(said))
        while sitter.screen.items:
            names = [sitter.context.wording.cards(each.cards) for each in missed]
            sitter.type(next(label.split(".")[0] for label in sitter.labels if re.sub(r"^\d+\. ", "", label) in names))
        while not sitter.counting:
            sitter.type("")
    return dealt


def trial(home, blind_spot, seed, then=40):
    """The skill that is named as weakest after 40 questions, and the drills dealt after those."""
    sitter = Sitter(home, f"--plain practice --mode hands --seed {seed}")
    practise(sitter, blind_spot, 40, seed)
    named = re.search(r"weakest skill now is (.*)\.", Sitter(home, "stats").said)
    return named and named[1], practise(sitter, blind_spot, then, seed + 1000)
