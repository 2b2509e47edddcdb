"""Sending messages to one client, in order, without ever making its table wait."""

import asyncio
import contextlib
from collections import deque

from websockets.asyncio.server import broadcast
from websockets.exceptions import ConnectionClosed

from cribbage_tui.network.protocol import wire
from cribbage_tui.network.protocol.messages import FromServer, Goodbye
from cribbage_tui.network.server import limits
from cribbage_tui.network.server.catching_up import CatchUp, Pace
from cribbage_tui.network.server.log import ReportFault
from cribbage_tui.network.server.sockets import Socket


class Peer:
    """One client, as its table sees it.

    A message is usually written at once. While the client is catching up, or is slow to read, messages wait in a queue
    that a task of its own empties.
    """

    def __init__(self, socket: Socket, pace: Pace, report_fault: ReportFault) -> None:
        self.socket = socket
        self.pace = pace
        self._report_fault = report_fault
        self.is_sent_away = False
        self._queue: deque[FromServer | CatchUp] = deque()
        self._emptying: asyncio.Task[None] | None = None
        self._closing: asyncio.Task[None] | None = None

    def send(self, message: FromServer | CatchUp) -> None:
        if self.is_sent_away:
            return
        if isinstance(message, Goodbye):
            self._say_goodbye(message)
        elif self._emptying or isinstance(message, CatchUp) or self.socket.transport.get_write_buffer_size():
            self._add_to_queue(message)
        else:
            self._write(message)

    async def finish(self) -> None:
        """Stop sending, as the connection is over, and wait for the closing that follows a goodbye."""
        self._drop_queue()
        if self._closing:
            await self._closing

    def _say_goodbye(self, goodbye: Goodbye) -> None:
        self.is_sent_away = True
        if self._emptying and goodbye.why == "ended":  # they will have no other chance of what they missed
            self._add_to_queue(goodbye)
        else:
            self._drop_queue()
            self._write(goodbye)

    def _add_to_queue(self, message: FromServer | CatchUp) -> None:
        if len(self._queue) >= limits.UNSENT_MESSAGES:
            self.socket.drop()
            return
        self._queue.append(message)
        if self._emptying is None:
            self._emptying = asyncio.create_task(self._empty_queue())

    def _drop_queue(self) -> None:
        self._queue.clear()
        if self._emptying:
            self._emptying.cancel()
            self._emptying = None

    async def _empty_queue(self) -> None:
        try:
            while self._queue:
                message = self._queue.popleft()
                if isinstance(message, CatchUp):
                    await self._catch_up(message)
                elif isinstance(message, Goodbye):
                    self._write(message)
                else:
                    await self.socket.send(wire.write_from_server(message))
        except ConnectionClosed:
            self._queue.clear()
        except Exception as error:
            self._report_fault("Catching up", error)
            self.is_sent_away = True
            self._write(Goodbye("table_fault"))
        self._emptying = None

    async def _catch_up(self, missed: CatchUp) -> None:
        await self.pace.before_step()
        for message in missed.steps:
            if not self.socket.is_open:
                return
            if message:
                await self.socket.send(wire.write_from_server(message))  # which waits for a client that is slow
            await self.pace.before_step()

    def _write(self, message: FromServer) -> None:
        broadcast([self.socket], wire.write_from_server(message))  # unlike `send`, it does not wait
        if isinstance(message, Goodbye):
            self._closing = asyncio.create_task(self._close())

    async def _close(self) -> None:
        with contextlib.suppress(asyncio.TimeoutError):
            await asyncio.wait_for(self.socket.close(), limits.FOR_CLOSING)
        self.socket.drop()
