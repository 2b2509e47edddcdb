"""How much one greedy client slows a move at another table, and how much it makes the server grow.

Each hog gets a fresh `cribbage serve` on loopback, and has a process, an address and a table of its own, 130 moves in.
Moves are timed at another table, first alone and then while the hog does one of these as fast as it can:

  whole-game    rejoins, asking for the whole game
  heard-it-all  rejoins, having heard it all
  missed-one    rejoins, having heard all but the last move
  reloading     rejoins alone against a bot, so that its table is loaded each time
  new-tokens    comes back as a watcher under a new token after every five lines
  pings         sends pings and reads nothing
  chat          chats

It needs Linux's /proc.
"""

import argparse
import asyncio
import contextlib
import math
import sys
import time
from statistics import median

from tests.benchmarks.serving.hog import WAYS
from tests.benchmarks.serving.plain_client import close, move, open_table
from tests.benchmarks.serving.processes import (
    RELEASES,
    Helper,
    ServerOf,
    code_of,
    megabytes_at_most,
    megabytes_now,
    scratch_folder,
)
from tests.support.releases import ROOT

MOST_MOVES = 400  # at one table, so that its game does not end
SHORTEST_GAP = 0.02  # seconds between moves
FOR_A_MOVE = 20.0  # seconds


def read_options():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--hogs", nargs="+", choices=WAYS, default=list(WAYS), metavar="HOG", help="only these")
    parser.add_argument("--seconds", type=float, default=10.0, help="for how long, alone and then with each hog")
    parser.add_argument("--server", choices=RELEASES, default="today", help="whose server is run")
    return parser.parse_args()


async def time_moves(seats, seconds):
    """Play for so long, and give each move's time. One that does not arrive is endless, and is the last."""
    gap = max(SHORTEST_GAP, seconds / MOST_MOVES)
    times = []
    ends_at = time.monotonic() + seconds
    while time.monotonic() < ends_at:
        await asyncio.sleep(gap)
        try:
            times.append(await asyncio.wait_for(move(seats), FOR_A_MOVE))
        except asyncio.TimeoutError:
            times.append(math.inf)
            break
    return times


def described(times):
    most_within = sorted(times)[math.ceil(0.99 * len(times)) - 1]
    return f"a median of {median(times) * 1000:.1f} ms, and 99% within {most_within * 1000:.1f} ms, of {len(times)}"


async def compare(server, hog, seconds):
    """Print what a hog costs, and give whether every move arrived."""
    first_table = await open_table(server.address)
    alone = await time_moves(first_table, seconds)
    await close(first_table)

    second_table = await open_table(server.address)  # so that both are timed at the same stage of a game
    megabytes_before = megabytes_now(server.process.pid)
    hog.resume()
    with_hog = await time_moves(second_table, seconds)
    growth = megabytes_at_most(server.process.pid) - megabytes_before
    await close(second_table)

    ratio = median(with_hog) / median(alone)
    print(f"  A move takes {ratio:.1f} times as long, and the server grew by {growth:.1f} MB.")
    print(f"  Alone: {described(alone)}")
    print(f"  With the hog: {described(with_hog)}")
    all_arrived = math.inf not in alone + with_hog
    if not all_arrived:
        print(f"  A move had not arrived after {FOR_A_MOVE:.0f} s.")
    return all_arrived


def measure(name, server_code, home, seconds):
    """Run one hog against a fresh server, and give whether both it and the other table kept going."""
    print(name, flush=True)
    with contextlib.ExitStack() as stack:
        server = ServerOf(server_code, home)
        stack.callback(server.close)
        hog = Helper(ROOT, "hog", server.address, name, seconds)
        stack.callback(hog.close)
        hog.wait_for_pause()
        all_arrived = asyncio.run(compare(server, hog, seconds))
        return hog.finish() and all_arrived


def main():
    options = read_options()
    print(f"{options.seconds:g} s for each hog; server: {options.server}")
    with scratch_folder() as scratch:
        server_code = code_of(options.server, scratch)
        succeeded = [measure(name, server_code, scratch / name, options.seconds) for name in options.hogs]
    return 0 if all(succeeded) else 1


if __name__ == "__main__":
    sys.exit(main())
