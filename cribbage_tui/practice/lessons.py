"""The lessons in counting: each lesson's worked example and questions. The engine marks them."""

from dataclasses import dataclass, replace
from typing import Literal

from cribbage_tui.engine.cards import Cards, parse_cards
from cribbage_tui.engine.scoring import Kind, Score
from cribbage_tui.practice.drills import Drill, hand_drill, pile_drill

Topic = Literal[
    "values",
    "fifteens",
    "long_fifteens",
    "pairs",
    "of_a_kind",
    "runs",
    "double_runs",
    "flush",
    "crib_flush",
    "nobs",
    "whole_hand",
    "pegging",
]


@dataclass(frozen=True)
class Lesson:
    """One topic, with its example and its questions."""

    topic: Topic
    kind: Kind | None  # what is counted; None for the whole hand, or in the first lesson for adding cards up
    hands: tuple[str, ...]  # the example, then the questions; a hand's starting card is last

    def exercises(self) -> tuple[Drill, ...]:
        return tuple(self._exercise(parse_cards(codes)) for codes in self.hands)

    def _exercise(self, cards: Cards) -> Drill:
        if self.topic == "values":
            return Drill(cards, None, False, Score(), frozenset(), adding=True)
        if self.topic == "pegging":
            return pile_drill(cards)
        whole = hand_drill(cards[:-1], cards[-1], crib=self.topic == "crib_flush")
        return replace(whole, score=whole.score.of_kind(self.kind), only=self.kind) if self.kind else whole


LESSONS = (
    Lesson("values", None, ("AC 4D KH", "3S QD", "AH 9C JS", "TD KC 2H")),
    Lesson("fifteens", "fifteen", ("2C 5D 9H KS QC", "7C 8D QH KS TC", "6C 9D 9H KS QC", "5C JD QH KS 8C")),
    Lesson("long_fifteens", "fifteen", ("2C 3D 8H KS 9C", "AC 4D 8H QS 9C", "2C 4D 9H KS QC", "AC 2D 4H 8S 9C")),
    Lesson("pairs", "pair", ("4C 4D 8H KS 9C", "2C 6D 8H QS QC", "3C 3D 9H 9S KC", "2C TD JH QS 8C")),
    Lesson("of_a_kind", "pair", ("2C 9D 9H 9S KC", "4C 4D 8H KS 4H", "8C 8D 8H 8S 2C", "2C 2D KH KS KC")),
    Lesson("runs", "run", ("2C 9D TH JS KC", "AC 2D 3H 8S KC", "4C 9D TH QS JC", "AC 2D QH KS 8C")),
    Lesson("double_runs", "run", ("2C 9D 9H TS JC", "AC 2D 3H 3S 8C", "9C TD JH QS QC", "TC TD TH JS QC")),
    Lesson("flush", "flush", ("2H 4H 8H KH QC", "AS 3S 7S 9S KD", "2D 6D 8D QD TD", "2C 4C 8C KH QC")),
    Lesson("crib_flush", "flush", ("2H 4H 8H KH QH", "AS 3S 7S 9S KD", "2D 6D 8D QD TD", "3C 4C 9C KC QH")),
    Lesson("nobs", "nobs", ("2C 4D 8S JH 6H", "2H 6D 8C JS KS", "AH 3D 7C JD 9C", "2S 4C 8H QD JD")),
    Lesson(
        "whole_hand",
        None,
        ("4C 5S 6D JH 4H", "2C 7D 7H 8S KC", "3H 4H 5H JH 9H", "2C 4D 6H 8S KC", "6C 7D 8H 8S 9C"),
    ),
    Lesson("pegging", None, ("4C 6D 5H", "7C 8D", "KC 9D 9H", "KS 5C 6D TH", "3C AD 2H")),
)
