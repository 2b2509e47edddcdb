"""Listening for connections, and passing what each sends to its table. Whatever one sends costs only itself."""

import asyncio
import contextlib
import errno
import sqlite3
import time
from collections import Counter
from collections.abc import AsyncIterator
from pathlib import Path
from typing import Any

from websockets.asyncio.server import Server, ServerConnection, serve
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
_WSAEADDRINUSE = 10048  # Windows' own number for an address in use


class CannotListen(Exception):
    """The address or the port cannot be had."""

    def __init__(self, error: Exception) -> None:
        super().__init__(error)
        self.in_use = getattr(error, "errno", None) in (errno.EADDRINUSE, _WSAEADDRINUSE)


@contextlib.asynccontextmanager
async def serving(database: Path, host: str, port: int, password: str, at_home: bool) -> AsyncIterator[int]:
    """Run a server, and give its port. On leaving, everyone is told that it is stopping."""
    store = Store(database)
    try:
        await store.open()
        server = _Server(TableDirectory(store, password, at_home), at_home)
        listener = await _listen(server, host, port)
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


async def _listen(server: "_Server", host: str, port: int) -> Server:
    options: dict[str, Any] = {**SOCKET_OPTIONS, "ping_interval": None}  # a `Socket` sends its own pings
    try:
        return await serve(
            server.handle,
            host,
            port,
            origins=[None],  # with no origin allowed, no web page can make a browser connect
            server_header=None,
            logger=SILENT,
            backlog=1024,
            max_size=wire.LARGEST_TO_SERVER,
            open_timeout=limits.FOR_HELLO,
            create_connection=Socket,
            **options,
        )
    except (OSError, UnicodeError) as error:
        raise CannotListen(error) from None


class _Server:
    """Takes each connection to its table. It counts what each address does, until its hello has been welcomed."""

    def __init__(self, tables: TableDirectory, at_home: bool) -> None:
        self.tables = tables
        self._at_home = at_home
        self._hellos = limits.AddressAllowances(limits.HELLOS)
        self._guesses = limits.AddressAllowances(limits.GUESSES)
        self._unadmitted: Counter[str] = Counter()  # connections, by address
        self._sockets: set[Socket] = set()

    async def handle(self, socket: ServerConnection) -> None:
        """Serve one connection, from its hello to its end."""
        peer = Peer(socket)
        assert isinstance(socket, Socket)
        self._sockets.add(socket)
        try:
            table = await self._admit(socket, peer)
            await self._pass_on_messages(socket, peer, table)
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
        """Watch for sleep and dead links every second, and now and then clear away what is no longer needed."""
        while True:
            with contextlib.suppress(sqlite3.Error, OSError):
                await self.tables.expire()
            for _second in range(TIDYING):
                await asyncio.sleep(1)
                self.tables.now()  # which is how it notices a sleep
                for socket in self._sockets:
                    socket.pass_second()
            for allowances in (self._hellos, self._guesses):
                allowances.forget_refilled(time.monotonic())
            self._unadmitted = +self._unadmitted  # drops the counts of zero

    async def _admit(self, socket: ServerConnection, peer: Peer) -> RunningTable:
        """Read a connection's hello, and give it to the table that it asks for."""
        if self._at_home and not is_nearby(socket.remote_address[0]):
            raise TurnedAway("closed")
        address = self._counted_address(socket)
        server_has_too_many = len(self._sockets) > limits.CONNECTIONS  # this one is among them
        address_has_too_many = self._unadmitted[address] >= limits.UNADMITTED
        if server_has_too_many or address_has_too_many:
            raise TurnedAway("server_full")

        self._unadmitted[address] += 1
        try:
            await _wait_for_allowance(self._hellos.of(address))
            received = await asyncio.wait_for(socket.recv(), limits.FOR_HELLO)
            hello = wire.read_to_server(received)
            if not isinstance(hello, Hello):
                raise Malformed("expected a hello")
            table = await self._table_for(hello, address)
            await table.put(Came(peer, hello))
            return table
        finally:
            self._unadmitted[address] -= 1

    def _counted_address(self, socket: ServerConnection) -> str:
        assert socket.request
        forwarded: list[str] = []
        if not self._at_home:  # only a server believes a proxy
            forwarded = socket.request.headers.get_all("X-Forwarded-For")
        return limits.counted_address(socket.remote_address[0], forwarded)

    async def _table_for(self, hello: Hello, address: str) -> RunningTable:
        """Find a hello's table, unless its address has guessed wrongly too often.

        A table's id cannot be guessed, so one who rejoins is never locked out by a neighbour's wrong codes.
        """
        guesses = self._guesses.of(address)
        may_be_a_guess = not hello.table
        if may_be_a_guess and guesses.seconds_to_wait(time.monotonic()):
            raise TurnedAway("too_many_tries")
        try:
            return await self.tables.table_for(hello)
        except TurnedAway as turned:
            if turned.why in ("wrong_code", "wrong_password", "not_a_server"):
                guesses.use(time.monotonic())
                log.info("A wrong code or password came from %s.", address)
            raise

    async def _pass_on_messages(self, socket: ServerConnection, peer: Peer, table: RunningTable) -> None:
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
    wait = allowance.seconds_to_wait(now)
    allowance.use(now)
    if wait:
        await asyncio.sleep(wait)
