"""Messages exactly as release 1.1 sent them. Every later version must take them, and may only add to what it sends.

`from_server` is all that one guest was sent. `to_server` is all that the table was sent, and then some other requests.
"""

import json
from pathlib import Path

import pytest

from cribbage_tui.network.client.client import Client
from cribbage_tui.network.protocol import messages as m
from cribbage_tui.network.protocol import wire


def frames(name):
    return (Path(__file__).parent / "protocol_1" / f"{name}.jsonl").read_text(encoding="utf-8").splitlines()


def holds(new, old):
    if isinstance(old, dict):
        return all(key in new and holds(new[key], value) for key, value in old.items())
    return len(new) == len(old) and all(map(holds, new, old)) if isinstance(old, list) else new == old


@pytest.mark.parametrize(
    ("name", "read", "write"),
    [
        ("to_server", wire.read_to_server, wire.write_to_server),
        ("from_server", wire.read_from_server, wire.write_from_server),
    ],
)
def test_each_message_is_read_and_is_still_written_with_all_that_it_had(name, read, write):
    assert [frame for frame in frames(name) if not holds(json.loads(write(read(frame))), json.loads(frame))] == []


def test_a_client_follows_that_server_through_a_game_and_into_the_next():
    client, taken = Client(m.Hello("0" * 32, "123456789", ("Guest 3",))), []
    for message in map(wire.read_from_server, frames("from_server")):
        if isinstance(message, m.Welcome):
            client.disconnected()
        taken.append(client.take(message))
    assert all(taken) and (client.hello.game, client.hello.chat_heard) == (2, 1)
