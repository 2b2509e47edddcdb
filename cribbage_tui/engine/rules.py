"""The shape of a table and its options."""

from dataclasses import dataclass, field, fields

from cribbage_tui.engine.scoring import BEST_HAND

# Saved games name the revision that they were played under. Raise it when the same actions would give another game.
REVISION = 1

PLAYERS = range(2, 7)
MUGGING_LIMIT = 10


class ImpossibleRules(ValueError):
    """No table can be like this. The fault is the name of a field, or else "type" or "no_limit"."""

    def __init__(self, fault: str, detail: str) -> None:
        super().__init__(fault, detail)
        self.fault, self.detail = fault, detail

    def __str__(self) -> str:
        return self.detail


def team_choices(players: int) -> tuple[int, ...]:
    return {4: (0, 2), 6: (0, 2, 3)}.get(players, (0,))


def _number(default: int, nonzero_values: range) -> int:
    return field(default=default, metadata={"nonzero_values": nonzero_values})


@dataclass(frozen=True, kw_only=True)
class Rules:
    """The number of players and the options. A limit, a number of teams or a thinking time of 0 means none.

    An option is declared here alone: its flag, its menu item, its setting and its place in a save follow from its
    field. Its default must give the game as it was before it, since a save that lacks the option takes that default.
    """

    players: int = 2
    teams: int = _number(0, range(2, 4))
    mugging: bool = True
    score_limit: int = _number(121, range(1, 10_000))
    rounds: int = _number(0, range(1, 1_000))
    thinking_time: int = _number(0, range(15, 121))
    four_card_crib_flush: bool = False
    called_muggins: bool = False

    def __post_init__(self) -> None:
        for option in fields(self):
            if type(getattr(self, option.name)) is not type(option.default):
                raise ImpossibleRules("type", f"{option.name} must be of type {type(option.default).__name__}")
        if self.players not in PLAYERS:
            raise ImpossibleRules("players", "players must be from 2 to 6")
        if self.teams not in team_choices(self.players):
            raise ImpossibleRules("teams", f"{self.players} players cannot make {self.teams} teams")
        for option in fields(self):
            value, allowed = getattr(self, option.name), option.metadata.get("nonzero_values")
            if allowed and value and value not in allowed:
                raise ImpossibleRules(option.name, f"{option.name} must be 0, or from {allowed[0]} to {allowed[-1]}")
        if not self.score_limit and not self.rounds:
            raise ImpossibleRules("no_limit", "score_limit and rounds cannot both be 0")
        if self.called_muggins and not self.mugging:
            raise ImpossibleRules("called_muggins", "called_muggins needs mugging")

    @property
    def sides(self) -> int:
        return self.teams or self.players

    @property
    def hand_size(self) -> int:
        """The cards in a hand after discarding, and in the crib."""
        return 5 if self.players == 6 else 4

    @property
    def best_hand(self) -> int:
        return BEST_HAND[self.hand_size]

    @property
    def crib_from_deck(self) -> int:
        return 1 if self.players == 3 else 0

    def discards(self, seat: int, dealer: int) -> int:
        if self.players == 2:
            return 2
        return 0 if self.players >= 5 and seat == dealer else 1

    def dealt(self, seat: int, dealer: int) -> int:
        return self.hand_size + self.discards(seat, dealer)

    def side_of(self, seat: int) -> int:
        return seat % self.sides

    def seats_of(self, side: int) -> tuple[int, ...]:
        return tuple(range(side, self.players, self.sides))

    def left_of(self, seat: int) -> int:
        return (seat + 1) % self.players

    def right_of(self, seat: int) -> int:
        return (seat - 1) % self.players

    def seats_after(self, seat: int) -> tuple[int, ...]:
        """Every seat in order of play, from the left of this one round to itself."""
        return tuple((seat + step) % self.players for step in range(1, self.players + 1))
