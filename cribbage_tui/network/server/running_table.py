"""Runs one shared table on the event loop: apply an input, commit it, and only then tell anyone."""

import asyncio
import logging
import sqlite3
import traceback
from collections import deque
from collections.abc import Callable
from typing import cast

from cribbage_tui.network.protocol.messages import Goodbye, Paused
from cribbage_tui.network.server import limits
from cribbage_tui.network.server.bot_pool import BotPool
from cribbage_tui.network.server.peer import Peer
from cribbage_tui.network.server.shared_table import Came, Changes, SharedTable, TableInput, TableOutput
from cribbage_tui.network.server.store import Store
from cribbage_tui.table.referee.host import BotChose, BotJob, Slept, Woken

log = logging.getLogger("cribbage.server")
log.addHandler(logging.NullHandler())  # at home there is no log, and nothing may be printed


def describe_fault(error: BaseException) -> str:
    """An error for the log. Its own words are left out, as they may name cards."""
    frames = traceback.extract_tb(error.__traceback__)[-3:]
    return type(error).__name__ + "".join(f", in {frame.name} at line {frame.lineno}" for frame in reversed(frames))


class RunningTable:
    """Takes inputs one at a time. `on_idle` is called when nobody is at it and nothing is left to do."""

    def __init__(
        self, table: SharedTable, store: Store, bots: BotPool, now: Callable[[], float], on_idle: Callable[[], None]
    ) -> None:
        self.table, self._store, self._bots, self._now, self._on_idle = table, store, bots, now, on_idle
        self._name = table.state.table[:8]
        self._inputs: deque[tuple[TableInput, asyncio.Future[None]]] = deque()
        self._working: asyncio.Task[None] | None = None
        self._thinking: set[asyncio.Task[None]] = set()
        self._alarm: asyncio.TimerHandle | None = None
        self._stopped = False

    def put(self, input: TableInput, first: bool = False) -> "asyncio.Future[None]":
        """The future is done when the input has been dealt with. A connection waits for that before it reads more."""
        done = asyncio.get_running_loop().create_future()
        if self._stopped:
            self._turn_away(input, done)
        else:
            self._inputs.insert(0 if first else len(self._inputs), (input, done))
            self._working = self._working or asyncio.create_task(self._work())
        return done

    def stop(self) -> None:
        """All that anyone has been told is saved, so those who rejoin lose nothing."""
        self._stopped = True
        for task in (self._working, self._alarm, *self._thinking):
            if task and task is not asyncio.current_task():
                task.cancel()
        while self._inputs:
            self._turn_away(*self._inputs.popleft())
        for peer in self._peers():
            peer.send(Goodbye("stopping"))

    async def _work(self) -> None:
        try:
            while self._inputs:
                now = self._now()  # which may first put `Slept` in front
                input, done = self._inputs.popleft()
                try:
                    await self._carry_out(self.table.handle(input, now))
                finally:
                    if not done.done():
                        done.set_result(None)
        except Exception as error:
            self._fail(error)
        self._working = None
        if not (self.table.connections or self._thinking or self._stopped):
            self.stop()
            self._on_idle()

    async def _carry_out(self, output: TableOutput) -> None:
        if output.save:
            await self._save(output.save)
        for peer in {peer for peer, _message in output.messages}:
            cast(Peer, peer).cut_off_if_behind()
        for peer, message in output.messages:
            cast(Peer, peer).send(message)
        for job in output.jobs:
            if job.is_quick:
                self.put(BotChose(job, job.run()))
            else:
                self._thinking.add(asyncio.create_task(self._think(job)))
        if self._alarm:
            self._alarm.cancel()
            self._alarm = None
        if output.wake_at is not None:
            self._alarm = asyncio.get_running_loop().call_later(output.wake_at - self._now(), self.put, Woken())

    async def _save(self, changes: Changes) -> None:
        paused = False
        while True:
            try:
                await self._store.save(changes)
                break
            except (sqlite3.Error, OSError) as error:
                if not paused:
                    log.error("Table %s is paused, as it cannot be saved: %s", self._name, error)
                    self._tell_all(Paused(True))
                paused = True
                await asyncio.sleep(limits.BETWEEN_SAVES)
        if paused:
            log.info("Table %s is saved again.", self._name)
            self._tell_all(Paused(False))
            self.put(Slept(), first=True)

    async def _think(self, job: BotJob) -> None:
        try:
            self.put(BotChose(job, await self._bots.choose(job)))
        except Exception as error:
            self._fail(error)
        finally:
            self._thinking.discard(cast("asyncio.Task[None]", asyncio.current_task()))

    def _fail(self, error: Exception) -> None:
        """A fault of our own costs this table its connections. It is loaded afresh when they rejoin."""
        log.error("Table %s had a fault: %s", self._name, describe_fault(error))
        if not self._stopped:
            self.stop()
            self._on_idle()

    def _tell_all(self, message: Paused) -> None:
        for peer in self._peers():
            peer.send(message)

    def _peers(self) -> list[Peer]:
        return cast(list[Peer], list(self.table.connections))

    @staticmethod
    def _turn_away(input: TableInput, done: "asyncio.Future[None]") -> None:
        if isinstance(input, Came):
            cast(Peer, input.connection).send(Goodbye("stopping"))
        if not done.done():
            done.set_result(None)
