"""What a table is before its first card: who plays, and with which options."""

from collections.abc import Container, Mapping
from dataclasses import dataclass, field, fields
from typing import Any

from cribbage_tui.engine.rules import ImpossibleRules, Rules
from cribbage_tui.table.players import Player

Options = Mapping[str, int]  # by name; a switch is a bool

BEST_OF = (3, 5, 7)
CARD_GAMES = range(2, 23)  # how many games a card may have, as at a club
MATCH_OPTIONS = ("best_of", "games")


def check_match(best_of: int, games: int) -> None:
    if best_of and games:
        raise ImpossibleRules("two_matches", "best_of and games cannot both be set")
    if best_of and best_of not in BEST_OF:
        raise ImpossibleRules("best_of", "best_of must be 0, 3, 5 or 7")
    if games and games not in CARD_GAMES:
        raise ImpossibleRules("games", "games must be 0, or from 2 to 22")


@dataclass(frozen=True)
class Setup:
    """The facts of a table that everyone at it knows, and that a rematch keeps."""

    rules: Rules
    players: tuple[Player, ...]
    hints: bool = True
    best_of: int = field(default=0, metadata={"nonzero_values": BEST_OF})
    games: int = field(default=0, metadata={"nonzero_values": CARD_GAMES})  # of a card, as at a club

    def __post_init__(self) -> None:
        check_match(self.best_of, self.games)

    @property
    def is_match(self) -> bool:
        return bool(self.best_of or self.games)

    @classmethod
    def of(cls, players: tuple[Player, ...], options: Options) -> "Setup":
        """A setup from options by name. Those left out take their defaults. ImpossibleRules if they make no table."""
        of_setup: dict[str, Any] = dict(options)
        of_rules = {}
        for option in fields(Rules):
            if option.name in of_setup:
                of_rules[option.name] = of_setup.pop(option.name)
        rules = Rules(players=len(players), **of_rules)
        return cls(rules, players, **of_setup)

    @property
    def options(self) -> Options:
        """Every option by name, whether it is one of the rules or the setup's own."""
        options = {}
        for name in OPTIONS:
            if hasattr(self.rules, name):
                options[name] = getattr(self.rules, name)
            else:
                options[name] = getattr(self, name)
        return options


@dataclass(frozen=True)
class Option:
    """One thing that can be chosen for a table: a switch, or a number for which 0 means none."""

    name: str
    default: int
    nonzero_values: Container[int] = ()

    @property
    def is_switch(self) -> bool:
        return isinstance(self.default, bool)


# Every field of Rules and of Setup that has a default, but for the number of players.
OPTIONS = {
    each.name: Option(each.name, each.default, each.metadata.get("nonzero_values", ()))
    for each in (*fields(Rules), *fields(Setup))
    if isinstance(each.default, int) and each.name != "players"
}
DEFAULT_OPTIONS: Options = {name: option.default for name, option in OPTIONS.items()}
