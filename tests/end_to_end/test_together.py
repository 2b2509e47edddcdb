"""Real programs in pseudo-terminals, playing whole games over real sockets."""

import contextlib
import os
import re
import shutil
import socket
import subprocess

import pytest

from tests.end_to_end.players import invitation, people, play_to_the_end
from tests.readers.real import require, running
from tests.support.games import saved_tables
from tests.support.speech_daemon import wait_until
from tests.support.terminal import PROGRAM, ROOT
from tests.support.together import PASSWORD

pytestmark = pytest.mark.slow


@pytest.fixture
def start(tmp_path):
    with people(tmp_path) as start:
        yield start


def stored_alike(folder, *names):
    """A game's record comes just after its end."""
    wait_until(lambda: all(list((folder / name).glob("games/finished/*.json")) for name in names))
    games = [saved_tables(folder / name, "finished") for name in names]
    return all(len(each) == 1 and each[0].moves == games[0][0].moves for each in games)


def test_two_people_of_whom_each_is_killed_and_resumes(start, tmp_path):
    north = start("North", "host --players North,guest --port 0 --score-limit 25")
    south = start("South", f"join {invitation(north)} --name South", "plain")
    play_to_the_end(north, south, until=lambda: "South plays" in north.shown.raw)
    south.shown.child.kill(9)
    north.shown.see("South is away.")
    south = start("South", "resume", "plain")
    play_to_the_end(north, south, until=lambda: north.shown.raw.count("South plays") > 1)
    north.shown.child.kill(9)
    south.shown.see("has dropped")
    north = start("North", "resume")
    play_to_the_end(north, south)
    assert stored_alike(tmp_path, "North", "South")
    for each in (south, north):
        each.shown.send("\x04")
        assert each.shown.ended() == 0


def test_six_in_teams_with_bots_and_a_watcher(start, tmp_path):
    north = start("North", "host --players North,guest,bot,bot:expert,guest,bot:easy --teams 3 --rounds 1 --port 0")
    table = invitation(north)
    watcher = start("West", f"join {table} --name West --watch", "plain")
    north.shown.see("West is watching.")
    guests = [start("South", f"join {table} --name South", "board"), start("East", f"join {table} --name East")]
    play_to_the_end(north, watcher, *guests)
    assert stored_alike(tmp_path, "North", "South", "East")
    assert len(re.findall(r"\w+ plays ", watcher.shown.raw)) == 30
    assert not re.search("You (hold|discard)", watcher.shown.raw)


def test_english_menus_against_an_arabic_board(start, tmp_path):
    north = start("North", "host --players North,guest --port 0 --rounds 1")
    sara = start("Sara", f"join {invitation(north)} --name سارة", "board", "ar")
    sara.shown.see("الكريب")
    north.shown.see("سارة has joined.").send("\x1bc")
    north.shown.see("Chat:").send("good luck\r")
    sara.shown.see("دردشة من North: good luck")
    north.shown.hear("Sent.")  # after a tied cut, a stop comes before the discard
    play_to_the_end(north, sara)
    assert stored_alike(tmp_path, "North", "Sara")


def test_a_timed_game(start, tmp_path):
    north = start("North", "host --players North,guest --port 0 --rounds 1 --thinking-time 15")
    south = start("South", f"join {invitation(north)} --name South")
    south.times_out = True
    play_to_the_end(north, south)
    assert [each.shown.raw.count("Time is up.") for each in (north, south)] == [1, 1]
    assert south.shown.raw.count("seconds left.") == 1


@contextlib.contextmanager
def caddy(folder, server):
    """The manual's own Caddyfile, on a port of this computer and with a certificate of Caddy's making."""
    require("caddy")
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    site = re.search(r"```\n(cribbage\.example\.org .*?)```", (ROOT / "docs/server.md").read_text(), re.DOTALL)[1]
    site = site.replace("cribbage.example.org {", f"localhost:{port} {{\nbind 127.0.0.1\ntls internal")
    options = "{\nadmin off\nskip_install_trust\nauto_https disable_redirects\n}\n"
    (folder / "Caddyfile").write_text(options + site.replace("127.0.0.1:12131", server.address))
    env = {
        "PATH": os.environ["PATH"],
        "HOME": str(folder),
        "XDG_DATA_HOME": str(folder),
        "XDG_CONFIG_HOME": str(folder),
    }
    with running(env, "caddy", "run", "--config", str(folder / "Caddyfile")):
        wait_until(lambda: list(folder.glob("caddy/certificates/local/localhost/*.json")))
        yield f"wss://localhost:{port}", str(folder / "caddy/pki/authorities/local/root.crt")


def test_through_caddy_with_a_certificate(start, tmp_path, server):
    with caddy(tmp_path, server) as (address, root):
        trusting = {"SSL_CERT_FILE": root, "CRIBBAGE_SERVER_PASSWORD": PASSWORD}
        north = start("North", f"host --players North,guest --rounds 1 --server {address}", **trusting)
        table = invitation(north)
        wary = start("East", f"join {table} --name East")
        assert wary.shown.see("certificate cannot be trusted").ended() == 1
        play_to_the_end(north, start("South", f"join {table} --name South", **trusting))
        assert stored_alike(tmp_path, "North", "South")


@pytest.fixture
def two_computers():
    """Two network namespaces, with a cable between them and no other."""
    require("ip")
    names = [f"cribbage{os.getpid()}{side}" for side in "ab"]

    def ip(words):
        return subprocess.run(["ip", *words.split()], capture_output=True, check=False).returncode == 0

    try:
        if not all(ip(f"netns add {name}") for name in names):
            pytest.skip("network namespaces cannot be made here; that takes root")
        assert ip(f"-n {names[0]} link add wire type veth peer name wire netns {names[1]}")
        for number, name in enumerate(names, 1):
            for words in (f"address add 10.77.0.{number}/24 dev wire", "link set wire up", "link set lo up"):
                assert ip(f"-n {name} {words}")
        yield (
            [[shutil.which("ip"), "netns", "exec", name, *PROGRAM] for name in names],
            lambda words: ip(f"-n {names[0]} {words}"),
        )
    finally:
        for name in names:
            ip(f"netns delete {name}")


def test_a_table_is_found_across_a_network_and_found_again_at_a_new_address(two_computers, start, tmp_path):
    (hosts, guests), ip = two_computers
    north = start("North", "host --players North,guest --rounds 1", program=hosts, CRIBBAGE_BIND="")
    assert invitation(north).startswith("10.77.0.1 ")
    south = start("South", "", program=guests, CRIBBAGE_BIND="10.77.0.2")
    south.shown.see("Quit").send("6\r")
    south.shown.hear("Host a table").send("1\r")
    south.shown.hear("Which table? North's table").press("enter")
    south.shown.hear("code:").send(invitation(north).partition(" ")[2] + "\r")
    south.shown.hear("Your name").send("South\r")
    play_to_the_end(north, south, until=lambda: "South plays" in north.shown.raw)
    north.shown.child.kill(9)
    south.shown.see("has dropped")
    assert ip("address delete 10.77.0.1/24 dev wire") and ip("address add 10.77.0.9/24 dev wire")
    play_to_the_end(start("North", "resume", program=hosts, CRIBBAGE_BIND=""), south)
    assert stored_alike(tmp_path, "North", "South")
