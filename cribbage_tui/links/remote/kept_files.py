"""What this computer keeps on disk of a table across computers: its place there, and the games that it finishes."""

import hashlib
from dataclasses import replace
from functools import partial
from pathlib import Path

from cribbage_tui.engine.actions import IllegalAction
from cribbage_tui.network.protocol.messages import FinishedGame
from cribbage_tui.storage.fault_log import keep_fault
from cribbage_tui.storage.game_file import file_finished_game
from cribbage_tui.storage.games import Games
from cribbage_tui.storage.table_file import Place, remove_place, write_place
from cribbage_tui.storage.writer import Writer
from cribbage_tui.table.players import humans
from cribbage_tui.table.referee.game import Game


class KeptFiles:
    """The files of one link. `path` is that of its place."""

    def __init__(self, path: Path, place: Place, home: Path, writer: Writer) -> None:
        self._path = path
        self._place = place
        self._home = home
        self._games = Games(home)
        self._writer = writer
        self._closed = False

    @property
    def place(self) -> Place:
        return self._place

    @property
    def saved(self) -> bool:
        return "game" not in self._writer.unsaved

    def change_place(self, place: Place) -> None:
        if place != self._place:
            self._place = place
            self.save_place()

    def save_place(self) -> None:
        if not self._closed:
            self._writer.write("game", self._write_place)

    def store_game(self, finished: FinishedGame, seats: tuple[int, ...]) -> None:
        """Put a game that we played at these seats among the finished ones, unless it is there already.

        A record that does not play out to an end is passed over, as it would only be refused later.
        """
        if finished.game <= self._place.game_stored:
            return
        try:
            record = Game(finished.opening, finished.moves).record()
        except IllegalAction:
            return
        seats_of_people = humans(record.opening.setup.players)
        if not record.result or not set(seats) <= set(seats_of_people):
            return

        # The program may be killed before the place can say that the game is stored, so its name says so too.
        mark = hashlib.sha256(repr((self._place.token, finished.game, record.moves)).encode()).hexdigest()[:16]
        write = partial(file_finished_game, self._games, record, tuple(sorted(seats)), mark)
        self._writer.write("game", write)
        if not self._writer.is_waiting(write):  # or else the place must be able to fetch it again
            self.change_place(replace(self._place, game_stored=finished.game))

    def keep_fault(self, error: BaseException) -> None:
        """Any thread may call this."""
        keep_fault(self._home, error)

    def close(self) -> None:
        """Save no further change of the place."""
        self._closed = True

    def remove_place(self) -> None:
        """Delete the place, so that the table is no longer offered. OSError if that cannot be done."""
        self._writer.cancel(self._write_place)
        remove_place(self._path)
        self._games.forget_played(self._path)

    def _write_place(self) -> None:
        write_place(self._path, self._place)
        self._games.note_played(self._path)
