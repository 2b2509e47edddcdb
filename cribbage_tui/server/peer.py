"""One connection, as a server sees it."""

import asyncio

from websockets.asyncio.server import ServerConnection, broadcast

from cribbage_tui.network import wire
from cribbage_tui.network.messages import FromServer, Goodbye
from cribbage_tui.server import limits


class Peer:
    """Sending never waits, so a slow client holds up nobody."""

    def __init__(self, socket: ServerConnection) -> None:
        self._socket = socket
        self._closing: asyncio.Task[None] | None = None

    def cut_off_if_behind(self) -> None:
        """Before each batch of messages, as one batch may be a whole game."""
        if self._socket.transport.get_write_buffer_size() > limits.UNSENT_BYTES:
            self._socket.transport.abort()

    def send(self, message: FromServer) -> None:
        if self._closing:
            return
        broadcast([self._socket], wire.write_from_server(message))
        if isinstance(message, Goodbye):
            self._closing = asyncio.create_task(self._socket.close())

    async def closed(self) -> None:
        if self._closing:
            await self._closing
