"""A server's tables, in SQLite. Every call runs on one thread of its own, so a slow disk never stops the event loop."""

import asyncio
import json
import sqlite3
import time
from collections import deque
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any, TypeVar

from cribbage_tui.engine.actions import Deal
from cribbage_tui.network.server import limits
from cribbage_tui.network.server.saved_state import TABLE_STATE
from cribbage_tui.network.server.seating import TableState
from cribbage_tui.network.server.shared_table import Changes
from cribbage_tui.table.codec.record import MOVE, OPENING
from cribbage_tui.table.referee.game import Game

T = TypeVar("T")

_Save = tuple[Changes, asyncio.Future[None]]  # the future is done when the changes are committed

VERSION = 1
_OPENING_NUMBER = 0  # a game's opening is saved among its moves, before the first
_SCHEMA = f"""
BEGIN;
CREATE TABLE IF NOT EXISTS tables (
    id TEXT PRIMARY KEY, code TEXT UNIQUE NOT NULL, opener TEXT NOT NULL, touched REAL NOT NULL, state TEXT NOT NULL
);
CREATE INDEX IF NOT EXISTS tables_by_opener ON tables (opener);
CREATE TABLE IF NOT EXISTS moves (
    id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE, game INTEGER NOT NULL, number INTEGER NOT NULL,
    move TEXT NOT NULL, PRIMARY KEY (id, game, number)
) WITHOUT ROWID;
PRAGMA user_version = {VERSION};
COMMIT;
"""


class NewerStore(Exception):
    """The database was written by a newer version, and is left as it is."""


class Store:
    """Saves and loads tables. Its methods raise sqlite3.Error or OSError."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._thread = ThreadPoolExecutor(1, "store")
        self._waiting: deque[_Save] = deque()
        self._database: sqlite3.Connection  # not set until it has been opened

    async def open(self) -> None:
        await self._run(self._open)

    async def close(self) -> None:
        if hasattr(self, "_database"):
            await self._run(self._database.close)
        self._thread.shutdown()

    async def save(self, changes: Changes) -> None:
        """Commit a table's changes. Saves that come while one is being written share the next commit."""
        done = asyncio.get_running_loop().create_future()
        self._waiting.append((changes, done))
        self._thread.submit(self._write_waiting)
        await done

    async def id_by_code(self, code: str) -> str | None:
        return await self._id_by("code", code)

    async def id_by_opener(self, token_hash: str) -> str | None:
        """The table that was opened with this token."""
        return await self._id_by("opener", token_hash)

    async def count(self) -> int:
        return int(await self._run(lambda: self._one("SELECT count(*) FROM tables")))

    async def load(self, table: str) -> tuple[TableState, dict[int, Game]] | None:
        """A table's state and its games by number, or None if there is no such table. ValueError if it is damaged."""
        return await self._run(lambda: self._load(table))

    async def expire(self, besides: set[str]) -> int:
        """Delete the tables at which nobody has come, gone or dealt for too long, and give their number."""
        return await self._run(lambda: self._expire(besides))

    async def _id_by(self, column: str, value: str) -> str | None:
        found: str | None = await self._run(lambda: self._one(f"SELECT id FROM tables WHERE {column} = ?", value))
        return found

    async def _run(self, call: Callable[[], T]) -> T:
        return await asyncio.get_running_loop().run_in_executor(self._thread, call)

    # The rest run on the store's own thread.

    def _open(self) -> None:
        self._path.parent.mkdir(parents=True, exist_ok=True)
        self._path.touch(mode=0o600)  # it holds every hand
        self._database = sqlite3.connect(self._path, timeout=1)
        if self._one("PRAGMA user_version") > VERSION:
            raise NewerStore
        for pragma in ("journal_mode = WAL", "synchronous = FULL", "foreign_keys = ON"):
            self._database.execute(f"PRAGMA {pragma}")
        self._database.executescript(_SCHEMA)

    def _write_waiting(self) -> None:
        """Commit all the saves that are waiting, and let the event loop know how that went."""
        batch = [self._waiting.popleft() for _ in range(len(self._waiting))]
        if not batch:  # an earlier call took them
            return
        failure = None
        try:
            self._write([changes for changes, _done in batch])
        except Exception as error:
            failure = error
        futures = [done for _changes, done in batch]
        futures[0].get_loop().call_soon_threadsafe(_finish, futures, failure)

    def _write(self, batch: list[Changes]) -> None:
        now = time.time()
        with self._database:
            for changes in batch:
                table = changes.state.table
                if changes.state_changed:
                    self._write_state(changes.state, now)
                elif any(isinstance(move.action, Deal) for _game, _number, move in changes.moves):
                    self._database.execute("UPDATE tables SET touched = ? WHERE id = ?", (now, table))

                rows = [(game, _OPENING_NUMBER, OPENING.write(opening)) for game, opening in changes.openings.items()]
                rows += [(game, number, MOVE.write(move)) for game, number, move in changes.moves]
                for game, number, written in rows:
                    row = (table, game, number, json.dumps(written))
                    self._database.execute("REPLACE INTO moves VALUES (?, ?, ?, ?)", row)

    def _write_state(self, state: TableState, now: float) -> None:
        """Write a table's own row, and delete the games that it no longer needs."""
        opener = ""  # it is written only with a new row, when the opener is the only member
        if state.members:
            opener = state.members[0].token_hash
        self._database.execute(
            "INSERT INTO tables VALUES (?, ?, ?, ?, ?)"
            " ON CONFLICT (id) DO UPDATE SET touched = excluded.touched, state = excluded.state",
            (state.table, state.code, opener, now, json.dumps(TABLE_STATE.write(state))),
        )

        first_game_kept = state.game - 1  # for anyone who was away when it ended
        if state.ended:
            first_game_kept = state.game + 1  # so none is
        self._database.execute("DELETE FROM moves WHERE id = ? AND game < ?", (state.table, first_game_kept))

    def _load(self, table: str) -> tuple[TableState, dict[int, Game]] | None:
        text = self._one("SELECT state FROM tables WHERE id = ?", table)
        if text is None:
            return None
        state = TABLE_STATE.read(json.loads(text))
        if state.ended:
            return state, {}
        games = self._replay_games(table)
        if state.game and state.game not in games:
            raise ValueError("the table's game is missing")
        return state, games

    def _replay_games(self, table: str) -> dict[int, Game]:
        games: dict[int, Game] = {}
        query = "SELECT game, number, move FROM moves WHERE id = ? ORDER BY game, number"
        for game, number, written in self._database.execute(query, (table,)).fetchall():
            if number == _OPENING_NUMBER:
                games[game] = Game(OPENING.read(json.loads(written)))
            elif game in games:
                games[game].make(MOVE.read(json.loads(written)))
        return games

    def _expire(self, besides: set[str]) -> int:
        oldest = time.time() - limits.IDLE_DAYS * 24 * 3600
        idle = self._database.execute("SELECT id FROM tables WHERE touched < ?", (oldest,)).fetchall()
        expired = [(table,) for (table,) in idle if table not in besides]
        with self._database:
            self._database.executemany("DELETE FROM tables WHERE id = ?", expired)
        return len(expired)

    def _one(self, query: str, *values: object) -> Any:
        """The first value of a query's first row, or None if it has no rows."""
        row = self._database.execute(query, values).fetchone()
        if row is None:
            return None
        return row[0]


def _finish(futures: list[asyncio.Future[None]], failure: Exception | None) -> None:
    """Wake those who wait for a commit. It runs on the event loop."""
    for done in futures:
        if done.cancelled():
            continue
        if failure:
            done.set_exception(failure)
        else:
            done.set_result(None)
