"""Starting, listing and resuming the games of this computer."""

from collections.abc import Callable, Iterator
from pathlib import Path

from cribbage_tui.links.local.link import LocalLink
from cribbage_tui.links.schedule import Schedule
from cribbage_tui.storage.faults import Unreadable
from cribbage_tui.storage.game_file import GameFile
from cribbage_tui.storage.games import Games, load
from cribbage_tui.storage.saved_game import SavedGame
from cribbage_tui.storage.table_file import SavedTable
from cribbage_tui.storage.writer import Writer
from cribbage_tui.table import first_game
from cribbage_tui.table.messages import Moved, Update
from cribbage_tui.table.players import humans
from cribbage_tui.table.record import Finish, Opening, Record
from cribbage_tui.table.referee import updates
from cribbage_tui.table.referee.game import cut_for_opening
from cribbage_tui.table.setup import Setup


class LocalLinks:
    """Gives the app links and summaries, and never a record. The app's `LocalTables` says what each method does."""

    def __init__(self, home: Path, writer: Writer, schedule: Schedule, now: Callable[[], float]) -> None:
        self._games = Games(home)
        self._writer = writer
        self._schedule = schedule
        self._now = now
        self._files: list[GameFile] = []  # the latest, and any that wait to be written

    def start(self, setup: Setup, seed: int | None) -> LocalLink:
        opening = cut_for_opening(setup, seed)
        return self._link(self._new_file(Record(opening)))

    def start_taught(self, setup: Setup) -> LocalLink:
        opening = Opening(setup, None, (), first_game.LEARNER, taught=True)
        return self._link(self._new_file(Record(opening)))

    def resume(self, game: SavedGame) -> LocalLink:
        for file in self._files:
            if file.path == game.path and self._writer.is_waiting(file.save):  # it is ahead of the disk
                file.reopen()
                return self._link(file)
        file = GameFile.resume(self._games, game.path)
        self._remember(file)
        return self._link(file)

    def replay(self, game: SavedGame) -> list[Update]:
        loaded = load(game.path)
        return list(updates.whole_game(loaded.table, loaded.mine))

    def unfinished(self) -> Iterator[SavedGame | SavedTable | Unreadable]:
        return self._games.unfinished()

    def finished(self) -> Iterator[SavedGame | Unreadable]:
        return self._games.finished()

    def results(self) -> Iterator[Finish | Unreadable]:
        return self._games.results()

    def played_by(self, player: str) -> Iterator[tuple[int, list[Moved]]]:
        for seat, game in self._games.played_by(player):
            yield seat, [each for each in updates.whole_game(game.table, (seat,)) if isinstance(each, Moved)]

    def _new_file(self, record: Record) -> GameFile:
        file = GameFile(self._games, record, humans(record.opening.setup.players))
        self._remember(file)
        return file

    def _remember(self, file: GameFile) -> None:
        """Note the latest file, and forget those before it that have been written."""
        unwritten = [each for each in self._files if self._writer.is_waiting(each.save)]
        self._files = [*unwritten, file]

    def _link(self, file: GameFile) -> LocalLink:
        return LocalLink(file, self._new_file, self._writer, self._schedule, self._now)
