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
    places = [f"in {frame.name} at line {frame.lineno}" for frame in reversed(frames)]
    return ", ".join([type(error).__name__, *places])


class RunningTable:
    """Takes inputs one at a time. `on_idle` is called when nobody is at it and nothing is left to do."""

    def __init__(
        self, table: SharedTable, store: Store, bots: BotPool, now: Callable[[], float], on_idle: Callable[[], None]
    ) -> None:
        self.table = table
        self._store = store
        self._bots = bots
        self._now = now
        self._on_idle = on_idle
        self._name = table.state.table[:8]  # for the log
        self._inputs: deque[tuple[TableInput, asyncio.Future[None]]] = deque()
        self._working: asyncio.Task[None] | None = None
        self._thinking: set[asyncio.Task[None]] = set()
        self._alarm: asyncio.TimerHandle | None = None
        self._stopped = False

    def put(self, input: TableInput, first: bool = False) -> "asyncio.Future[None]":
        """Queue an input, and give a future that is done when it has been dealt with.

        A connection waits for that before it reads more.
        """
        done = asyncio.get_running_loop().create_future()
        if self._stopped:
            self._turn_away(input, done)
            return done
        if first:
            self._inputs.appendleft((input, done))
        else:
            self._inputs.append((input, done))
        if self._working is None:
            self._working = asyncio.create_task(self._work())
        return done

    def stop(self) -> None:
        """Drop all work and say goodbye. All that anyone has been told is saved, so those who rejoin lose nothing."""
        self._stopped = True
        for task in (self._working, self._alarm, *self._thinking):
            if task and task is not asyncio.current_task():
                task.cancel()
        while self._inputs:
            self._turn_away(*self._inputs.popleft())
        for peer in self._peers():
            peer.send(Goodbye("stopping"))

    async def _work(self) -> None:
        """Deal with inputs until none is left."""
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
        is_in_use = self.table.connections or self._thinking
        if not is_in_use:
            self._stop_and_unload()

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
            delay = output.wake_at - self._now()
            self._alarm = asyncio.get_running_loop().call_later(delay, self.put, Woken())

    async def _save(self, changes: Changes) -> None:
        """Save, however many tries it takes. The table is paused while they fail."""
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
            self.put(Slept(), first=True)  # so that the pause costs nobody their thinking time

    async def _think(self, job: BotJob) -> None:
        try:
            choice = await self._bots.choose(job)
            self.put(BotChose(job, choice))
        except Exception as error:
            self._fail(error)
        finally:
            self._thinking.discard(cast("asyncio.Task[None]", asyncio.current_task()))

    def _fail(self, error: Exception) -> None:
        """Log a fault of our own, and drop this table's connections. It is loaded afresh when they rejoin."""
        log.error("Table %s had a fault: %s", self._name, describe_fault(error))
        self._stop_and_unload()

    def _stop_and_unload(self) -> None:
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
