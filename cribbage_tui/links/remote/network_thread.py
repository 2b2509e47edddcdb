"""The thread on which a link's connection runs, with its server if the table is hosted here.

Nothing that the player's own program does, such as a slow terminal or a menu left open, holds either of them up.
"""

from __future__ import annotations

import asyncio
import contextlib
import secrets
import sqlite3
import threading
from collections import deque
from collections.abc import Callable, Coroutine
from dataclasses import dataclass, replace
from pathlib import Path
from typing import TYPE_CHECKING, Any

from cribbage_tui.network.client.news import Failure, LinkEnded
from cribbage_tui.network.protocol import messages as m
from cribbage_tui.network.protocol.addresses import USUAL_PORT, Address, only_address

if TYPE_CHECKING:
    from cribbage_tui.network.client.connection import Connection, Received

MOST_UNREAD = 500
FOR_LEAVING = 1.0
FOR_STOPPING = 5.0


@dataclass(frozen=True)
class HomeServer:
    """Where a table that is hosted here is kept. Unless the player `insists` on the port, another will do."""

    database: Path
    port: int = USUAL_PORT
    insists: bool = False


class NetworkThread:
    """What comes is put in `inbox`, and `wake` is then called. Its public methods are for the main thread."""

    def __init__(self, where: Address | HomeServer, hello: m.Hello, at_home: bool, wake: Callable[[], None]) -> None:
        self.inbox: deque[Received | Exception] = deque()
        self.port = 0  # of the server here, once it listens
        self._where, self._hello, self._at_home, self._wake = where, hello, at_home, wake
        self._connection: Connection | None = None
        self._loop = asyncio.new_event_loop()
        self._loop.set_exception_handler(lambda _loop, _context: None)  # the default would print among the game's words
        self._leaving: asyncio.Future[bool] = self._loop.create_future()
        self._welcomed: asyncio.Future[str] = self._loop.create_future()
        self._thread = threading.Thread(target=self._run, name="network", daemon=True)
        self._thread.start()

    @property
    def address(self) -> Address | None:
        return self._connection.address if self._connection else None

    def send(self, message: m.InGame | m.Order) -> None:
        self._soon(lambda: self._connection.send(message) if self._connection else None)

    def stop(self, for_good: bool) -> None:
        """Tell the table, if that takes no more than a moment."""
        self._soon(lambda: self._leaving.set_result(for_good))
        self._thread.join(FOR_STOPPING)

    def _soon(self, call: Callable[[], object]) -> None:
        with contextlib.suppress(RuntimeError):  # the loop has closed
            self._loop.call_soon_threadsafe(call)

    def _run(self) -> None:
        try:
            self._loop.run_until_complete(self._main())
        except Exception as error:
            self.inbox.append(LinkEnded(error.why) if isinstance(error, Failure) else error)
            self._wake()
        finally:
            self._loop.close()

    async def _main(self) -> None:
        from cribbage_tui.network.client.connection import Connection  # here, so that no key waits for the libraries

        async with contextlib.AsyncExitStack() as stack:
            hello, where = self._hello, self._where
            if isinstance(where, HomeServer):
                password = secrets.token_hex(16)
                self.port = await _serve(stack, where, password)
                where = Address(only_address() or "127.0.0.1", self.port, secure=False)
                hello = replace(hello, new_table=hello.new_table and replace(hello.new_table, password=password))
                _start(stack, self._advertise())
            connection = self._connection = Connection(where, hello, self._tell, self._find_again)
            running = _start(stack, connection.run())
            await asyncio.wait((running, self._leaving), return_when=asyncio.FIRST_COMPLETED)
            if running.done():
                running.result()
            else:
                with contextlib.suppress(asyncio.TimeoutError):
                    await asyncio.wait_for(connection.leave(self._leaving.result()), FOR_LEAVING)

    async def _tell(self, received: Received) -> None:
        if isinstance(received, m.Welcome) and not self._welcomed.done():
            self._welcomed.set_result(received.table)
        if isinstance(received, m.Company):
            self._at_home = received.at_home
        self.inbox.append(received)
        self._wake()
        while len(self.inbox) > MOST_UNREAD:
            await asyncio.sleep(0.01)

    async def _advertise(self) -> None:
        table = await self._welcomed
        from cribbage_tui.network.client.finding import advertise

        await advertise(table, self._hello.names[0], self.port)

    async def _find_again(self, table: str) -> Address | None:
        if self.port or not self._at_home:
            return None
        from cribbage_tui.network.client.finding import find_again

        return await find_again(table)


def _start(stack: contextlib.AsyncExitStack, work: Coroutine[Any, Any, None]) -> asyncio.Task[None]:
    task = asyncio.create_task(work)

    async def end() -> None:
        task.cancel()
        await asyncio.wait((task,), timeout=FOR_LEAVING)

    stack.push_async_callback(end)
    return task


async def _serve(stack: contextlib.AsyncExitStack, server: HomeServer, password: str) -> int:
    from cribbage_tui.network.server.server import CannotListen, serving
    from cribbage_tui.network.server.store import NewerStore

    async def listen(port: int) -> int:
        host = only_address() or "0.0.0.0"
        return await stack.enter_async_context(serving(server.database, host, port, password, at_home=True))

    try:
        with contextlib.suppress(*(() if server.insists else (CannotListen,))):
            return await listen(server.port)
        return await listen(0)
    except CannotListen as error:
        raise Failure("port_in_use" if error.in_use else "cannot_listen") from None
    except NewerStore:
        raise Failure("update_game") from None
    except (sqlite3.Error, OSError):
        raise Failure("cannot_save") from None
