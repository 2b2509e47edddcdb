"""One line of a player's progress."""

from collections.abc import Iterable
from typing import NamedTuple

NO_CLAIM = -1


class Entry(NamedTuple):
    """A tuple of plain values, as a hundred thousand of them may be read at once."""

    kind: str  # "answer", "diagnosis" of it, "mugging" of it by a call, "decision", "lesson" passed, or "method" given
    time: str = ""
    mode: str = ""  # the drill, "game", the lesson's name, or the method's skill
    cards: str = ""  # card codes; a hand's starting card is last
    worth: int = 0
    claim: int = 0  # NO_CLAIM when the time ran out
    right: bool = False
    hinted: bool = False
    milliseconds: int = 0
    mugged: int = 0
    found: str = ""  # skills that the player has shown, with spaces between
    missed: str = ""


def spaced(words: Iterable[object]) -> str:
    return " ".join(map(str, words))
