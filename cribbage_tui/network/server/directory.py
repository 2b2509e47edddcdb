"""A server's tables: finding the one that a hello asks for, opening one, and loading each only while it is used."""

import asyncio
import hmac
import secrets
import time

from cribbage_tui.network.protocol.addresses import random_digits
from cribbage_tui.network.protocol.messages import CODE_DIGITS, ROUTING_DIGITS, Hello, NewTable
from cribbage_tui.network.server import limits, seating
from cribbage_tui.network.server.bot_pool import BotPool
from cribbage_tui.network.server.catching_up import Pace
from cribbage_tui.network.server.log import ReportFault, log
from cribbage_tui.network.server.running_table import RunningTable
from cribbage_tui.network.server.seating import TurnedAway
from cribbage_tui.network.server.series import Changes
from cribbage_tui.network.server.shared_table import SharedTable
from cribbage_tui.network.server.store import PASSING_TROUBLE, Store
from cribbage_tui.table.referee.host import Slept


class TableDirectory:
    """All of a server's tables, of which those in use are loaded and running.

    `password` is needed to open a table. At home it is one that only the host's own program knows.
    """

    def __init__(self, store: Store, password: str, at_home: bool, report_fault: ReportFault) -> None:
        self._store = store
        self._password = password
        self._at_home = at_home
        self._report_fault = report_fault
        self._has_stopped = False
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

    def is_password(self, given: str) -> bool:
        return hmac.compare_digest(given.encode(errors="replace"), self._password.encode(errors="replace"))

    async def id_by_code(self, code: str) -> str | None:
        return await self._store.id_by_code(code)

    async def open(self, hello: Hello, new_table: NewTable) -> str:
        """Save a new table, and give its id."""
        async with self._opening:  # or two could take one code, or the last room for a table
            already_opened = await self._store.id_by_opener(seating.hashed(hello.token))
            if already_opened:  # the hello has been sent again, as its welcome was lost
                return already_opened
            if await self._store.count() >= limits.TABLES:
                raise TurnedAway("server_full")
            code = await self._unused_code(start=hello.code[:ROUTING_DIGITS])
            state = seating.opened(secrets.token_hex(16), code, hello.token, new_table, bool(hello.additions))
            await self._store.save(Changes(state, state_changed=True))
        log.info("Table %s is opened, for %d players.", state.table[:8], len(state.seats))
        return state.table

    async def running(self, table_id: str, pace: Pace) -> RunningTable:
        """Find a table among those that are running, or load it.

        An idle table is unloaded at once, so use it before the next await.
        """
        if table_id not in self._running:
            await pace.wait()  # before the lock, which others need
            # One at a time: or two hellos would each load a table, and after a restart every load would end late.
            async with self._loading:
                if table_id not in self._running:
                    await self._load(table_id, pace)
        return self._running[table_id]

    async def expire(self) -> None:
        """Delete a server's tables that have been idle for too long."""
        if self._at_home:
            return
        deleted = await self._store.expire(in_use=set(self._running))
        if deleted:
            log.info("Idle tables deleted: %d.", deleted)

    def stop(self) -> None:
        self._has_stopped = True
        for running in self._running.values():
            running.stop()
        self._bots.close()

    async def _unused_code(self, start: str) -> str:
        while True:
            code = start + random_digits(CODE_DIGITS - len(start))
            if not await self._store.id_by_code(code):
                return code

    async def _load(self, table_id: str, pace: Pace) -> None:
        """Set a saved table running, until it is idle."""
        try:
            saved = await self._store.load(table_id, after_step=pace.note_step)
        except PASSING_TROUBLE:
            raise
        except Exception as damage:
            self._report_fault(f"The loading of table {table_id[:8]}", damage)
            raise TurnedAway("table_fault") from None
        if saved is None:
            raise TurnedAway("not_here" if self._at_home else "unknown_table")
        if self._has_stopped:
            raise TurnedAway("stopping")

        def unload() -> None:
            del self._running[table_id]

        table = SharedTable(*saved, self._at_home)
        self._running[table_id] = RunningTable(table, self._store, self._bots, self.now, unload, self._report_fault)
