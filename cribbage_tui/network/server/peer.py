"""One connection, as a server sees it."""

import asyncio

from websockets.asyncio.server import ServerConnection, broadcast
from websockets.protocol import State

from cribbage_tui.network.protocol import wire
from cribbage_tui.network.protocol.messages import FromServer, Goodbye
from cribbage_tui.network.server import limits


class Socket(ServerConnection):
    """A WebSocket that notices a dead link, by counting the seconds since anything last came.

    A client's own pings then serve both sides, at half the cost.
    """

    silent_for = 0

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        super().connection_made(transport)
        if hasattr(transport, "max_size"):  # asyncio would make room for 256 KB at every read
            transport.max_size = 2 * wire.LARGEST_TO_SERVER

    def data_received(self, data: bytes) -> None:
        self.silent_for = 0
        super().data_received(data)

    def pass_second(self) -> None:
        """Count a second of silence: ping a quiet client, and give up a dead one."""
        self.silent_for += 1
        if self.silent_for >= limits.SILENT_UNTIL_DEAD:
            self.transport.abort()
        elif self.silent_for == limits.SILENT_UNTIL_PING and self.state is State.OPEN:
            self.protocol.send_ping(b"")
            self.send_data()


class Peer:
    """Sends messages to one client. It never waits, so a slow client holds up nobody."""

    def __init__(self, socket: ServerConnection) -> None:
        self._socket = socket
        self._closing: asyncio.Task[None] | None = None

    def cut_off_if_behind(self) -> None:
        """Drop a client that has left too much unread.

        Call it before a batch of messages and not within one, as one batch may be a whole game.
        """
        if self._socket.transport.get_write_buffer_size() > limits.UNSENT_BYTES:
            self._socket.transport.abort()

    def send(self, message: FromServer) -> None:
        if self._closing:
            return
        broadcast([self._socket], wire.write_from_server(message))  # unlike `send`, it does not wait
        if isinstance(message, Goodbye):
            self._closing = asyncio.create_task(self._socket.close())

    async def closed(self) -> None:
        """Wait for the closing that follows a goodbye, if one was sent."""
        if self._closing:
            await self._closing
