"""A server on loopback: one table alone, and then 1,000 with a move at each every 10 seconds.

It needs Linux's /proc.
"""

import asyncio
import contextlib
import json
import os
import random
import resource
import secrets
import tempfile
import time
from pathlib import Path
from statistics import median, quantiles

from websockets.asyncio.client import connect

from cribbage_tui.network.client.dialling import SOCKET_OPTIONS
from tests.support.together import PASSWORD, Server

TABLES, GAP, MEASURED = 1000, 10.0, 60.0
VALUES = dict(zip("A23456789TJQK", (*range(1, 11), 10, 10, 10), strict=True))


class Seat:
    """As little of a client as will play, so that the time is the server's."""

    def __init__(self):
        self.view, self.made, self.game, self.changed = None, {}, 0, asyncio.Event()

    async def sit(self, address, **hello):
        self.socket = await connect(f"ws://{address}", proxy=None, **SOCKET_OPTIONS)
        await self.send(type="hello", protocol=1, token=secrets.token_hex(16), **hello)
        self.code = json.loads(await self.socket.recv())["code"]
        self.reading = asyncio.create_task(self.read())
        return self

    async def send(self, **message):
        await self.socket.send(json.dumps(message))

    async def read(self):
        async for frame in self.socket:
            update = json.loads(frame).get("update", {})
            if update.get("update") == "seated":
                self.made, self.game = {}, update["game"]
            if "views" in update:
                self.view = update["views"][0]
                self.made[update.get("seat")] = self.made.get(update.get("seat"), 0) + 1
                self.changed.set()

    async def until(self, happened):
        while not happened():
            self.changed.clear()
            await self.changed.wait()

    @property
    def is_due(self):
        return self.view is not None and self.view["seat"] in self.view["waiting_for"]

    def choice(self):
        seen, hand = self.view, self.view["hand"].split()
        room = 31 - sum(VALUES[card[0]] for card in seen["pile"].split())
        if seen["phase"] == "discarding":
            return {"do": "discard", "cards": " ".join(hand[:2])}
        if seen["phase"] == "pegging":
            return {"do": "play", "card": next(card for card in hand if VALUES[card[0]] <= room)}
        return {"do": "claim", "points": 4}


async def open_table(address, against_expert):
    other = {"name": "Ruby", "bot": "expert"} if against_expert else {}
    table = {"rules": {"score_limit": 999}, "players": [{"name": "North"}, other], "password": PASSWORD}
    seats = [await Seat().sit(address, new_table=table)]
    return seats if against_expert else [*seats, await Seat().sit(address, code=seats[0].code, names=["South"])]


async def move(seats):
    """The time from sending a person's move until every seat has it."""
    while not (due := [each for each in seats if each.is_due]):
        await asyncio.sleep(0.005)
    seat = due[0].view["seat"]
    number, began = due[0].made.get(seat, 0), time.perf_counter()
    request = {"request": "act", "number": number, "choice": {"seat": seat, **due[0].choice()}}
    await due[0].send(type="in_game", game=due[0].game, request=request)
    for each in seats:
        await each.until(lambda: each.made.get(seat, 0) > number)  # noqa: B023
    return time.perf_counter() - began


def processor_time(process):
    return sum(map(int, Path(f"/proc/{process}/stat").read_text().rpartition(")")[2].split()[11:13])) / os.sysconf(
        "SC_CLK_TCK"
    )


def megabytes(process):
    """At its highest, with its children's."""
    children = " ".join(path.read_text() for path in Path(f"/proc/{process}/task").glob("*/children")).split()
    own = Path(f"/proc/{process}/status").read_text().partition("VmHWM:")[2].split()[0]
    return int(own) / 1024 + sum(map(megabytes, children))


async def measure(server):
    alone, chance = await open_table(server.address, against_expert=False), random.Random(1)
    times = [await asyncio.sleep(0.02) or await move(alone) for _ in range(200)]
    print(f"One table alone: a median of {median(times) * 1000:.1f} ms")
    tables = [await open_table(server.address, against_expert=number % 10 == 0) for number in range(TABLES)]
    for seats in tables:  # so that they are at every stage of a round
        for _ in range(chance.randrange(13)):
            await move(seats)
    times = []

    async def keep_playing(seats, start):
        for turn in range(round(MEASURED / GAP)):
            await asyncio.sleep(start + turn * GAP - time.monotonic())
            times.append(await move(seats))

    now, before = time.monotonic(), processor_time(server.process.pid)
    await asyncio.gather(*(keep_playing(seats, now + chance.uniform(0, GAP)) for seats in tables))
    spent = (processor_time(server.process.pid) - before) / len(times)
    print(f"{TABLES} tables, {len(times)} people's moves: a median of {median(times) * 1000:.1f} ms,", end=" ")
    print(f"and 99% within {quantiles(times, n=100)[-1] * 1000:.1f} ms")
    print(f"{spent * 1000:.2f} ms of processor time a move, and {megabytes(server.process.pid):.0f} MB with the pool")
    await asyncio.gather(*(each.socket.close() for seats in (alone, *tables) for each in seats))


if __name__ == "__main__":
    resource.setrlimit(resource.RLIMIT_NOFILE, (3 * TABLES, resource.getrlimit(resource.RLIMIT_NOFILE)[1]))
    with tempfile.TemporaryDirectory() as folder:
        os.environ["CRIBBAGE_HOME"] = folder
        with contextlib.closing(Server(Path(folder))) as server:
            asyncio.run(measure(server))
