"""The folders of unfinished and finished games, and the file of the game being played."""

import contextlib
import os
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from datetime import datetime, timezone
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

from cribbage_tui.storage import files, game_format
from cribbage_tui.storage.faults import Unreadable
from cribbage_tui.table.record import Result
from cribbage_tui.table.table import Table

if TYPE_CHECKING:
    from filelock import BaseFileLock

T = TypeVar("T")


@dataclass(frozen=True)
class SavedGame:
    path: Path
    table: Table
    saved: datetime  # in local time


class Games:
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

    def results(self) -> Iterator[Result | Unreadable]:
        return _each(self.finished_folder, game_format.result)


class GameFile:
    """Keeps one table on disk, and keeps other copies of the program away from it."""

    def __init__(self, games: Games, table: Table) -> None:
        self.table = table
        self._games = games
        self._path = games.unfinished_folder / _new_name()
        self._lock: BaseFileLock | None = None
        self._on_disk: str | None = None
        self._move_lines: list[str] = []

    @classmethod
    def resume(cls, games: Games, path: Path) -> "GameFile":
        held = None
        try:
            held = files.lock(path, patience=0)
        except TimeoutError:
            raise Unreadable(path, "in_use") from None
        except OSError:
            pass  # a read-only folder: the game goes on, and the first save will say so
        try:
            text = files.read_text(path)  # afresh, as another copy may have played on since it was listed
            resumed = cls(games, game_format.replayed(path, files.parse_object(path, text)))
        except Unreadable:
            if held:
                held.release()
            raise
        resumed._path, resumed._lock, resumed._on_disk = path, held, text
        return resumed

    def save(self) -> None:
        """OSError if it cannot; the last good save is then intact."""
        self._own()
        self._move_lines += map(game_format.move_line, self.table.moves[len(self._move_lines) :])
        text = game_format.game_text(self.table, self._move_lines, files.timestamp())
        self._path.parent.mkdir(parents=True, exist_ok=True)
        files.write_whole(self._path, text)
        self._on_disk = text
        if self.table.view().winners:
            self._games.finished_folder.mkdir(exist_ok=True)
            files.move(self._path, self._games.finished_folder / _new_name())

    def abandon(self) -> None:
        if self._on_disk is not None:
            self._own()
            self._path.unlink(missing_ok=True)

    def close(self) -> None:
        if self._lock:
            self._lock.release()
            self._lock = None
            # No name is used twice, so once the game has gone nobody can be waiting for this lock.
            with contextlib.suppress(OSError):
                if not self._path.exists():
                    files.lock_path(self._path).unlink()

    def _own(self) -> None:
        """Take the lock. If another copy took the game while we could not lock it, ours gets a file of its own."""
        if self._lock:
            return
        with contextlib.suppress(TimeoutError, Unreadable):
            self._lock = files.lock(self._path, patience=0)
            if self._on_disk is None or files.read_text(self._path) == self._on_disk:
                return
        self.close()
        self._path, self._on_disk = self._games.unfinished_folder / _new_name(), None
        self._lock = files.lock(self._path, patience=0)


def _new_name() -> str:
    """Names sort by time, so the latest game is found without opening any."""
    return f"{datetime.now(timezone.utc):%Y-%m-%d-%H%M%S-%f}-{os.urandom(2).hex()}.json"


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
    table = game_format.replayed(path, data)
    try:
        return SavedGame(path, table, datetime.fromisoformat(data["saved"]).astimezone())
    except (KeyError, TypeError, ValueError, OverflowError, OSError):
        raise Unreadable(path, "damaged") from None


def _modified(path: Path) -> int:
    try:
        return path.stat().st_mtime_ns
    except OSError:
        return 0
