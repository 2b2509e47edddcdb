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
from cribbage_tui.network.protocol import wire
from cribbage_tui.network.protocol.messages import Chat
from cribbage_tui.network.server import limits
from cribbage_tui.network.server.seating import Member, TableState
from cribbage_tui.network.server.shared_table import Changes
from cribbage_tui.table.codec.forms import fields, several
from cribbage_tui.table.codec.record import MOVE, OPENING
from cribbage_tui.table.codec.values import MATCH_KEYS, NUMBER, RULES, SEATS, SWITCH, TEXT, TOKEN
from cribbage_tui.table.referee.game import Game

T = TypeVar("T")

_Save = tuple[Changes, asyncio.Future[None]]

VERSION = 1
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
"""  # a game's move 0 is its opening
_MEMBER = fields(
    Member,
    number=NUMBER,
    token_hash=TEXT,
    names=several(wire.NAME),
    seats=SEATS,
    chats_sent=NUMBER,
    came_at_chat=NUMBER,
    came_at_game=NUMBER,
    came_at_move=NUMBER,
)
_CHAT = several(fields(Chat, **wire.CHAT_KEYS))
_STATE = fields(
    TableState,
    table=TOKEN,
    code=wire.CODE,
    rules=RULES,
    hints=SWITCH,
    seats=several(wire.SEAT_AT_TABLE),
    members=several(_MEMBER),
    master=NUMBER,
    numbered=NUMBER,
    admits=wire.ADMITS,
    game=NUMBER,
    ended=SWITCH,
    chat=_CHAT,
    held_chat=_CHAT,
    **MATCH_KEYS,
)


class NewerStore(Exception):
    """The database was written by a newer version, and is left as it is."""


class Store:
    """Its methods raise sqlite3.Error or OSError. Saves that come while one is being written share the next commit."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._thread = ThreadPoolExecutor(1, "store")
        self._waiting: deque[_Save] = deque()
        self._database: sqlite3.Connection

    async def open(self) -> None:
        await self._run(self._open)

    async def close(self) -> None:
        if hasattr(self, "_database"):
            await self._run(self._database.close)
        self._thread.shutdown()

    async def save(self, changes: Changes) -> None:
        done = asyncio.get_running_loop().create_future()
        self._waiting.append((changes, done))
        self._thread.submit(self._write_waiting)
        await done

    async def id_by_code(self, code: str) -> str | None:
        return await self._id_by("code", code)

    async def id_by_opener(self, token_hash: str) -> str | None:
        return await self._id_by("opener", token_hash)

    async def count(self) -> int:
        return int(await self._run(lambda: self._one("SELECT count(*) FROM tables")))

    async def load(self, table: str) -> tuple[TableState, dict[int, Game]] | None:
        """ValueError if what is saved is damaged."""
        return await self._run(lambda: self._load(table))

    async def expire(self, besides: set[str]) -> int:
        """Delete the tables at which nobody has come, gone or dealt for too long, and give their number."""

        def expire() -> int:
            oldest = time.time() - limits.IDLE_DAYS * 24 * 3600
            idle = self._database.execute("SELECT id FROM tables WHERE touched < ?", (oldest,)).fetchall()
            with self._database:
                gone = [row for row in idle if row[0] not in besides]
                self._database.executemany("DELETE FROM tables WHERE id = ?", gone)
            return len(gone)

        return await self._run(expire)

    async def _id_by(self, column: str, value: str) -> str | None:
        found: str | None = await self._run(lambda: self._one(f"SELECT id FROM tables WHERE {column} = ?", value))
        return found

    def _write_waiting(self) -> None:
        if batch := [self._waiting.popleft() for _ in range(len(self._waiting))]:
            failure = None
            try:
                self._write([changes for changes, _done in batch])
            except Exception as error:
                failure = error
            batch[0][1].get_loop().call_soon_threadsafe(_finish, batch, failure)

    def _open(self) -> None:
        self._path.parent.mkdir(parents=True, exist_ok=True)
        self._path.touch(mode=0o600)  # it holds every hand
        self._database = sqlite3.connect(self._path, timeout=1)
        if self._one("PRAGMA user_version") > VERSION:
            raise NewerStore
        for pragma in ("journal_mode = WAL", "synchronous = FULL", "foreign_keys = ON"):
            self._database.execute(f"PRAGMA {pragma}")
        self._database.executescript(_SCHEMA)

    def _write(self, batch: list[Changes]) -> None:
        run, now = self._database.execute, time.time()
        with self._database:
            for changes in batch:
                state = changes.state
                if changes.state_changed:
                    opener = state.members[0].token_hash if state.members else ""
                    run(
                        "INSERT INTO tables VALUES (?, ?, ?, ?, ?)"
                        " ON CONFLICT (id) DO UPDATE SET touched = excluded.touched, state = excluded.state",
                        (state.table, state.code, opener, now, json.dumps(_STATE.write(state))),
                    )
                    kept_from = state.game + 1 if state.ended else state.game - 1
                    run("DELETE FROM moves WHERE id = ? AND game < ?", (state.table, kept_from))
                elif any(isinstance(move.action, Deal) for _game, _number, move in changes.moves):
                    run("UPDATE tables SET touched = ? WHERE id = ?", (now, state.table))
                rows = [(game, 0, OPENING.write(opening)) for game, opening in changes.openings.items()]
                rows += ((game, number, MOVE.write(move)) for game, number, move in changes.moves)
                for game, number, written in rows:
                    run("REPLACE INTO moves VALUES (?, ?, ?, ?)", (state.table, game, number, json.dumps(written)))

    def _load(self, table: str) -> tuple[TableState, dict[int, Game]] | None:
        if (text := self._one("SELECT state FROM tables WHERE id = ?", table)) is None:
            return None
        state, games = _STATE.read(json.loads(text)), dict[int, Game]()
        query = "SELECT game, number, move FROM moves WHERE id = ? ORDER BY game, number"
        for game, number, written in () if state.ended else self._database.execute(query, (table,)).fetchall():
            if not number:
                games[game] = Game(OPENING.read(json.loads(written)))
            elif game in games:
                games[game].make(MOVE.read(json.loads(written)))
        if state.game and not state.ended and state.game not in games:
            raise ValueError("the table's game is missing")
        return state, games

    def _one(self, query: str, *values: object) -> Any:
        row = self._database.execute(query, values).fetchone()
        return row[0] if row else None

    async def _run(self, call: Callable[[], T]) -> T:
        return await asyncio.get_running_loop().run_in_executor(self._thread, call)


def _finish(batch: list[_Save], failure: Exception | None) -> None:
    for done in (done for _changes, done in batch if not done.cancelled()):
        if failure:
            done.set_exception(failure)
        else:
            done.set_result(None)
