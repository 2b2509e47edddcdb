"""The shape of a table and its options."""

from dataclasses import dataclass, fields
from typing import Literal

from cribbage_tui.engine.scoring import BEST_HAND

# Saved games name the revision that they were played under. Raise it when the same actions would give another game.
REVISION = 1

PLAYERS = range(2, 7)
SCORE_LIMITS = range(10_000)
ROUNDS = range(1_000)
THINKING_TIMES = range(15, 121)
MUGGING_LIMIT = 10

RuleFault = Literal["type", "players", "teams", "score_limit", "rounds", "no_limit", "thinking_time"]


class ImpossibleRules(ValueError):
    def __init__(self, fault: RuleFault, detail: str) -> None:
        super().__init__(fault, detail)
        self.fault, self.detail = fault, detail

    def __str__(self) -> str:
        return self.detail


def team_choices(players: int) -> tuple[int, ...]:
    return {4: (0, 2), 6: (0, 2, 3)}.get(players, (0,))


@dataclass(frozen=True, kw_only=True)
class Rules:
    """A limit, a number of teams or a thinking time of 0 means none."""

    players: int = 2
    teams: int = 0
    mugging: bool = True
    score_limit: int = 121
    rounds: int = 0
    thinking_time: int = 0
    four_card_crib_flush: bool = False

    def __post_init__(self) -> None:
        for option in fields(self):
            if type(getattr(self, option.name)) is not type(option.default):
                raise ImpossibleRules("type", f"{option.name} must be of type {type(option.default).__name__}")
        if self.players not in PLAYERS:
            raise ImpossibleRules("players", "players must be from 2 to 6")
        if self.teams not in team_choices(self.players):
            raise ImpossibleRules("teams", f"{self.players} players cannot make {self.teams} teams")
        if self.score_limit not in SCORE_LIMITS:
            raise ImpossibleRules("score_limit", "score_limit must be from 0 to 9999")
        if self.rounds not in ROUNDS:
            raise ImpossibleRules("rounds", "rounds must be from 0 to 999")
        if not self.score_limit and not self.rounds:
            raise ImpossibleRules("no_limit", "score_limit and rounds cannot both be 0")
        if self.thinking_time and self.thinking_time not in THINKING_TIMES:
            raise ImpossibleRules("thinking_time", "thinking_time must be 0, or from 15 to 120")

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

    def seats_after(self, seat: int) -> tuple[int, ...]:
        """Every seat in order of play, from the left of this one round to itself."""
        return tuple((seat + step) % self.players for step in range(1, self.players + 1))
