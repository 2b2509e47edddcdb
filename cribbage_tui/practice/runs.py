"""Whether a run of wins or losses against one bot suggests another level."""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import islice, takewhile

from cribbage_tui.strategy.levels import LEVELS, Level
from cribbage_tui.table.record import Finish
from cribbage_tui.table.setup import Setup

RUN = 4  # games; the suggestion comes again after as many more
LOOKED_AT = 100


@dataclass(frozen=True)
class Suggestion:
    """A run against one level, and the level next to it."""

    games: int
    won: bool
    level: Level
    other: Level


def lone_bot(setup: Setup) -> Level | None:
    """The level, in a game of one person against one bot."""
    levels = [player.bot for player in setup.players if player.bot]
    return levels[0] if len(setup.players) == 2 and len(levels) == 1 else None


def suggestion(results: Iterable[Finish], player: str) -> Suggestion | None:
    """The results come latest first. Other people's games, and games at other tables, do not break a run."""
    outcomes = (
        (level, game.result.winners == game.mine)
        for game in islice(results, LOOKED_AT)
        if (level := lone_bot(game.setup)) and (seat := game.seat_of(player)) is not None and game.counts_for(seat)
    )
    if (latest := next(outcomes, None)) is None:
        return None
    games, (level, won) = 1 + sum(1 for _ in takewhile(latest.__eq__, outcomes)), latest
    place = LEVELS.index(level) + (1 if won else -1)
    return Suggestion(games, won, level, LEVELS[place]) if games % RUN == 0 and place in range(len(LEVELS)) else None
