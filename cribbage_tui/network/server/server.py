"""Listening for connections, and passing what each sends to its table. Whatever one sends costs only itself."""

import asyncio
import contextlib
import errno
import sqlite3
import time
from collections import Counter
from collections.abc import AsyncIterator
from pathlib import Path

from websockets.asyncio.server import ServerConnection, serve
from websockets.exceptions import ConnectionClosed

from cribbage_tui.network.protocol import wire
from cribbage_tui.network.protocol.addresses import is_nearby
from cribbage_tui.network.protocol.messages import Goodbye, Hello
from cribbage_tui.network.protocol.sockets import SILENT, SOCKET_OPTIONS
from cribbage_tui.network.server import limits
from cribbage_tui.network.server.directory import TableDirectory
from cribbage_tui.network.server.peer import Peer, Socket
from cribbage_tui.network.server.running_table import RunningTable, describe_fault, log
from cribbage_tui.network.server.seating import TurnedAway
from cribbage_tui.network.server.shared_table import Came, Sent, Went
from cribbage_tui.network.server.store import Store
from cribbage_tui.table.codec.forms import Malformed
from cribbage_tui.table.codec.values import UnknownOption

TIDYING = 600  # seconds between looks for idle tables


class CannotListen(Exception):
    """The address or the port cannot be had."""

    def __init__(self, error: Exception) -> None:
        super().__init__(error)
        self.in_use = getattr(error, "errno", None) in (errno.EADDRINUSE, 10048)  # the second is Windows'


@contextlib.asynccontextmanager
async def serving(database: Path, host: str, port: int, password: str, at_home: bool) -> AsyncIterator[int]:
    """Run a server, and give its port. On leaving, everyone is told that it is stopping."""
    store = Store(database)
    try:
        await store.open()
        server = _Server(TableDirectory(store, password, at_home), at_home)
        options = {**SOCKET_OPTIONS, "max_size": wire.LARGEST_TO_SERVER, "open_timeout": limits.FOR_HELLO}
        options |= {"ping_interval": None, "create_connection": Socket}
        try:  # with no origin allowed, no web page can make a browser connect
            listener = await serve(
                server.handle, host, port, origins=[None], server_header=None, logger=SILENT, backlog=1024, **options
            )
        except (OSError, UnicodeError) as error:
            raise CannotListen(error) from None
        tidying = asyncio.create_task(server.keep_tidy())
        try:
            yield next(iter(listener.sockets)).getsockname()[1]
        finally:
            tidying.cancel()
            server.tables.stop()
            listener.close()
            with contextlib.suppress(asyncio.TimeoutError):
                await asyncio.wait_for(listener.wait_closed(), 2)
    finally:
        await store.close()


class _Server:
    """Counts what each address does, until its hello has been welcomed."""

    def __init__(self, tables: TableDirectory, at_home: bool) -> None:
        self.tables, self._at_home = tables, at_home
        self._hellos = limits.AddressAllowances(limits.HELLOS)
        self._guesses = limits.AddressAllowances(limits.GUESSES)
        self._unadmitted: Counter[str] = Counter()
        self._sockets: set[Socket] = set()

    async def handle(self, socket: ServerConnection) -> None:
        peer = Peer(socket)
        assert isinstance(socket, Socket)
        self._sockets.add(socket)
        try:
            await self._follow(socket, peer, await self._admit(socket, peer))
        except TurnedAway as turned:
            peer.send(Goodbye(turned.why))
        except wire.OtherVersion as other:
            peer.send(Goodbye("update_server" if other.newer else "update_game"))
        except UnknownOption:
            peer.send(Goodbye("update_server"))
        except Malformed:
            peer.send(Goodbye("bad_message"))
        except (ConnectionClosed, asyncio.TimeoutError):
            pass
        except Exception as error:
            log.error("A connection had a fault: %s", describe_fault(error))
            peer.send(Goodbye("server_full"))
        finally:
            self._sockets.discard(socket)
        await peer.closed()

    async def keep_tidy(self) -> None:
        while True:
            with contextlib.suppress(sqlite3.Error, OSError):
                await self.tables.expire()
            for _second in range(TIDYING):
                await asyncio.sleep(1)
                self.tables.now()
                for socket in self._sockets:
                    socket.pass_second()
            for allowances in (self._hellos, self._guesses):
                allowances.forget_refilled(time.monotonic())
            self._unadmitted = +self._unadmitted

    async def _admit(self, socket: ServerConnection, peer: Peer) -> RunningTable:
        assert socket.request
        if self._at_home and not is_nearby(socket.remote_address[0]):
            raise TurnedAway("closed")
        forwarded = [] if self._at_home else socket.request.headers.get_all("X-Forwarded-For")
        address = limits.counted_address(socket.remote_address[0], forwarded)
        if len(self._sockets) > limits.CONNECTIONS or self._unadmitted[address] >= limits.UNADMITTED:
            raise TurnedAway("server_full")
        self._unadmitted[address] += 1
        try:
            await _wait_for_allowance(self._hellos.of(address))
            hello = wire.read_to_server(await asyncio.wait_for(socket.recv(), limits.FOR_HELLO))
            if not isinstance(hello, Hello):
                raise Malformed("expected a hello")
            table = await self._table_for(hello, address)
            await table.put(Came(peer, hello))
            return table
        finally:
            self._unadmitted[address] -= 1

    async def _table_for(self, hello: Hello, address: str) -> RunningTable:
        """A table's id cannot be guessed, so one who rejoins is never locked out by a neighbour's wrong codes."""
        guesses = self._guesses.of(address)
        if not hello.table and guesses.wait(time.monotonic()):
            raise TurnedAway("too_many_tries")
        try:
            return await self.tables.table_for(hello)
        except TurnedAway as turned:
            if turned.why in ("wrong_code", "wrong_password", "not_a_server"):
                guesses.use(time.monotonic())
                log.info("A wrong code or password came from %s.", address)
            raise

    async def _follow(self, socket: ServerConnection, peer: Peer, table: RunningTable) -> None:
        allowance = limits.Allowance(limits.MESSAGES)
        try:
            while True:
                message = wire.read_to_server(await socket.recv())
                if isinstance(message, Hello):
                    raise Malformed("a second hello")
                await _wait_for_allowance(allowance)
                await table.put(Sent(peer, message))
        finally:
            table.put(Went(peer))


async def _wait_for_allowance(allowance: limits.Allowance) -> None:
    now = time.monotonic()
    wait = allowance.wait(now)
    allowance.use(now)
    if wait:
        await asyncio.sleep(wait)
