"""A shared table and its players' clients, joined by the wire's text alone, with no sockets."""

import asyncio
import contextlib
import random
import secrets

from cribbage_tui.engine.actions import Claim, Discard, Play
from cribbage_tui.engine.pegging import playable
from cribbage_tui.network.client.client import Client
from cribbage_tui.network.protocol import messages as m
from cribbage_tui.network.protocol import wire
from cribbage_tui.network.server import seating
from cribbage_tui.network.server.catching_up import CatchUp
from cribbage_tui.network.server.shared_table import Came, Sent, SharedTable, Went
from cribbage_tui.network.server.store import Store
from cribbage_tui.table.messages import Act, ClockStarted, Moved, Ready, Seated
from cribbage_tui.table.players import Player
from cribbage_tui.table.referee.host import BotChose
from cribbage_tui.table.setup import Setup

CODE = "123456789"


def delivered(output):
    """Each connection's messages, with all that it has missed worked out."""
    for connection, sent in output.messages:
        messages = filter(None, sent.steps) if isinstance(sent, CatchUp) else [sent]
        for message in messages:
            yield connection, message


@contextlib.contextmanager
def opened_store(path):
    store = Store(path)
    asyncio.run(store.open())
    try:
        yield store
    finally:
        asyncio.run(store.close())


class Follower:
    """A client, with what it has been told once, and a careless way of playing."""

    def __init__(self, hello, address=""):
        self.address = address
        self.client, self.told, self.seats, self.view = Client(hello), [], (), None
        self.made, self.moves, self.game, self._asked_at = {}, 0, 0, set()

    def note(self, message):
        self.told.append(message)
        match update := getattr(message, "update", None):
            case Seated():
                self.seats, self.game, self.moves, self._asked_at = update.seats, update.game, 0, set()
                self.made = dict.fromkeys(self.seats, 0)
            case Moved():
                self.moves = update.number
                self.made[update.seat] = self.made.get(update.seat, 0) + 1
        if isinstance(update, Seated | Moved | ClockStarted):
            self.view = update.views[-1]

    def request(self, chance):
        """The next, if one is due and has not been made."""
        seen = self.view
        if not (self.seats and seen.seat in seen.waiting_for):
            return None
        seat, hidden = seen.seat, seen.phase == "counting" and not seen.counting
        if (key := (self.made[seat], hidden)) in self._asked_at:
            return None
        self._asked_at.add(key)
        if hidden:
            return m.InGame(self.game, Ready(seat, self.moves))
        if seen.phase == "discarding":
            choice = Discard(seat, chance.sample(seen.hand, seen.rules.discards(seat, seen.dealer)))
        elif seen.phase == "pegging":
            choice = Play(seat, chance.choice(playable(seen.hand, seen.pile)))
        else:
            choice = Claim(seat, chance.randrange(12))
        return m.InGame(self.game, Act(choice, self.made[seat]))


class Wired:
    """`frames` has all the text that each follower was sent."""

    def __init__(self, players=2, seed=0, watchers=1, on_frame=lambda follower, text: None, **options):
        seats = (Player("North"), *(Player("Ruby", "easy") if seat == 2 else Player() for seat in range(1, players)))
        self.chance, self.time, self.on_frame = random.Random(seed), 0.0, on_frame
        setup, token = Setup.of(seats, options), secrets.token_hex(16)
        state = seating.opened(secrets.token_hex(16), CODE, token, m.NewTable(setup.rules, seats, hints=True))
        self.table, self.connections, self.frames = SharedTable(state, {}, at_home=False), {}, {}
        self.followers = [self.connect(Follower(m.Hello(token, CODE)))]
        for number in range(watchers):
            self.followers.append(self.join(f"Watcher {number + 2}", watch=True))
        self.followers += (self.join(f"Guest {seat + 2}") for seat in range(1, players) if seat != 2)

    @property
    def game(self):
        return self.table.games[self.table.state.game]

    def join(self, name, watch=False, address=None):
        """With no `address`, each comes from one of their own."""
        return self.connect(Follower(m.Hello(secrets.token_hex(16), CODE, (name,), watch), address or name))

    def connect(self, follower, arrival=0):
        connection = object()
        self.connections[connection] = follower
        hello = wire.read_to_server(wire.write_to_server(follower.client.hello))
        self.handle(Came(connection, hello, follower.address, arrival))
        return follower

    def drop(self, follower):
        for connection in self.connections_of(follower):
            del self.connections[connection]
            follower.client.disconnected()
            self.handle(Went(connection))

    def connections_of(self, follower):
        return [connection for connection, each in self.connections.items() if each is follower]

    def send(self, follower, message=None):
        if message:
            follower.client.send(message)
        while follower.client.outgoing:
            text = wire.write_to_server(follower.client.outgoing.pop(0))
            self.handle(Sent(self.connections_of(follower)[-1], wire.read_to_server(text)))

    def handle(self, given):
        output = self.table.handle(given, self.time)
        for connection, message in delivered(output):
            if follower := self.connections.get(connection):
                text = wire.write_from_server(message)
                self.frames.setdefault(follower, []).append(text)
                self.on_frame(follower, text)
                if follower.client.take(read := wire.read_from_server(text)):
                    follower.note(read)
        for job in output.jobs:
            self.handle(BotChose(job, job.run()))
        return output

    def play(self, drops=0.0):
        """To the end. A link may drop before a request is sent, or after it is sent and before it is answered."""
        while not self.game.view().winners:
            follower = self.chance.choice(self.followers)
            if request := follower.request(self.chance):
                follower.client.send(request)
            if self.chance.random() < drops:
                connection, unsent = self.connections_of(follower)[-1], follower.client.outgoing[:]
                del self.connections[connection]
                follower.client.disconnected()
                for message in unsent if self.chance.random() < 0.5 else ():
                    self.handle(Sent(connection, message))
                self.connect(follower)
            self.send(follower)
        return self


class Stored(Wired):
    """A table for two people, whose every change is saved as a server would save it."""

    def __init__(self, store, **options):
        self.store = store
        super().__init__(**options)

    def handle(self, given):
        output = super().handle(given)
        if output.save:
            asyncio.run(self.store.save(output.save))
        return output

    def restart(self):
        """Leave the table with only what was saved, and nobody connected."""
        for follower in self.followers:
            follower.client.disconnected()
        self.connections.clear()
        state, games = asyncio.run(self.store.load(self.table.state.table))
        self.table = SharedTable(state, games, at_home=False)
