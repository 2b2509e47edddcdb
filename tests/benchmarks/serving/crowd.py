"""The players of the benchmark `restart`: the product's own connections, all on one event loop.

They take their seats a few at a time, and pause while the server is killed and started again. From then on only their
own patience and retries bring them back. The process fails unless all do come back, and every sampled move arrives.
"""

import asyncio
import contextvars
import json
import sys
import time
from collections import Counter
from pathlib import Path
from statistics import median

from websockets.asyncio.client import ClientConnection
from websockets.client import ClientProtocol

from tests.benchmarks.serving.either_release import product_module
from tests.benchmarks.serving.pauses import pause

addresses = product_module("network.protocol.addresses", in_1_1="network.addresses")
connecting = product_module("network.client.connection", in_1_1="network.connection")
m = product_module("network.protocol.messages", in_1_1="network.messages")
news = product_module("network.client.news", in_1_1="network.news")
wire = product_module("network.protocol.wire", in_1_1="network.wire")
table_messages = product_module("table.messages", in_1_1="table.messages")

SAMPLED_TABLES = 10
TABLES_SEATED_AT_ONCE = 10  # before the restart, so that this is no rush of its own

# In seconds
FOR_FIRST_SEATING = 30.0
FOR_A_MOVE = 10.0
TO_SETTLE = 3.0  # a player who is back may yet be thrown out by an older hello of their own
BETWEEN_LOOKS = 0.02

current_player = contextvars.ContextVar("the player whose connection is running")


class Player:
    """One real connection, and what has become of it."""

    def __init__(self, address, hello, forwarded_for):
        self.connection = connecting.Connection(address, hello, self._note)
        self.forwarded_for = forwarded_for
        self.dials = 0  # that reached the server
        self.hellos = 0
        self.seated_at = None  # when its present link brought the company
        self.sent_away = None  # why
        self.last_move = None  # of those that it has been told

    def start(self):
        self._running = asyncio.create_task(self._run())

    @property
    def is_seated(self):
        return self.seated_at is not None

    @property
    def is_back(self):
        return self.is_seated and self.hellos > 0

    def start_counting(self):
        self.dials = 0
        self.hellos = 0

    def note_dial(self):
        self.dials += 1
        self.seated_at = None

    async def _run(self):
        current_player.set(self)
        try:
            await self.connection.run()
        except Exception as error:
            self.seated_at = None
            self.sent_away = f"its own {error!r}"

    async def _note(self, told):
        match told:
            case m.Company() if not self.is_seated:
                self.seated_at = time.monotonic()
            case m.GameNews(table_messages.Moved(number)):
                self.last_move = number
            case news.LinkLost():
                self.seated_at = None
            case news.LinkEnded(why):
                self.seated_at = None
                self.sent_away = why


class Table:
    """The two players of a table that `filling` listed.

    A client takes moves only if it has heard its game's start, so those of a sampled table ask for the whole game at
    first. The others start as if they had heard it all.
    """

    def __init__(self, address, number, listed, is_sampled):
        self.is_sampled = is_sampled
        self._listed = listed
        self.players = []
        heard = None if is_sampled else listed["heard"]
        for seat, token in enumerate(listed["tokens"]):
            hello = m.Hello(token, listed["code"], table=listed["table"], game=listed["game"], heard=heard)
            forwarded_for = f"10.{number // 256}.{number % 256}.{seat + 1}"
            self.players.append(Player(address, hello, forwarded_for))

    async def next_move_reaches_both(self):
        def both_have_it():
            return all((each.last_move or 0) > self._listed["heard"] for each in self.players)

        assert not both_have_it(), "the move has been made already"
        mover = self.players[self._listed["due"]]
        mover.connection.send(wire.read_to_server(json.dumps(self._listed["next_move"])))
        return await happens(both_have_it, by=time.monotonic() + FOR_A_MOVE)


def stand_in_for_a_proxy():
    """Have every WebSocket of this process name its player's address as Caddy would, and count dials and hellos.

    It is done in the library, so that the product's own code runs unchanged, whichever release it is.
    """
    plain_connect = ClientProtocol.connect
    plain_send = ClientConnection.send

    def connect(protocol):
        player = current_player.get()
        player.note_dial()
        request = plain_connect(protocol)
        request.headers["X-Forwarded-For"] = player.forwarded_for
        return request

    async def send(socket, frame, **options):
        await plain_send(socket, frame, **options)
        if json.loads(frame)["type"] == "hello":
            current_player.get().hellos += 1

    ClientProtocol.connect = connect
    ClientConnection.send = send


async def happens(condition, by):
    """Wait for a condition until the time `by`, and give whether it came true."""
    while not condition():
        if time.monotonic() > by:
            return False
        await asyncio.sleep(BETWEEN_LOOKS)
    return True


def players_at(tables):
    return [player for table in tables for player in table.players]


async def take_seats(players):
    for player in players:
        player.start()
    all_are_seated = await happens(
        lambda: all(each.is_seated for each in players), by=time.monotonic() + FOR_FIRST_SEATING
    )
    if not all_are_seated:
        raise RuntimeError(f"players could not be seated before the restart: {reasons_for_leaving(players)}")


async def wait_for_return(players, by):
    """Wait until each player is back or has been sent away, and that has lasted, or else until the time `by`."""

    def none_is_trying():
        return all(each.is_back or each.sent_away for each in players)

    while await happens(none_is_trying, by):
        await asyncio.sleep(TO_SETTLE)
        if none_is_trying():
            return


def reasons_for_leaving(players):
    return Counter(each.sent_away for each in players if each.sent_away)


def report_return(players, listening_at):
    """Print how far the players have got, and give whether all are back."""
    waits = [each.seated_at - listening_at for each in players if each.is_back]
    reasons = reasons_for_leaving(players)
    still_trying = len(players) - len(waits) - reasons.total()
    all_are_back = len(waits) == len(players)

    if all_are_back:
        print(f"All {len(players)} were seated {max(waits):.1f} s after the server listened.")
    else:
        waited = time.monotonic() - listening_at
        print(f"After {waited:.1f} s only {len(waits)} of {len(players)} are seated, and {still_trying} still try.")
    if waits:
        print(f"Of those seated, half were within {median(waits):.1f} s, and the last at {max(waits):.1f} s.")
    print(f"Sent away for good: {reasons.total()}")
    for why, number in reasons.most_common():
        print(f"  {why}: {number}")

    hellos = [each.hellos for each in players]
    dials = sum(each.dials for each in players)
    print(f"Hellos: {sum(hellos)} on {dials} connections, and at most {max(hellos)} from one player.")
    return all_are_back


async def report_moves(tables):
    """Make a move at each table, print how many arrived, and give whether all did."""
    arrived = await asyncio.gather(*(table.next_move_reaches_both() for table in tables))
    print(f"A move reached both seats at {sum(arrived)} of {len(tables)} sampled tables.")
    return all(arrived)


async def come_back(address, listing, patience):
    sampled = {len(listing) * step // SAMPLED_TABLES for step in range(SAMPLED_TABLES)}
    tables = [Table(address, number, listed, number in sampled) for number, listed in enumerate(listing)]
    players = players_at(tables)
    for first in range(0, len(tables), TABLES_SEATED_AT_ONCE):
        await take_seats(players_at(tables[first : first + TABLES_SEATED_AT_ONCE]))

    for player in players:
        player.start_counting()
    processor_time_before = time.process_time()
    listening_at = float(await pause())  # every process has the same monotonic clock
    await wait_for_return(players, by=listening_at + patience)

    all_are_back = report_return(players, listening_at)
    all_moves_arrived = await report_moves([table for table in tables if table.is_sampled])
    print(f"The clients used {time.process_time() - processor_time_before:.1f} s of processor time.", flush=True)
    return all_are_back and all_moves_arrived


def main(address, listing_file, patience):
    stand_in_for_a_proxy()
    listing = json.loads(Path(listing_file).read_text())
    succeeded = asyncio.run(come_back(addresses.read_address(address), listing, float(patience)))
    return 0 if succeeded else 1


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
