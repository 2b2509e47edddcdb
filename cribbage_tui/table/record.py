"""All that is needed to replay a game, whatever a later release does to the bots or the shuffler."""

from dataclasses import dataclass
from typing import Literal

from cribbage_tui.engine.actions import Action
from cribbage_tui.engine.cutting import Cut
from cribbage_tui.engine.views import View
from cribbage_tui.table.players import name_key
from cribbage_tui.table.setup import Setup
from cribbage_tui.table.totals import Totals

Aid = Literal["unaided", "hinted", "automatic"]  # automatic: a bot or the program chose


@dataclass(frozen=True)
class Result:
    """How a game ended. Scores and winners are by side."""

    scores: tuple[int, ...]
    winners: tuple[int, ...]
    rounds: int

    @classmethod
    def of(cls, seen: View) -> "Result | None":
        """The result of the game that is seen, or None while it goes on."""
        if not seen.winners:
            return None
        return cls(seen.scores, seen.winners, seen.round)


@dataclass(frozen=True)
class Opening:
    """How a game began. Without a seed, each deal is drawn when it is due."""

    setup: Setup
    seed: int | None
    cuts: tuple[Cut, ...]
    dealer: int
    taught: bool = False  # the first game, with a teacher, whose deals are fixed
    earlier: tuple[Result, ...] = ()  # the games before this one, in its match or its run of rematches


@dataclass(frozen=True)
class Move:
    """An action, with what help the player had, and for a count how long it took."""

    action: Action
    seconds: float = 0.0
    aid: Aid = "automatic"


@dataclass(frozen=True)
class RoundStart:
    """How a game stood just before a deal. From here it can be taken up with no replay of the earlier rounds."""

    moves: int  # how many had been made
    rounds: int  # how many had been dealt
    dealer: int
    scores: tuple[int, ...]
    totals: tuple[Totals, ...]


@dataclass(frozen=True)
class Record:
    """A game as far as it has gone, secrets included."""

    opening: Opening
    moves: tuple[Move, ...] = ()
    result: Result | None = None
    take_backs: int = 0
    totals: tuple[Totals, ...] = ()  # by seat, once it has ended


@dataclass(frozen=True)
class Finish:
    """A finished game, as the statistics need it."""

    setup: Setup
    mine: tuple[int, ...]  # the seats that were played at this computer
    result: Result
    take_backs: int = 0
    taught: bool = False
    totals: tuple[Totals, ...] = ()
    stood_in: frozenset[int] = frozenset()  # those of `mine` at which a bot, or an earlier player, made a move

    def counts_for(self, seat: int) -> bool:
        """Whether it goes into a seat's statistics.

        After an undo only a loss does. A taught game never does, nor one that was partly played for them.
        """
        if self.taught or seat in self.stood_in:
            return False
        if not self.take_backs:
            return True
        return self.setup.rules.side_of(seat) not in self.result.winners

    def seat_of(self, player: str) -> int | None:
        """Where someone sat, if they played it here."""
        for seat in self.mine:
            if name_key(self.setup.players[seat].name) == name_key(player):
                return seat
        return None
