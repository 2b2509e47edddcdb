"""The lessons in playing: for each, the position of its example and those of its questions. The coach marks them."""

from dataclasses import dataclass
from typing import Literal

from cribbage_tui.engine.cards import parse_cards
from cribbage_tui.engine.views import View
from cribbage_tui.practice.positions import LEVEL, before_card, before_discard

PlayTopic = Literal["own_crib", "their_crib", "leading", "replying", "go", "ending"]


@dataclass(frozen=True)
class PlayLesson:
    """One topic. Its first position is the example."""

    topic: PlayTopic
    positions: tuple[View, ...]


def _discard(hand: str, dealing: bool, scores: tuple[int, int] = LEVEL) -> View:
    return before_discard(parse_cards(hand), dealing, scores)


def _card(dealt: str, pile: str = "", scores: tuple[int, int] = LEVEL) -> View:
    """The cards are the four kept, the two thrown, and the starting card."""
    cards = parse_cards(dealt)
    return before_card(cards[:4], cards[4:6], cards[6], parse_cards(pile), scores)


PLAY_LESSONS = (
    PlayLesson(
        "own_crib",
        (
            _discard("AS 2H 3D 4C QS KH", True),
            _discard("5C 5D 7H 8S 9C KD", True),
            _discard("2C 3D 9H TS JC KD", True),
            _discard("7C 8D JH QS KC AD", True),
        ),
    ),
    PlayLesson(
        "their_crib",
        (
            _discard("AC 4D 7H 8S TC KD", False),
            _discard("2C 3D 4H 5S 9C KD", False),
            _discard("3C 3D 7H 8S TC KD", False),
            _discard("AC 5D 6H 7S QC KD", False),
        ),
    ),
    PlayLesson(
        "leading",
        (
            _card("4C 7D 8H KS 9D QC 2S"),
            _card("3C 5D 6H 7S QD 9C KD"),
            _card("5C 8D 8H KS 2D QC 3S"),
            _card("2C 2D 5H 9S 8D QC KS"),
        ),
    ),
    PlayLesson(
        "replying",
        (
            _card("6C 7D JH KS 2D 3C AS", "8H"),
            _card("5C 9D JH KS 2D 3C AS", "TH"),
            _card("5C 6D JH KS 2D 3C AS", "7H"),
            _card("3C 5D 6H QS 2D KC 9S", "4H"),
        ),
    ),
    PlayLesson(
        "go",
        (
            _card("KC AD 3H 9S QD 8C 6S", "KC JH"),
            _card("4C 8D QH KS 2D 3C 6S", "4C 9H"),
            _card("KC 2D 3H 9S QD 8C 6S", "KC QH"),
            _card("9C 3D 4H KS QD 8C 6S", "9C 9H"),
        ),
    ),
    PlayLesson(
        "ending",
        (
            _discard("2H 6S 9D 9S QD QS", False, (119, 119)),
            _discard("AH 3S 7D 7S KD KC", False, (119, 119)),
            _discard("AC 2D 4H KS KC KD", True, (118, 116)),
            _card("4H 3D 5C 5S KD 9C QS", "4H 8D", (115, 117)),
        ),
    ),
)
