"""Real programs in pseudo-terminals, playing whole games over real sockets."""

import re

import pytest

from tests.end_to_end.players import invitation, people, play_to_the_end
from tests.support.caddy import caddy_before
from tests.support.games import saved_tables
from tests.support.speech_daemon import wait_until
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
    north.shown.see("The table is full:").press(["g", "enter"])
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


def test_through_caddy_with_a_certificate(start, tmp_path, server):
    with caddy_before(server, tmp_path) as caddy:
        trusting = {"SSL_CERT_FILE": caddy.root_certificate, "CRIBBAGE_SERVER_PASSWORD": PASSWORD}
        north = start("North", f"host --players North,guest --rounds 1 --server {caddy.address}", **trusting)
        table = invitation(north)
        wary = start("East", f"join {table} --name East")
        assert wary.shown.see("certificate cannot be trusted").ended() == 1
        play_to_the_end(north, start("South", f"join {table} --name South", **trusting))
        assert stored_alike(tmp_path, "North", "South")


def join_from_the_list(south, north):
    south.shown.see("Quit").send("6\r")
    south.shown.hear("Host a table").send("1\r")
    south.shown.hear("Which table? North's table").press("enter")
    south.shown.hear("code:").send(invitation(north).partition(" ")[2] + "\r")
    south.shown.hear("Your name").send("South\r")


def test_a_table_is_found_across_a_network_and_found_again_at_a_new_address(two_computers, start, tmp_path):
    hosts, guests = two_computers
    north = start("North", "host --players North,guest --rounds 1", program=hosts.program, CRIBBAGE_BIND="")
    assert invitation(north).startswith("10.77.0.1 ")
    south = start("South", "", program=guests.program, CRIBBAGE_BIND="10.77.0.2")
    join_from_the_list(south, north)
    play_to_the_end(north, south, until=lambda: "South plays" in north.shown.raw)
    north.shown.child.kill(9)
    south.shown.see("has dropped")
    hosts.ip("address delete 10.77.0.1/24 dev wire")
    hosts.ip("address add 10.77.0.9/24 dev wire")
    play_to_the_end(start("North", "resume", program=hosts.program, CRIBBAGE_BIND=""), south)
    assert stored_alike(tmp_path, "North", "South")


def test_a_table_is_joined_from_the_list_when_its_host_has_several_addresses(two_computers, start):
    hosts, guests = two_computers
    for each in two_computers:
        each.add_network("vbox", "192.168.56.1/24")
    hosts.add_network("docker", "172.17.0.1/16")
    hosts.ip("route add default via 10.77.0.2")
    north = start("North", "host --players North,guest", program=hosts.program, CRIBBAGE_BIND="")
    assert invitation(north).startswith("10.77.0.1 ")
    south = start("South", "", program=guests.program, CRIBBAGE_BIND="")
    join_from_the_list(south, north)
    north.shown.see("South has joined.")
