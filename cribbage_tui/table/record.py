"""All that is needed to replay a game, whatever a later release does to the bots or the shuffler."""

from dataclasses import dataclass
from typing import Literal

from cribbage_tui.engine.actions import Action
from cribbage_tui.engine.cutting import Cut
from cribbage_tui.table.setup import Setup

Aid = Literal["unaided", "hinted", "automatic"]  # automatic: a bot or the program chose


@dataclass(frozen=True)
class Opening:
    """How a game began. Without a seed, each deal is drawn when it is due."""

    setup: Setup
    seed: int | None
    cuts: tuple[Cut, ...]
    dealer: int


@dataclass(frozen=True)
class Move:
    """An action, with what help the player had, and for a count how long it took."""

    action: Action
    seconds: float = 0.0
    aid: Aid = "automatic"


@dataclass(frozen=True)
class Result:
    """How a game ended. Scores and winners are by side."""

    scores: tuple[int, ...]
    winners: tuple[int, ...]
    rounds: int


@dataclass(frozen=True)
class Record:
    """A game as far as it has gone, secrets included."""

    opening: Opening
    moves: tuple[Move, ...] = ()
    result: Result | None = None


@dataclass(frozen=True)
class Finish:
    """A finished game, as the statistics need it."""

    setup: Setup
    mine: tuple[int, ...]  # the seats that were played at this computer
    result: Result
