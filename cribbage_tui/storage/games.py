"""The folders of unfinished and finished games."""

import os
from collections.abc import Callable, Iterator
from datetime import datetime
from pathlib import Path
from typing import Any, TypeVar

from cribbage_tui.storage import files, game_format
from cribbage_tui.storage.faults import Unreadable
from cribbage_tui.storage.saved_game import SavedGame
from cribbage_tui.table.record import Finish

T = TypeVar("T")


class Games:
    """Lists the saved games. A file that cannot be read is listed as its fault."""

    def __init__(self, home: Path) -> None:
        self.unfinished_folder = home / "games" / "unfinished"
        self.finished_folder = home / "games" / "finished"

    def unfinished(self) -> list[SavedGame | Unreadable]:
        """The faulty files, then the games from the one last played."""
        found = list(_each(self.unfinished_folder, _saved_game))
        games = [game for game in found if isinstance(game, SavedGame)]
        games.sort(key=lambda game: (game.saved, _modified(game.path)), reverse=True)
        return [*(fault for fault in found if isinstance(fault, Unreadable)), *games]

    def finished(self) -> Iterator[SavedGame | Unreadable]:
        """From the one last finished; each is read only when it is reached."""
        return _each(self.finished_folder, _saved_game)

    def results(self) -> Iterator[Finish | Unreadable]:
        return _each(self.finished_folder, game_format.finish)


def load(path: Path) -> game_format.LoadedGame:
    return game_format.replayed(path, files.parse_object(path, files.read_text(path)))


def _each(folder: Path, read: Callable[[Path, dict[str, Any]], T]) -> Iterator[T | Unreadable]:
    try:
        names = sorted((name for name in os.listdir(folder) if name.lower().endswith(".json")), reverse=True)
    except (FileNotFoundError, NotADirectoryError):
        return
    except OSError:
        yield Unreadable(folder, "access")
        return
    for name in names:
        path = folder / name
        try:
            yield read(path, files.parse_object(path, files.read_text(path)))
        except Unreadable as fault:
            yield fault


def _saved_game(path: Path, data: dict[str, Any]) -> SavedGame:
    table = game_format.replayed(path, data).table
    try:
        return SavedGame(
            path, table.opening.setup, table.view().scores, datetime.fromisoformat(data["saved"]).astimezone()
        )
    except (KeyError, TypeError, ValueError, OverflowError, OSError):
        raise Unreadable(path, "damaged") from None


def _modified(path: Path) -> int:
    try:
        return path.stat().st_mtime_ns
    except OSError:
        return 0
