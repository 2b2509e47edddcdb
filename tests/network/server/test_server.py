"""Whatever a client sends to a real server costs only its own connection."""

import contextlib
import json
import secrets
import signal
import sqlite3
import sys
import time

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus
from websockets.sync.client import connect

from cribbage_tui.network.client.dialling import SOCKET_OPTIONS
from cribbage_tui.network.server import limits
from cribbage_tui.network.server.limits import counted_address
from tests.support.terminal import run
from tests.support.together import PASSWORD, Cable, play


def hello(**keys):
    return json.dumps({"type": "hello", "protocol": 1, "token": secrets.token_hex(16), **keys})


def dial(address, **options):
    return connect(f"ws://{address}", proxy=None, **options)


def last_word(address, *frames, **options):
    """Why the server ended the connection, or None if it gave no reason."""
    why = None
    with dial(address, **options) as socket, contextlib.suppress(ConnectionClosed):
        for frame in frames:
            with contextlib.suppress(ConnectionClosed):
                socket.send(frame)
        while True:
            why = json.loads(socket.recv(30)).get("why", why)
    return why


def test_bad_frames_end_only_their_own_connection(evening, server):
    north, south = evening.two(f"--rounds 1 --server {server.address}")
    bad = ["", "[" * 4000, b"\xff", '{"type":"hello","protocol":' + "9" * 4000, '{"type":"deal"}', "null"]
    bad.append('{"type":"in_game","game":1,"request":{"request":"act","number":0,"choice":{"do":"time_up","seat":0}}}')
    for number, frame in enumerate(bad):
        watching = hello(code=north.code, names=[f"Watcher {number + 2}"], watch=True)
        assert last_word(server.address, frame) == last_word(server.address, watching, frame) == "bad_message"
    assert last_word(server.address, "x" * 5000) is None
    assert last_word(server.address, watching, watching) == "bad_message"
    with pytest.raises(InvalidStatus):
        dial(server.address, origin="https://page.example")
    with dial(server.address) as flooding:
        flooding.send(watching)
        for number in range(600):
            flooding.send(json.dumps({"type": "say", "text": "buy now", "number": number}))
        play([north, south])
        flooding.socket.close()
    assert "has dropped" not in north.heard + south.heard
    assert 0 < north.heard.count("buy now") < 30


def test_wrong_codes_lock_out_only_their_address_and_nobody_who_rejoins(evening, server):
    north = evening.host(f"--server {server.address} --players North,guest,guest")

    def tries(address, code):
        headers = {"X-Forwarded-For": f"10.0.0.1, {address}"}
        return last_word(server.address, hello(code=code, names=["You"]), additional_headers=headers)

    wrong = "1"  # too short to be any table's code
    answers = [tries("198.51.100.7", wrong) for _ in range(limits.GUESSES.at_once + 5)]
    assert (answers[0], answers[-1]) == ("wrong_code", "too_many_tries")
    assert tries("198.51.100.7", north.code) == "too_many_tries"
    assert tries("198.51.100.8", north.code) == "bad_name"
    for _ in range(limits.GUESSES.at_once + 5):
        last_word(server.address, hello(code=wrong, names=["South"]))
    assert last_word(server.address, hello(code=north.code, names=["You"])) == "too_many_tries"
    north.kill()
    evening.start("North", "resume").hear("Waiting for 2 more players.")


def test_a_table_at_home_trusts_no_forwarded_address_and_opens_no_other_table(evening):
    north = evening.host()
    table = {"rules": {}, "players": [{"name": "South"}, {}], "password": ""}
    assert last_word(north.address, hello(new_table=table)) == "not_a_server"
    for number in range(limits.GUESSES.at_once + 5):
        why = last_word(north.address, hello(code="1"), additional_headers={"X-Forwarded-For": f"10.0.0.{number}"})
    assert why == "too_many_tries"


@pytest.mark.parametrize(
    ("peer", "forwarded", "counted"),
    [
        ("192.168.1.5", ["10.0.0.1"], "192.168.1.5"),
        ("127.0.0.1", ["nonsense"], "127.0.0.1"),
        ("::1", ["2001:db8::1:2"], "2001:db8::/64"),
        ("::ffff:10.0.0.3", [], "10.0.0.3"),
    ],
)
def test_whom_a_guess_counts_against(peer, forwarded, counted):
    assert counted_address(peer, forwarded) == counted


def test_a_client_that_never_says_hello_is_let_go(evening, monkeypatch):
    north = evening.host()
    monkeypatch.setattr(limits, "FOR_HELLO", 0.1)
    assert last_word(north.address) is None


@pytest.mark.skipif(sys.platform == "win32", reason="Windows cannot stop a process")
def test_a_server_that_was_frozen_starts_its_clocks_afresh(evening, server):
    north, south = evening.two(f"--rounds 1 --thinking-time 100 --server {server.address}")
    play([north, south], until=lambda: north.counting or south.counting)
    counter = north if north.counting else south
    first = counter.game.clock()
    server.process.send_signal(signal.SIGSTOP)
    time.sleep(limits.FOR_SLEEP + 0.2)
    server.process.send_signal(signal.SIGCONT)
    assert counter.until(lambda: counter.game.clock() is not first).game.clock().seconds_left == 100


def test_idle_tables_expire_and_no_token_is_kept(evening, server):
    north, _south = evening.two(f"--server {server.address}")
    server.close()
    with contextlib.closing(sqlite3.connect(server.home / "server/tables.sqlite3")) as database, database:
        assert north.link.place.token not in "".join(database.iterdump())
        database.execute("UPDATE tables SET touched = 0")
    server.start()
    north.hear("The server does not know this table")


@pytest.mark.slow
def test_two_servers_cannot_share_a_folder_and_a_newer_database_is_left_alone(server):
    def serve():
        return run("serve --port 0", CRIBBAGE_HOME=str(server.home), CRIBBAGE_SERVER_PASSWORD=PASSWORD)

    assert "Another server" in serve().stderr
    server.close()
    with contextlib.closing(sqlite3.connect(server.home / "server/tables.sqlite3")) as database:
        database.execute("PRAGMA user_version = 99")
    assert (serve().returncode, "newer version" in serve().stderr) == (1, True)


def test_a_quiet_client_is_pinged_and_a_dead_one_is_given_up(evening, monkeypatch):
    monkeypatch.setattr(limits, "SILENT_UNTIL_PING", 1)
    monkeypatch.setattr(limits, "SILENT_UNTIL_DEAD", 4)
    monkeypatch.setitem(SOCKET_OPTIONS, "ping_interval", None)  # so only the server's pings keep North's link alive
    north = evening.host("--players North,guest,guest")
    first = north.link._thread._connection._socket
    with contextlib.closing(Cable(north.address)) as cable:
        south = evening.join(north, address=cable.address)
        north.hear("South has joined.")
        cable.is_dead = True
        north.hear("South is away.")
        time.sleep(1)
        assert north.link._thread._connection._socket is first
        south.kill()
