"""Whom a table at home lets in. Every connection is from 127.0.0.1, whatever the server is led to believe."""

import contextlib
import json
import secrets
from dataclasses import replace

import pytest
from websockets.asyncio.server import ServerConnection
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from cribbage_tui.network.server import limits
from tests.support.together import PATIENCE


@contextlib.contextmanager
def watching(host, name):
    """Asks to watch the host's table, gives the server's first answer, and stays connected meanwhile."""
    token = secrets.token_hex(16)
    hello = {"type": "hello", "protocol": 1, "token": token, "code": host.code, "names": [name], "watch": True}
    with connect(f"ws://{host.address}", proxy=None) as socket:
        # A server that turns a connection away may close it before the hello is sent.
        with contextlib.suppress(ConnectionClosed):
            socket.send(json.dumps(hello))
        yield json.loads(socket.recv(PATIENCE))


def make_connections_seem_to_come_from(address, monkeypatch):
    monkeypatch.setattr(ServerConnection, "remote_address", (address, 50000))


@pytest.mark.parametrize("address", ["203.0.113.7", "2001:db8::7", "::ffff:203.0.113.7"])
def test_a_table_at_home_turns_away_a_distant_address_that_has_its_code(evening, monkeypatch, address):
    north = evening.host()
    make_connections_seem_to_come_from(address, monkeypatch)
    with watching(north, "East") as answer:
        assert answer == {"type": "goodbye", "why": "closed"}


@pytest.mark.parametrize("address", ["192.168.1.5", "fd00::5"])
def test_a_table_at_home_welcomes_an_address_on_its_own_network(evening, monkeypatch, address):
    north = evening.host()
    make_connections_seem_to_come_from(address, monkeypatch)
    with watching(north, "East") as answer:
        assert answer["type"] == "welcome"


def test_the_last_connection_within_the_limit_is_welcomed_and_the_next_is_turned_away(evening, monkeypatch):
    monkeypatch.setattr(limits, "AT_HOME", replace(limits.AT_HOME, connections=2))  # North's own is the first
    north = evening.host()
    with watching(north, "East") as second, watching(north, "West") as third:
        assert second["type"] == "welcome"
        assert third == {"type": "goodbye", "why": "server_full"}
