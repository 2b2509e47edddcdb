"""A real server on the test's own event loop, and plain clients for it. All of it is on 127.0.0.1."""

import asyncio
import contextlib
import json
import secrets

from websockets.asyncio.client import connect
from websockets.exceptions import ConnectionClosed

from cribbage_tui.network.server.server import serving
from tests.support.together import PASSWORD, PATIENCE


def run_with_server(folder, test, at_home=False):
    """Run `test(server)`, and give the faults that the server reported."""
    faults = []

    async def run():
        database = folder / "tables.sqlite3"
        async with serving(database, "127.0.0.1", 0, PASSWORD, at_home, lambda *fault: faults.append(fault)) as port:
            server = Nearby(port)
            try:
                await asyncio.wait_for(test(server), PATIENCE)
            finally:
                for client in server.clients:
                    client.vanish()

    asyncio.run(run())
    return faults


async def until(happened):
    while not happened():
        await asyncio.sleep(0.002)


class Nearby:
    def __init__(self, port):
        self.port = port
        self.clients = []

    async def dial(self, address="10.0.0.1"):
        """`address` is only the text of the header that a proxy would add."""
        headers = {"X-Forwarded-For": address}
        socket = await connect(f"ws://127.0.0.1:{self.port}", proxy=None, additional_headers=headers, max_queue=None)
        self.clients.append(PlainClient(socket))
        return self.clients[-1]

    async def hello(self, address="10.0.0.1", **keys):
        client = await self.dial(address)
        await client.hello(**keys)
        return client

    async def open_table(self, other=None):
        """Gives its master, who has caught up. Unless the `other` player is given, it waits for a guest."""
        table = {"rules": {}, "players": [{"name": "North"}, other or {}], "password": PASSWORD}
        master = await self.hello(new_table=table)
        await master.next("company")
        return master

    async def rejoin(self, client, address="10.0.0.1", **keys):
        return await self.hello(address, token=client.token, table=client.welcome["table"], **keys)


class PlainClient:
    def __init__(self, socket):
        self.socket = socket
        self.received = []
        self.token = secrets.token_hex(16)

    @property
    def welcome(self):
        return next(message for message in self.received if message["type"] == "welcome")

    @property
    def moves(self):
        return [each["update"]["number"] for each in self.received if each.get("update", {}).get("update") == "moved"]

    async def hello(self, **keys):
        self.token = keys.pop("token", self.token)
        await self.send(type="hello", protocol=1, token=self.token, **keys)

    async def send(self, **message):
        with contextlib.suppress(ConnectionClosed):
            await self.socket.send(json.dumps(message))

    async def next(self, *types):
        """The next message of one of these types, or None if the connection ends first."""
        with contextlib.suppress(ConnectionClosed):
            while True:
                self.received.append(json.loads(await self.socket.recv()))
                if self.received[-1]["type"] in types:
                    return self.received[-1]
        return None

    async def answer(self):
        """The reason for a goodbye, or else "welcome"."""
        message = await self.next("welcome", "goodbye")
        return message and message.get("cause", message.get("why", "welcome"))

    def vanish(self):
        self.socket.transport.abort()
