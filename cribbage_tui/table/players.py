"""Who sits at the table, and what may be a name."""

import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal

from cribbage_tui.spelling import is_control
from cribbage_tui.strategy.levels import Level

LONGEST_NAME = 30

NameFault = Literal["empty", "long", "control", "taken", "you"]


class BadName(ValueError):
    """A name cannot be used."""

    def __init__(self, fault: NameFault, name: str) -> None:
        super().__init__(fault, name)
        self.fault = fault
        self.name = name


@dataclass(frozen=True)
class Player:
    """A person or a bot in a seat."""

    name: str = ""  # a lone human may have none, and is then "you"
    bot: Level | None = None


def humans(players: Iterable[Player]) -> tuple[int, ...]:
    """The seats that people have."""
    return tuple(seat for seat, player in enumerate(players) if not player.bot)


def name_key(name: str) -> str:
    """What names are compared by. Those that differ only in letter case, spacing or Unicode form sound alike."""
    return " ".join(unicodedata.normalize("NFKC", name).casefold().split())


def are_same_people(first: Iterable[Player], second: Iterable[Player]) -> bool:
    """Whether two line-ups have the same players in the same seats."""
    return all(
        name_key(one.name) == name_key(other.name) and one.bot == other.bot
        for one, other in zip(first, second, strict=True)
    )


def checked_name(typed: str, taken: Iterable[str] = ()) -> str:
    """The name without the spaces round it. BadName if it cannot be used."""
    name = typed.strip(" ")
    if len(name) > LONGEST_NAME:
        raise BadName("long", name)
    if any(map(is_control, name)):
        raise BadName("control", name)
    if all(map(_is_blank, name)):
        raise BadName("empty", name)
    if name_key(name) in map(name_key, taken):
        raise BadName("taken", name)
    return name


def _is_blank(character: str) -> bool:
    """Whether it is nothing by itself: a separator (Z), a combining mark (M), or a control or the like (C)."""
    return unicodedata.category(character)[0] in "ZMC"


def check_names(players: tuple[Player, ...]) -> None:
    """BadName unless everyone has a good name of their own. A lone human may have none."""
    for seat, player in enumerate(players):
        is_nameless_lone_human = not player.name and humans(players) == (seat,)
        if not is_nameless_lone_human:
            checked_name(player.name, taken=(earlier.name for earlier in players[:seat]))
