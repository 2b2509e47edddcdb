"""A shared table and its people's real apps, joined with no sockets or threads, so that a seed decides everything."""

from collections import deque

from cribbage_tui.network.client.client import Client
from cribbage_tui.network.client.news import LinkBack, LinkEnded, LinkLost
from cribbage_tui.network.protocol import messages as m
from cribbage_tui.network.protocol import wire
from cribbage_tui.network.protocol.addresses import Address
from cribbage_tui.network.server import seating
from cribbage_tui.network.server.shared_table import Came, Sent, SharedTable, Went
from cribbage_tui.table.referee.host import BotChose
from tests.network.server.wired import CODE, delivered
from tests.support.together import Guest

ADDRESS = "127.0.0.1:1"  # nothing is dialled


class Line:
    """In place of a link's network thread. Nothing passes until the room carries it."""

    port = 0
    address = Address("127.0.0.1", 1)

    def __init__(self, room, hello, owner):
        self.room = room
        self.owner = owner  # their folder
        self.client = Client(hello)
        self.inbox = deque()
        self.connection = None
        self.is_asleep = False
        self.has_ended = False  # the table has said goodbye
        self.is_over = False  # the app has closed it

    def send(self, message):
        self.client.send(message)

    def stop(self, for_good):
        if self.connection:
            self.client.send(m.Leaving(for_good))
            self.room.carry_from(self)
        self.is_over = True


class Room:
    """`people` has each one's app, by name. `on_output` is given all that the table puts out."""

    def __init__(self, folder, monkeypatch):
        self.folder = folder
        self.people = {}
        self.table = None
        self.time = 0.0
        self.lines = []
        self._starting = None
        self.on_output = lambda given, output: None
        monkeypatch.setenv("CRIBBAGE_SERVER_PASSWORD", "any")
        monkeypatch.setattr("cribbage_tui.links.remote.link.NetworkThread", self._new_line)

    def start(self, name, command, **keywords):
        self._starting = self.folder / name
        self.people[name] = Guest(self._starting, command, **keywords)
        self.settle()
        return self.people[name]

    def host(self, arguments="", players="North,guest", view=""):
        return self.start("North", f"{view} host --server {ADDRESS} --players {players} {arguments}")

    def join(self, name, arguments=""):
        return self.start(name, f"join {ADDRESS} {CODE} --name {name} {arguments}")

    def settle(self):
        """Carry messages, and let everyone hear them, until all is quiet."""
        while True:
            for line in self.lines:
                self.carry_from(line)
            if not any(line.inbox for line in self.lines if not line.is_over):
                return
            for person in self.people.values():
                person.listen()

    def play(self, until=None):
        """Everyone makes the simplest move, by default until they have heard the game out."""
        for _ in range(1000):
            self.settle()
            moving = [each for each in self.people.values() if each.asked and not each.at_the_end]
            if (until and until()) or not moving:
                assert not until or until(), "it never happened"
                return
            moving[0].move()
        raise AssertionError("the game never ended")

    def line_of(self, person):
        return next((line for line in self.lines if line.owner == person.home and not line.is_over), None)

    def sleep(self, person):
        """Their link drops, and stays down."""
        line = self.line_of(person)
        line.is_asleep = True
        line.inbox.append(LinkLost("no_answer"))
        self._cut(line)
        self.settle()

    def wake(self, person):
        line = self.line_of(person)
        line.is_asleep = False
        line.inbox.append(LinkBack())
        self.settle()

    def kill(self, person):
        """Their program stops, with no word to anyone."""
        line = self.line_of(person)
        line.is_over = True
        self._cut(line)
        del self.people[person.home.name]
        self.settle()

    def carry_from(self, line):
        if line.is_over or line.is_asleep or line.has_ended:
            return
        if line.connection is None:
            self._dial(line)
        while line.connection and line.client.outgoing:
            self._handle(Sent(line.connection, _through_wire(line.client.outgoing.pop(0))))

    def _new_line(self, _where, hello, *_unused):
        self.lines.append(Line(self, hello, self._starting))
        return self.lines[-1]

    def _dial(self, line):
        hello = _through_wire(line.client.hello)
        if hello.new_table:
            state = seating.opened("f" * 32, CODE, hello.token, hello.new_table, can_order_start=True)
            self.table = SharedTable(state, {}, at_home=False)
        line.connection = object()
        self._handle(Came(line.connection, hello, address=line.owner.name))

    def _cut(self, line):
        connection = line.connection
        line.connection = None
        line.client.disconnected()
        self._handle(Went(connection))

    def _handle(self, given):
        self.time += 1
        output = self.table.handle(given, self.time)
        self.on_output(given, output)
        for connection, sent in delivered(output):
            for line in [each for each in self.lines if each.connection is connection]:
                message = wire.read_from_server(wire.write_from_server(sent))
                if isinstance(message, m.Goodbye):
                    line.inbox.append(LinkEnded(message.why))
                    line.has_ended = True
                    line.connection = None
                elif line.client.take(message):
                    line.inbox.append(message)
        for job in output.jobs:
            self._handle(BotChose(job, job.run()))


def _through_wire(message):
    return wire.read_to_server(wire.write_to_server(message))
