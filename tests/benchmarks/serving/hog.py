"""The greedy client of the benchmark `hogs`, which does one thing as fast as it can, and stops by itself.

It plays its own table into mid-game, pauses until the benchmark is ready, and afterwards prints what it got done.
"""

import asyncio
import contextlib
import itertools
import json
import secrets
import sys
from collections import Counter

from websockets.exceptions import WebSocketException

from cribbage_tui.network.protocol.messages import LONGEST_CHAT
from tests.benchmarks.serving.pauses import pause
from tests.benchmarks.serving.plain_client import close, dial, move, open_table, whoever_is_due
from tests.benchmarks.serving.plain_player import MOVES_IN

# These are only named in a header. Every socket is on loopback.
HOG_ADDRESS = "10.0.0.1"
PARTNER_ADDRESS = "10.0.0.2"

FOR_SETTING_UP = 60.0  # seconds
LINES_FOR_A_TOKEN = 5
LINE = "x" * LONGEST_CHAT
LARGEST_PING = b"x" * 125
PINGS_AT_ONCE = 500


class SentAway(Exception):
    """The server has said goodbye."""


class Hog:
    """Each way of being greedy is a method that lasts for one connection. `done` counts what came of them."""

    def __init__(self, address, seat):
        self.done = Counter()
        self._address = address
        self._code = seat.code
        self._whole_game = {"token": seat.token, "code": seat.code, "table": seat.table, "game": seat.game}
        self._heard_it_all = {**self._whole_game, "heard": seat.heard}
        self._missed_one_move = {**self._whole_game, "heard": seat.heard - 1}
        self._watcher_numbers = itertools.count(1)

    async def keep_at(self, way):
        """Do it again and again, whatever ends each connection."""
        while True:
            try:
                await way(self)
            except SentAway as goodbye:
                self.done[f"goodbyes of {goodbye}"] += 1
            except (WebSocketException, OSError, asyncio.TimeoutError):
                self.done["links cut"] += 1

    async def rejoin_for_whole_game(self):
        async with self._visit(self._whole_game):
            pass

    async def rejoin_having_heard_it_all(self):
        async with self._visit(self._heard_it_all):
            pass

    async def rejoin_having_missed_one_move(self):
        async with self._visit(self._missed_one_move):
            pass

    async def watch_under_new_token(self):
        name = f"Watcher {next(self._watcher_numbers)}"
        hello = {"token": secrets.token_hex(16), "code": self._code, "names": [name], "watch": True}
        async with self._visit(hello) as (socket, _welcome):
            for number in range(LINES_FOR_A_TOKEN):
                await self._say(socket, number)
            answers = 0
            while answers < LINES_FOR_A_TOKEN:
                await self._read_until(socket, "chat", "declined")
                answers += 1

    async def ping_without_reading(self):
        async with self._visit(self._heard_it_all) as (socket, _welcome):
            socket.transport.pause_reading()
            socket.protocol.send_ping(LARGEST_PING)
            ping = b"".join(socket.protocol.data_to_send())
            while not socket.transport.is_closing():
                socket.transport.write(ping * PINGS_AT_ONCE)
                self.done["pings"] += PINGS_AT_ONCE
                await socket.drain()
                await asyncio.sleep(0)  # as `drain` need not wait, and the time must be able to run out
            raise ConnectionResetError

    async def chat(self):
        async def keep_saying(socket, first_number):
            with contextlib.suppress(WebSocketException, OSError):  # the reading will meet it too
                for number in itertools.count(first_number):
                    await self._say(socket, number)
                    await asyncio.sleep(0)

        async with self._visit(self._heard_it_all) as (socket, welcome):
            saying = asyncio.create_task(keep_saying(socket, welcome["chats_sent"]))
            try:
                await self._read_until(socket)
            finally:
                saying.cancel()

    @contextlib.asynccontextmanager
    async def _visit(self, hello):
        """Connect and catch up, and give the socket and the welcome."""
        socket = await dial(self._address, HOG_ADDRESS, ping_interval=None)
        try:
            await socket.send(json.dumps({"type": "hello", "protocol": 1, **hello}))
            welcome = await self._read_until(socket, "welcome")
            await self._read_until(socket, "company")
            self.done["times seated"] += 1
            yield socket, welcome
            await socket.close()
        finally:
            socket.transport.abort()

    async def _read_until(self, socket, *types):
        """Give the next message that is of one of these types. With none, read until the connection ends."""
        while True:
            message = json.loads(await socket.recv())
            if message["type"] == "goodbye":
                raise SentAway(message["why"])
            if message["type"] == "game_news":
                self.done["updates received"] += 1
            if message["type"] in types:
                return message

    async def _say(self, socket, number):
        await socket.send(json.dumps({"type": "say", "number": number, "text": LINE}))
        self.done["lines sent"] += 1


WAYS = {
    "whole-game": Hog.rejoin_for_whole_game,
    "heard-it-all": Hog.rejoin_having_heard_it_all,
    "missed-one": Hog.rejoin_having_missed_one_move,
    "reloading": Hog.rejoin_having_heard_it_all,  # alone against a bot, so nobody keeps the table loaded
    "new-tokens": Hog.watch_under_new_token,
    "pings": Hog.ping_without_reading,
    "chat": Hog.chat,
}


async def table_in_mid_game(address, bot):
    """Give the seats of a table that is far enough in, and not at a count, where a watcher's lines would be held."""
    seats = await open_table(address, bot, PARTNER_ADDRESS)
    while True:
        due = await whoever_is_due(seats)
        is_counting = due.view["phase"] not in ("discarding", "pegging")
        if due.heard >= MOVES_IN and not is_counting:
            return seats
        await move(seats)


async def be_greedy(address, name, seconds):
    bot = "easy" if name == "reloading" else None
    own_seat, *partners = await asyncio.wait_for(table_in_mid_game(address, bot), FOR_SETTING_UP)
    await close([own_seat])
    hog = Hog(address, own_seat)

    await pause()
    with contextlib.suppress(asyncio.TimeoutError):
        await asyncio.wait_for(hog.keep_at(WAYS[name]), seconds)

    hog.done["lines heard by its partner"] = sum(each.chats_heard for each in partners)
    counts = [f"{what}: {number}" for what, number in hog.done.items() if number]
    print(f"  The hog's {'; '.join(counts)}")
    await close(partners)
    if not hog.done["times seated"]:
        sys.exit("The hog was never seated, so nothing has been measured.")


if __name__ == "__main__":
    asyncio.run(be_greedy(address=sys.argv[1], name=sys.argv[2], seconds=float(sys.argv[3])))
