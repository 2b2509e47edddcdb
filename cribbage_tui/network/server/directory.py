"""A server's tables: finding the one that a hello asks for, opening one, and loading each only while it is used."""

import asyncio
import hmac
import secrets
import time

from cribbage_tui.network.protocol.addresses import random_digits
from cribbage_tui.network.protocol.messages import CODE_DIGITS, ROUTING_DIGITS, Hello, NewTable
from cribbage_tui.network.server import limits, seating
from cribbage_tui.network.server.bot_pool import BotPool
from cribbage_tui.network.server.running_table import RunningTable, log
from cribbage_tui.network.server.seating import TurnedAway
from cribbage_tui.network.server.shared_table import Changes, SharedTable
from cribbage_tui.network.server.store import Store
from cribbage_tui.table.referee.host import Slept


class TableDirectory:
    """All of a server's tables, of which those in use are loaded and running.

    `password` is needed to open a table. At home it is one that only the host's own program knows.
    """

    def __init__(self, store: Store, password: str, at_home: bool) -> None:
        self._store = store
        self._password = password
        self._at_home = at_home
        self._bots = BotPool(at_home)
        self._running: dict[str, RunningTable] = {}  # by id
        self._opening = asyncio.Lock()
        self._loading = asyncio.Lock()
        self._last_awake_at = time.monotonic()

    def now(self) -> float:
        """Give the time, and tell every table if the server has been asleep or frozen.

        It is called every second, so a long gap between calls can mean nothing else.
        """
        now = time.monotonic()
        has_slept = now - self._last_awake_at > limits.FOR_SLEEP
        self._last_awake_at = now
        if has_slept:
            for running in list(self._running.values()):
                running.put(Slept(), first=True)
        return now

    async def table_for(self, hello: Hello) -> RunningTable:
        """Find, open or load the table that a hello asks for.

        An idle table is unloaded at once, so use it before the next await.
        """
        table_id = await self._id_for(hello)
        if not table_id:
            raise TurnedAway("wrong_code")
        if table_id not in self._running:
            async with self._loading:  # or two hellos would each load it, and the later one from an older save
                if table_id not in self._running:
                    await self._load(table_id)
        return self._running[table_id]

    async def expire(self) -> None:
        """Delete a server's tables that have been idle for too long."""
        if self._at_home:
            return
        deleted = await self._store.expire(besides=set(self._running))
        if deleted:
            log.info("Idle tables deleted: %d.", deleted)

    def stop(self) -> None:
        for running in self._running.values():
            running.stop()
        self._bots.close()

    async def _id_for(self, hello: Hello) -> str | None:
        if hello.table:
            return hello.table
        if hello.new_table:
            async with self._opening:  # or two could take one code, or the last room for a table
                return await self._open(hello, hello.new_table)
        return await self._store.id_by_code(hello.code)

    async def _open(self, hello: Hello, new_table: NewTable) -> str:
        """Save a new table, and give its id."""
        self._check_password(new_table.password)
        already_opened = await self._store.id_by_opener(seating.hashed(hello.token))
        if already_opened:  # the hello has been sent again, as its welcome was lost
            return already_opened
        if await self._store.count() >= limits.TABLES:
            raise TurnedAway("server_full")

        code = await self._unused_code(start=hello.code[:ROUTING_DIGITS])
        state = seating.opened(secrets.token_hex(16), code, hello.token, new_table)
        await self._store.save(Changes(state, state_changed=True))
        log.info("Table %s is opened, for %d players.", state.table[:8], len(state.seats))
        return state.table

    def _check_password(self, password: str) -> None:
        given = password.encode(errors="replace")
        wanted = self._password.encode(errors="replace")
        if hmac.compare_digest(given, wanted):
            return
        if self._at_home:
            raise TurnedAway("not_a_server")
        raise TurnedAway("wrong_password")

    async def _unused_code(self, start: str) -> str:
        while True:
            code = start + random_digits(CODE_DIGITS - len(start))
            if not await self._store.id_by_code(code):
                return code

    async def _load(self, table_id: str) -> None:
        """Set a saved table running, until it is idle."""
        saved = await self._store.load(table_id)
        if saved is None:
            raise TurnedAway("not_here" if self._at_home else "ended")
        state, games = saved
        table = SharedTable(state, games, self._at_home)

        def unload() -> None:
            del self._running[state.table]

        self._running[state.table] = RunningTable(table, self._store, self._bots, self.now, on_idle=unload)
