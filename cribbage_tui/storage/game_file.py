"""The file of a game that is being played."""

import contextlib
import os
from pathlib import Path
from typing import TYPE_CHECKING

from cribbage_tui.storage import files, game_format
from cribbage_tui.storage.faults import Unreadable
from cribbage_tui.storage.games import Games, new_name
from cribbage_tui.table.link import Bookmark
from cribbage_tui.table.match import Match
from cribbage_tui.table.record import Record

if TYPE_CHECKING:
    from filelock import BaseFileLock


def file_finished_game(games: Games, record: Record, mine: tuple[int, ...], mark: str) -> None:
    """Put a game that another computer refereed among the finished ones. OSError if it cannot.

    Its name ends with `mark`, and nothing is written if one with that mark is there already.
    """
    if any(games.finished_folder.glob(f"*-{mark}.json")):
        return
    move_lines = [game_format.move_line(move) for move in record.moves]
    text = game_format.game_text(record, move_lines, mine, Bookmark(len(record.moves)), files.timestamp())
    games.finished_folder.mkdir(parents=True, exist_ok=True)
    files.write_whole(games.finished_folder / new_name(f"-{mark}.json"), text)


class GameFile:
    """Keeps one game on disk, and keeps other copies of the program away from it.

    Set `record` and `bookmark`, then call `save`. A game moves to the finished folder only once its end has been told,
    so that a player who left before hearing it can resume and hear it.

    A match keeps one file throughout. While it goes on, a game that ends is copied to the finished folder, and stays in
    the file until the next takes its place. The file names the copy before that is made, so no kill can make two.
    """

    def __init__(self, games: Games, record: Record, mine: tuple[int, ...]) -> None:
        self._stored_as = ""
        self._copies: dict[str, str] = {}  # the texts that are yet to be written, by name
        self.record, self.mine, self.bookmark = record, mine, Bookmark()
        self.path = games.unfinished_folder / new_name()
        self._games = games
        self._lock: BaseFileLock | None = None
        self._on_disk: str | None = None
        self._move_lines: list[str] = []
        self._take_backs = record.take_backs  # when those lines were made
        self._finished = self._closed = False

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
            game = game_format.replayed(path, files.parse_object(path, text))
        except Unreadable:
            if held:
                held.release()
            raise
        resumed = cls(games, game.table.record(), game.mine)
        resumed.bookmark, resumed.path, resumed._lock, resumed._on_disk = game.bookmark, path, held, text
        resumed._stored_as = game.stored_as
        return resumed

    def save(self) -> None:
        """OSError if it cannot; the last good save is then intact. It may be tried again after `close`."""
        if self._finished:
            return
        try:
            self._write()
        finally:
            if self._closed:
                self._unlock()

    @property
    def match_goes_on(self) -> bool:
        opening = self.record.opening
        return Match.so_far(opening.setup, opening.earlier, self.record.result).goes_on

    def go_on_to(self, record: Record) -> None:
        """Take the next game of the match. The one before is not overwritten until its copy has been made."""
        self._keep_copy()
        self.record, self.bookmark = record, Bookmark(hot_seat=self.bookmark.hot_seat)
        self._move_lines, self._stored_as = [], ""

    def abandon(self) -> None:
        """Delete the file. A game of a match that has ended is kept, even if it could not be saved until now."""
        if self._has_ended and self.match_goes_on:
            self._stored_as = self._stored_as or new_name()
            self._keep_copy()
        self._write_copies()
        if self._on_disk is not None:
            self._own()
            self.path.unlink(missing_ok=True)
            self._games.forget_played(self.path)

    def reopen(self) -> None:
        self._closed = False

    def close(self) -> None:
        self._closed = True
        self._unlock()

    @property
    def _has_ended(self) -> bool:
        """Whether the game's end has been told."""
        return bool(self.record.result) and self.bookmark.told == len(self.record.moves)

    def _write(self) -> None:
        self._own()
        self._write_copies()
        has_ended = self._has_ended
        if has_ended and self.match_goes_on:
            self._stored_as = self._stored_as or new_name()
        text = self._text(self._stored_as)
        self.path.parent.mkdir(parents=True, exist_ok=True)
        files.write_whole(self.path, text)
        self._on_disk = text
        self._games.note_played(self.path)
        if has_ended and self.match_goes_on:
            self._keep_copy()
            self._write_copies()
        elif has_ended:
            self._games.finished_folder.mkdir(exist_ok=True)
            files.move(self.path, self._games.finished_folder / new_name())
            self._games.forget_played(self.path)
            self._finished = True

    def _text(self, stored_as: str = "") -> str:
        record = self.record
        if record.take_backs != self._take_backs:
            self._move_lines, self._take_backs = [], record.take_backs
        self._move_lines += map(game_format.move_line, record.moves[len(self._move_lines) :])
        return game_format.game_text(record, self._move_lines, self.mine, self.bookmark, files.timestamp(), stored_as)

    def _keep_copy(self) -> None:
        name = self._stored_as or new_name()
        if not os.path.exists(self._games.finished_folder / name):
            self._copies[name] = self._text()

    def _write_copies(self) -> None:
        for name, text in list(self._copies.items()):
            self._games.finished_folder.mkdir(parents=True, exist_ok=True)
            files.write_whole(self._games.finished_folder / name, text)
            del self._copies[name]

    def _unlock(self) -> None:
        if self._lock:
            self._lock.release()
            self._lock = None
            # No name is used twice, so once the game has gone nobody can be waiting for this lock.
            with contextlib.suppress(OSError):
                if not self.path.exists():
                    files.lock_path(self.path).unlink()

    def _own(self) -> None:
        """Take the lock. If another copy took the game while we could not lock it, ours gets a file of its own."""
        if self._lock:
            return
        with contextlib.suppress(TimeoutError, Unreadable):
            self._lock = files.lock(self.path, patience=0)
            if self._on_disk is None or files.read_text(self.path) == self._on_disk:
                return
        self._unlock()
        self.path, self._on_disk = self._games.unfinished_folder / new_name(), None
        self._lock = files.lock(self.path, patience=0)
