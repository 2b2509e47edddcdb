"""The games of one shared table: the current one with its host, the one before it, and how much of them is saved."""

from dataclasses import dataclass, field

from cribbage_tui.engine.views import COUNTING_PHASES
from cribbage_tui.network.protocol.messages import Seat
from cribbage_tui.network.server.seating import TableState
from cribbage_tui.table.record import Move, Opening, RoundStart
from cribbage_tui.table.referee.game import Game
from cribbage_tui.table.referee.host import Host, StoodIn


@dataclass
class Changes:
    """What must be saved, in one transaction."""

    state: TableState
    state_changed: bool = False
    openings: dict[int, Opening] = field(default_factory=dict)  # by game
    moves: list[tuple[int, int, Move]] = field(default_factory=list)  # each with its game and its number
    round_starts: dict[int, RoundStart] = field(default_factory=dict)  # by game: the latest, if its deal is among those


class Series:
    """Each game has a host of its own. The one before the current one is kept for anyone who was away when it ended."""

    def __init__(self, games: dict[int, Game], number: int) -> None:
        self.games = games  # by number
        self.host: Host | None = None  # until the first game starts
        if number in games:
            self.host = Host(games[number], is_shared=True, game_number=number)
        self._stood_in: frozenset[int] = frozenset()  # as the host was last told
        self._saved = self._lengths()

    @property
    def moves_made(self) -> int:
        return len(self.host.game.moves) if self.host else 0

    @property
    def is_in_play(self) -> bool:
        return self.host is not None and not self.host.game.view().winners

    @property
    def is_between_games(self) -> bool:
        return self.host is not None and not self.is_in_play

    @property
    def is_counting(self) -> bool:
        return self.host is not None and self.host.game.view().phase in COUNTING_PHASES

    def lacks_what_was_heard(self, number: int, heard: int | None) -> bool:
        """Whether a client is ahead of us, as after a backup has been restored. With None it keeps no moves."""
        if heard is None:
            return False
        if number > max(self.games, default=0):
            return True
        game = self.games.get(number)
        return game is not None and heard > len(game.moves)

    def start(self, opening: Opening, number: int) -> None:
        previous = self.games.get(number - 1)
        self.games = {number - 1: previous} if previous else {}
        self.games[number] = Game(opening)
        self.host = Host(self.games[number], is_shared=True, game_number=number)
        self._stood_in = frozenset()

    def follow_seats(self, seats: tuple[Seat, ...]) -> StoodIn | None:
        """Give the game in play the names of those who have its seats, and give any news of stand-ins for its host.

        A game that has ended stays that of the people who finished it.
        """
        if not (self.host and self.is_in_play):
            return None
        game = self.host.game
        for place, seat in enumerate(seats):
            if game.players[place].name != seat.name:
                game.give_seat_to(place, seat.name)
        stood_in = frozenset(place for place, seat in enumerate(seats) if seat.stand_in)
        if stood_in == self._stood_in:
            return None
        self._stood_in = stood_in
        return StoodIn(stood_in)

    def add_unsaved_to(self, changes: Changes) -> None:
        """Add all that has changed since the last call, which from now on counts as saved."""
        for game_number, game in self.games.items():
            saved_opening, saved_moves = self._saved.get(game_number, (None, 0))
            if saved_opening is not game.opening:
                changes.openings[game_number] = game.opening
            for number, move in enumerate(game.moves[saved_moves:], saved_moves + 1):
                changes.moves.append((game_number, number, move))
            if saved_moves <= game.round_start.moves < len(game.moves):
                changes.round_starts[game_number] = game.round_start
        self._saved = self._lengths()

    def _lengths(self) -> dict[int, tuple[Opening, int]]:
        """Each game's opening, and how many moves it has."""
        return {number: (game.opening, len(game.moves)) for number, game in self.games.items()}
