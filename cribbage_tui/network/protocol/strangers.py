"""Text that comes from another computer. The server cleans it, and each player's program does so again."""

import unicodedata
from collections.abc import Iterable

from cribbage_tui.spelling import is_control, plain_spelling
from cribbage_tui.table.players import BadName, checked_name

_LOOK_BLANK = "\u115f\u1160\u3164\uffa0\u2800\U0001d159"
_MOST_MARKS = 4  # on one letter; a heap of them spills over other rows
_LOOK_ALIKE = str.maketrans(
    "авекмнорстухіјѕԁһӏαβεζηικμνορτυχı01i|", "abekmhopctyxljsdhlabezhlkmnoptyxlolll"
)  # Cyrillic and Greek letters, and digits, to the Latin ones that they look like
_YOU = ("you", "your team", "أنت", "فريقك")


def clean_line(text: str, longest: int) -> str:
    """One line that a terminal will show, and neither it nor a voice will obey."""
    kept, marks = [], 0
    for character in text[: longest * 4]:
        marks = marks + 1 if unicodedata.category(character)[0] == "M" else 0
        if character.isspace() or character in _LOOK_BLANK:
            kept.append(" ")
        elif not is_control(character) and marks <= _MOST_MARKS:
            kept.append(character)
    return " ".join("".join(kept).split())[:longest].rstrip()


def checked_shared_name(typed: str, taken: Iterable[str] = ()) -> str:
    """BadName unless everyone at a table could tell this name from the others, and from the game's own "you"."""
    name = clean_line(checked_name(typed), len(typed))
    if not _shape(name):
        raise BadName("empty", name)
    if _shape(name) in map(_shape, _YOU):
        raise BadName("you", name)
    if _shape(name) in map(_shape, taken):
        raise BadName("taken", name)
    return name


def checked_shared_names(typed: Iterable[str], taken: Iterable[str] = ()) -> tuple[str, ...]:
    names: list[str] = []
    others = tuple(taken)
    for name in typed:
        names.append(checked_shared_name(name, (*others, *names)))
    return tuple(names)


def _shape(name: str) -> str:
    letters = plain_spelling(name).translate(_LOOK_ALIKE)
    return "".join(each for each in letters if unicodedata.category(each)[0] in "LNS")
