"""Plain players on real sockets: opening a table for them, and timing a move at it."""

import asyncio
import json
import secrets
import time

from websockets.asyncio.client import connect

from cribbage_tui.network.protocol.sockets import SOCKET_OPTIONS
from tests.benchmarks.serving.plain_player import LONG_GAME, PlainPlayer
from tests.support.together import PASSWORD


async def dial(address, forwarded_for=None, **options):
    """Open a WebSocket. `forwarded_for` is the player's own address, as a proxy would name it in a header."""
    headers = {}
    if forwarded_for:
        headers["X-Forwarded-For"] = forwarded_for
    return await connect(f"ws://{address}", proxy=None, additional_headers=headers, **SOCKET_OPTIONS | options)


class Seat(PlainPlayer):
    """A plain player who is connected once, and reads all that comes."""

    def __init__(self):
        super().__init__()
        self.token = secrets.token_hex(16)
        self.chats_heard = 0
        self._changed = asyncio.Event()

    async def sit(self, address, forwarded_for, **hello):
        self.socket = await dial(address, forwarded_for)
        await self.send({"type": "hello", "protocol": 1, "token": self.token, **hello})
        welcome = json.loads(await self.socket.recv())
        assert welcome["type"] == "welcome", welcome
        self.table = welcome["table"]
        self.code = welcome["code"]
        self._reading = asyncio.create_task(self._read())
        return self

    async def send(self, message):
        await self.socket.send(json.dumps(message))

    async def until_made(self, seat, moves):
        """Wait to hear that a seat has made so many moves."""
        while self.made[seat] < moves:
            self._changed.clear()
            await self._changed.wait()

    async def _read(self):
        async for frame in self.socket:
            message = json.loads(frame)
            self.note(message)
            if message["type"] == "chat":
                self.chats_heard += 1
            self._changed.set()


async def open_table(address, bot=None, forwarded_for=None):
    """Start a long game for two, and give its people's seats. `bot` is the level of the second, if it is a bot."""
    second = {}
    if bot:
        second = {"name": "Ruby", "bot": bot}
    table = {"rules": LONG_GAME, "players": [{"name": "North"}, second], "password": PASSWORD}
    north = await Seat().sit(address, forwarded_for, new_table=table)
    if bot:
        return [north]
    south = await Seat().sit(address, forwarded_for, code=north.code, names=["South"])
    return [north, south]


async def whoever_is_due(seats):
    while True:
        for each in seats:
            if each.is_due:
                return each
        await asyncio.sleep(0.005)


async def move(seats):
    """Make a person's move, and give the time from sending it until every seat has it."""
    mover = await whoever_is_due(seats)
    made_before = mover.made[mover.seat]
    began = time.perf_counter()
    await mover.send(mover.next_move())
    for each in seats:
        await each.until_made(mover.seat, made_before + 1)
    return time.perf_counter() - began


async def close(seats):
    await asyncio.gather(*(each.socket.close() for each in seats))
