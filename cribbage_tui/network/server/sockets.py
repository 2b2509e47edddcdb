"""A server's sockets, and the limits that hold for each from its first byte.

This leans on parts of websockets that are not documented: the methods that asyncio calls, and `process_event`.
"""

import asyncio
import itertools
import time
from collections.abc import Coroutine
from typing import Any, TypeVar

from websockets.asyncio.server import ServerConnection
from websockets.frames import CTRL_OPCODES, Frame
from websockets.protocol import Event, State

from cribbage_tui.network.server import limits

T = TypeVar("T")

# asyncio would make room for 256 KB at every read, and all the frames in one read are parsed before any can be refused.
_READ_SIZE = 1024


class HasGone(Exception):
    """The client has gone, so nothing more is done for it."""


class Socket(ServerConnection):
    """A WebSocket that drops its client for breaking a limit, or for being dead.

    It notices a dead link by counting the seconds since anything last came. A client's own pings then serve both
    sides, at half the cost.
    """

    def __init__(self, *arguments: Any, sockets: "OpenSockets", **keywords: Any) -> None:
        super().__init__(*arguments, **keywords)
        self._sockets = sockets
        self.arrival = sockets.next_arrival()
        self.peer_address = ""  # it stays empty if the client has gone before it could be asked
        self._handshake_bytes = 0
        self._control_frames = limits.Allowance(limits.CONTROL_FRAMES)
        self._fragments = 0  # of the message that is coming
        self._silent_for = 0
        self._stuck_for = 0  # seconds in which the client has read nothing that waits for it
        self._unread = 0  # bytes, a second ago

    @property
    def is_open(self) -> bool:
        return self.state is State.OPEN and not self.transport.is_closing()

    def drop(self) -> None:
        self.transport.abort()

    async def unless_gone(self, work: Coroutine[Any, Any, T]) -> T:
        """Do some work for this client, but cancel it and raise `HasGone` if they go first."""
        task = asyncio.create_task(work)
        try:
            await asyncio.wait((task, self.connection_lost_waiter), return_when=asyncio.FIRST_COMPLETED)
        finally:
            task.cancel()
        if not task.done():
            await asyncio.wait((task,))  # it may yet finish, as `wait_for` can swallow a cancellation
        if task.cancelled():
            raise HasGone
        return task.result()

    def pass_second(self) -> None:
        """Ping a quiet client, and give up one that has stopped sending or reading."""
        self._silent_for += 1
        unread = self.transport.get_write_buffer_size()
        if 0 < self._unread <= unread:
            self._stuck_for += 1
        else:
            self._stuck_for = 0
        self._unread = unread

        if max(self._silent_for, self._stuck_for) >= limits.SILENT_UNTIL_DEAD:
            self.drop()
        elif self._silent_for == limits.SILENT_UNTIL_PING and self.is_open:
            self.protocol.send_ping(b"")
            self.send_data()

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        super().connection_made(transport)
        if hasattr(transport, "max_size"):
            transport.max_size = _READ_SIZE
        if self.remote_address:
            self.peer_address = self.remote_address[0]
            self._sockets.add(self)
        else:
            self.drop()

    def connection_lost(self, exc: Exception | None) -> None:
        self._sockets.discard(self)
        super().connection_lost(exc)

    def data_received(self, data: bytes) -> None:
        self._silent_for = 0
        if self.state is State.CONNECTING:
            self._handshake_bytes += len(data)
        if self._handshake_bytes > limits.HANDSHAKE_BYTES:
            self.drop()
        else:
            super().data_received(data)

    def process_event(self, event: Event) -> None:
        if isinstance(event, Frame) and not self._is_within_limits(event):
            self.drop()
        else:
            super().process_event(event)

    def _is_within_limits(self, frame: Frame) -> bool:
        """Count a frame that is not a whole message, as the limit on messages does not see those."""
        if frame.opcode in CTRL_OPCODES:
            now = time.monotonic()
            is_allowed = not self._control_frames.seconds_to_wait(now)
            self._control_frames.use(now)
            return is_allowed
        self._fragments = 0 if frame.fin else self._fragments + 1
        return self._fragments < limits.FRAGMENTS


class OpenSockets:
    """All of a server's sockets. It bounds those that no table has welcomed yet, by dropping the oldest.

    So connections that say nothing cannot keep out a guest, who says hello at once.
    """

    def __init__(self, most_unwelcomed: int, trusts_proxy: bool) -> None:
        self._most_unwelcomed = most_unwelcomed
        self._trusts_proxy = trusts_proxy
        self._arrivals = itertools.count()
        self._all: set[Socket] = set()
        self._unwelcomed: dict[Socket, str] = {}  # the oldest first, with the address that each counts against
        self._unwelcomed_by_address: dict[str, list[Socket]] = {}

    def next_arrival(self) -> int:
        return next(self._arrivals)

    def add(self, socket: Socket) -> None:
        self._all.add(socket)
        address = limits.counted_address(socket.peer_address, forwarded=[])
        self._unwelcomed[socket] = address
        alike = self._unwelcomed_by_address.setdefault(address, [])
        alike.append(socket)

        # Whom a proxy speaks for is not known until the handshake.
        may_be_proxy = self._trusts_proxy and limits.is_loopback(socket.peer_address)
        if len(alike) > limits.UNWELCOMED and not may_be_proxy:
            self._drop(alike[0])
        elif len(self._unwelcomed) > self._most_unwelcomed:
            self._drop(next(iter(self._unwelcomed)))

    def note_welcomed(self, socket: Socket) -> None:
        address = self._unwelcomed.pop(socket, None)
        if address is None:
            return
        alike = self._unwelcomed_by_address[address]
        alike.remove(socket)
        if not alike:
            del self._unwelcomed_by_address[address]

    def discard(self, socket: Socket) -> None:
        self.note_welcomed(socket)
        self._all.discard(socket)

    def pass_second(self) -> None:
        for socket in self._all:
            socket.pass_second()

    def drop_unwelcomed(self) -> None:
        for socket in list(self._unwelcomed):
            self._drop(socket)

    def drop_all(self) -> None:
        for socket in list(self._all):
            self._drop(socket)

    def _drop(self, socket: Socket) -> None:
        self.discard(socket)
        socket.drop()
