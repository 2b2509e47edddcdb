"""A server's tables: finding the one that a hello asks for, opening one, and loading each only while it is used."""

import asyncio
import hmac
import secrets
import time

from cribbage_tui.network.protocol.addresses import random_digits
from cribbage_tui.network.protocol.messages import CODE_DIGITS, ROUTING_DIGITS, Hello
from cribbage_tui.network.server import limits, seating
from cribbage_tui.network.server.bot_pool import BotPool
from cribbage_tui.network.server.running_table import RunningTable, log
from cribbage_tui.network.server.seating import TurnedAway
from cribbage_tui.network.server.shared_table import Changes, SharedTable
from cribbage_tui.network.server.store import Store
from cribbage_tui.table.referee.host import Slept


class TableDirectory:
    """At home, `password` is one that only the host's own program knows."""

    def __init__(self, store: Store, password: str, at_home: bool) -> None:
        self._store, self._password, self._at_home = store, password, at_home
        self._bots = BotPool(at_home)
        self._running: dict[str, RunningTable] = {}
        self._opening, self._loading = asyncio.Lock(), asyncio.Lock()
        self._ran_at = time.monotonic()

    def now(self) -> float:
        """The time. It is asked for every second, so a long gap means that the server was asleep or frozen."""
        now, before = time.monotonic(), self._ran_at
        self._ran_at = now
        if now - before > limits.FOR_SLEEP:
            for running in list(self._running.values()):
                running.put(Slept(), first=True)
        return now

    async def table_for(self, hello: Hello) -> RunningTable:
        """Give it its input before anything else is awaited, or it may have been put away again."""
        if hello.table:
            table: str | None = hello.table
        elif hello.new_table:
            async with self._opening:
                table = await self._open(hello)
        else:
            table = await self._store.id_by_code(hello.code)
        if not table:
            raise TurnedAway("wrong_code")
        if table not in self._running:
            async with self._loading:  # or two hellos would each load it, and the later one from an older save
                if table not in self._running:
                    if not (saved := await self._store.load(table)):
                        raise TurnedAway("not_here" if self._at_home else "ended")
                    self._run(SharedTable(*saved, self._at_home))
        return self._running[table]

    async def expire(self) -> None:
        if not self._at_home and (expired := await self._store.expire(besides=set(self._running))):
            log.info("Idle tables deleted: %d.", expired)

    def stop(self) -> None:
        for running in self._running.values():
            running.stop()
        self._bots.close()

    async def _open(self, hello: Hello) -> str:
        assert hello.new_table
        given, wanted = (each.encode(errors="replace") for each in (hello.new_table.password, self._password))
        if not hmac.compare_digest(given, wanted):
            raise TurnedAway("not_a_server" if self._at_home else "wrong_password")
        if table := await self._store.id_by_opener(seating.hashed(hello.token)):
            return table
        if await self._store.count() >= limits.TABLES:
            raise TurnedAway("server_full")
        while await self._store.id_by_code(code := _new_code(hello.code[:ROUTING_DIGITS])):
            pass
        state = seating.opened(secrets.token_hex(16), code, hello.token, hello.new_table)
        await self._store.save(Changes(state, state_changed=True))
        log.info("Table %s is opened, for %d players.", state.table[:8], len(state.seats))
        return state.table

    def _run(self, table: SharedTable) -> None:
        def put_away() -> None:
            del self._running[table.state.table]

        self._running[table.state.table] = RunningTable(table, self._store, self._bots, self.now, put_away)


def _new_code(start: str) -> str:
    return start + random_digits(CODE_DIGITS - len(start))
