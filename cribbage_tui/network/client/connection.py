"""Keeping a player connected to a table, through any number of dropped links."""

import asyncio
import contextlib
import random
from collections.abc import Awaitable, Callable

from websockets.asyncio.client import ClientConnection
from websockets.exceptions import ConnectionClosed

from cribbage_tui.network.client.client import Client
from cribbage_tui.network.client.dialling import dial
from cribbage_tui.network.client.news import Failure, LinkBack, LinkEnded, LinkLost, Reason
from cribbage_tui.network.protocol import messages as m
from cribbage_tui.network.protocol import wire
from cribbage_tui.network.protocol.addresses import Address
from cribbage_tui.table.codec.forms import Malformed
from cribbage_tui.table.codec.values import UnknownOption

FOR_WELCOME = 8.0
PAUSES = (0.05, 0.3, 0.6, 1.0, 2.0)  # between tries; the last one repeats
QUIET_TRIES = 1  # a link that mends at once is not worth a word

# For one who has been at the table, these may pass.
_PASSING = ("unknown_name", "no_network", "no_answer", "not_a_table", "not_here", "stopping", "server_full")

Received = m.FromServer | LinkLost | LinkBack | LinkEnded


class Connection:
    """Runs a client over WebSockets, on one event loop. `tell` gets each new message once, and the link's own news."""

    def __init__(
        self,
        address: Address,
        hello: m.Hello,
        tell: Callable[[Received], Awaitable[None]],
        find_again: Callable[[str], Awaitable[Address | None]] | None = None,
    ) -> None:
        """`find_again` looks for a table at home by its id, as its address can change."""
        self.address, self._client, self._tell, self._find_again = address, Client(hello), tell, find_again
        self._to_send = asyncio.Event()
        self._socket: ClientConnection | None = None
        self._tries = 0
        self._lost = self._leaving = self._was_cut = False

    def send(self, message: m.InGame | m.Order) -> None:
        self._client.send(message)
        self._to_send.set()

    async def leave(self, for_good: bool) -> None:
        """Tell the table, if it can be told now."""
        self._leaving = True
        if socket := self._socket:
            self._client.send(m.Leaving(for_good))
            with contextlib.suppress(ConnectionClosed):
                await self._flush(socket)
                await socket.wait_closed()

    async def run(self) -> None:
        while True:
            why = await self._try()
            if self._leaving:
                return
            # A first hello whose answer was cut off may have been given a seat, and the same token gets it again.
            patient = self._client.hello.table or (self._was_cut and self._tries < 2)
            if why not in _PASSING or not patient:
                await self._tell(LinkEnded(why))
                return
            if self._client.hello.table and not self._lost and (self._tries >= QUIET_TRIES or why == "stopping"):
                self._lost = True
                await self._tell(LinkLost(why))
            await asyncio.sleep(PAUSES[min(self._tries, len(PAUSES) - 1)] * random.uniform(1, 1.3))
            self._tries += 1
            if self._find_again and self._tries >= len(PAUSES) - 1:
                self.address = await self._find_again(self._client.hello.table) or self.address

    async def _try(self) -> Reason:
        """One connection, to its end."""
        self._was_cut = False
        try:
            await asyncio.wait_for(self._enter(), FOR_WELCOME)
            assert self._socket
            await self._follow(self._socket)
        except Failure as failure:
            return failure.why
        except UnknownOption:
            return "update_game"
        except Malformed:
            return "garbled"
        except ConnectionClosed as closed:
            self._was_cut = True
            return "garbled" if closed.sent and closed.sent.code in (1002, 1007, 1009) else "no_answer"
        except asyncio.TimeoutError:
            pass
        finally:
            if self._socket:
                self._socket.transport.abort()
            self._socket = None
            self._client.disconnected()
        return "no_answer"

    async def _enter(self) -> None:
        socket = self._socket = await dial(self.address, self._client.hello.code)
        await socket.send(wire.write_to_server(self._client.hello))
        while not isinstance(await self._receive(socket), m.Welcome):
            pass

    async def _follow(self, socket: ClientConnection) -> None:
        async def keep_sending() -> None:
            with contextlib.suppress(ConnectionClosed):
                while True:
                    await self._flush(socket)
                    await self._to_send.wait()

        sending = asyncio.create_task(keep_sending())
        try:
            while True:
                await self._receive(socket)
        finally:
            sending.cancel()

    async def _flush(self, socket: ClientConnection) -> None:
        self._to_send.clear()
        while self._client.outgoing:
            await socket.send(wire.write_to_server(self._client.outgoing.pop(0)))

    async def _receive(self, socket: ClientConnection) -> m.FromServer | None:
        message = wire.read_from_server(await socket.recv())
        if isinstance(message, m.Goodbye):
            raise Failure(message.why)
        if isinstance(message, m.Welcome) and self._lost:
            self._lost = False
            await self._tell(LinkBack())
        if isinstance(message, m.Company):
            self._tries = 0
        if message and self._client.take(message):
            await self._tell(message)
        return message
