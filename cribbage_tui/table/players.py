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
        self.fault, self.name = fault, name


@dataclass(frozen=True)
class Player:
    """A person or a bot in a seat."""

    name: str = ""  # a lone human may have none, and is then "you"
    bot: Level | None = None


def humans(players: Iterable[Player]) -> tuple[int, ...]:
    return tuple(seat for seat, player in enumerate(players) if not player.bot)


def name_key(name: str) -> str:
    """Names that differ only in letter case, spacing or Unicode form sound alike, so they are one name."""
    return " ".join(unicodedata.normalize("NFKC", name).casefold().split())


def checked_name(typed: str, taken: Iterable[str] = ()) -> str:
    name = typed.strip(" ")
    if len(name) > LONGEST_NAME:
        raise BadName("long", name)
    if any(map(is_control, name)):
        raise BadName("control", name)
    if not any(unicodedata.category(character)[0] not in "ZMC" for character in name):
        raise BadName("empty", name)
    if name_key(name) in map(name_key, taken):
        raise BadName("taken", name)
    return name


def check_names(players: tuple[Player, ...]) -> None:
    for seat, player in enumerate(players):
        if player.name or humans(players) != (seat,):
            checked_name(player.name, (earlier.name for earlier in players[:seat]))
