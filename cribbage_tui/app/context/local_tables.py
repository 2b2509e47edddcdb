"""How the app gets to a table. The wiring supplies it, so that the app cannot reach a host, a deck or a record."""

from collections.abc import Iterator
from typing import Protocol

from cribbage_tui.storage.faults import Unreadable
from cribbage_tui.storage.saved_game import SavedGame
from cribbage_tui.storage.table_file import SavedTable
from cribbage_tui.table.link import Link
from cribbage_tui.table.messages import Moved, Update
from cribbage_tui.table.record import Finish
from cribbage_tui.table.setup import Setup


class LocalTables(Protocol):
    """New games and saved ones. A link that it gives has its first update, `Seated`, ready."""

    def start(self, setup: Setup, seed: int | None) -> Link:
        """A new game, with every person's seat on the one link."""

    def start_taught(self, setup: Setup) -> Link:
        """The first game, with its fixed deals."""

    def resume(self, game: SavedGame) -> Link:
        """Go on with a saved game. Unreadable if it cannot be opened now."""

    def replay(self, game: SavedGame) -> list[Update]:
        """The updates of a finished game, as they were told. Unreadable if it cannot be opened now."""

    def unfinished(self) -> Iterator[SavedGame | SavedTable | Unreadable]:
        """The games and tables that can be continued, from the one last played."""

    def finished(self) -> Iterator[SavedGame | Unreadable]:
        """The finished games, from the one last finished."""

    def results(self) -> Iterator[Finish | Unreadable]:
        """How each game ended, from the one last finished."""

    def played_by(self, player: str) -> Iterator[tuple[int, list[Moved]]]:
        """Someone's seat and its moves in each finished game that may be rated, from the last."""
