"""A server on loopback: one table alone, and then 1,000 with a move at each every 10 seconds.

It needs Linux's /proc.
"""

import asyncio
import contextlib
import random
import time
from statistics import median, quantiles

from tests.benchmarks.serving.plain_client import close, move, open_table
from tests.benchmarks.serving.processes import allow_sockets, megabytes_at_most, processor_time, scratch_folder
from tests.support.together import Server

TABLES = 1000
GAP = 10.0
MEASURED = 60.0


async def measure(server):
    chance = random.Random(1)
    alone = await open_table(server.address)
    times = [await asyncio.sleep(0.02) or await move(alone) for _ in range(200)]
    print(f"One table alone: a median of {median(times) * 1000:.1f} ms")
    tables = [await open_table(server.address, bot="expert" if number % 10 == 0 else None) for number in range(TABLES)]
    for seats in tables:  # so that they are at every stage of a round
        for _ in range(chance.randrange(13)):
            await move(seats)
    times = []

    async def keep_playing(seats, start):
        for turn in range(round(MEASURED / GAP)):
            await asyncio.sleep(start + turn * GAP - time.monotonic())
            times.append(await move(seats))

    now = time.monotonic()
    before = processor_time(server.process.pid)
    await asyncio.gather(*(keep_playing(seats, now + chance.uniform(0, GAP)) for seats in tables))
    spent = (processor_time(server.process.pid) - before) / len(times)
    megabytes = megabytes_at_most(server.process.pid)
    print(f"{TABLES} tables, {len(times)} people's moves: a median of {median(times) * 1000:.1f} ms,", end=" ")
    print(f"and 99% within {quantiles(times, n=100)[-1] * 1000:.1f} ms")
    print(f"{spent * 1000:.2f} ms of processor time a move, and {megabytes:.0f} MB with the pool")
    await close(each for seats in (alone, *tables) for each in seats)


if __name__ == "__main__":
    allow_sockets(3 * TABLES)
    with scratch_folder() as folder, contextlib.closing(Server(folder)) as server:
        asyncio.run(measure(server))
