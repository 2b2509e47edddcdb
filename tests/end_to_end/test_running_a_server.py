"""What the manual tells whoever runs a server to do, done with its own commands while people play."""

import contextlib
import os

import pytest

from cribbage_tui.network.client import dialling
from cribbage_tui.text.together.network_faults import why_not
from tests.readers.real import require
from tests.support.caddy import caddy_before
from tests.support.machine import Machine
from tests.support.server_page import blocks_under
from tests.support.together import play

pytestmark = pytest.mark.slow


@pytest.fixture
def machine(tmp_path):
    """A machine on which the manual's first unit is running."""
    require("tar")
    if os.geteuid() != 0:
        pytest.skip("giving files to another user takes root")
    with contextlib.closing(Machine(tmp_path / "machine")) as machine:
        (unit,) = blocks_under("Start it with the machine")
        machine.add_unit("cribbage", unit).start()
        yield machine


@pytest.fixture
def sockets(monkeypatch):
    """Every WebSocket that a player has opened."""
    opened = []
    open_one = dialling._open

    async def open_and_note(uri, **how):
        opened.append(await open_one(uri, **how))
        return opened[-1]

    monkeypatch.setattr(dialling, "_open", open_and_note)
    return opened


def dealt_table(evening, address, *names):
    """Seat these people at a table for one round, and give them once each has heard the deal."""
    seats = names[0] + ",guest" * (len(names) - 1)
    teams = "--teams 3" if len(names) == 6 else ""
    host = evening.host(f"--server {address} --players {seats} {teams} --rounds 1", name=names[0])
    players = [host, *(evening.join(host, name) for name in names[1:])]
    if teams:
        host.hear("The table is full:").choose("Start the game")
    host.until(lambda: all("Round 1" in each.heard for each in players), *players)
    return players


def test_nobody_is_thrown_out_when_caddy_is_reloaded(evening, server, sockets, tmp_path, monkeypatch):
    def assert_nobody_has_left():
        assert [each.heard[-200:] for each in players if each.reply.done] == []

    def all_are_connected():
        assert_nobody_has_left()
        return sum(each.close_code is None for each in sockets) == len(players)

    def reload_caddy():
        before = list(sockets)
        caddy.reload()
        players[0].until(lambda: all(each.close_code for each in before), *players)
        players[0].until(all_are_connected, *players)

    with caddy_before(server, tmp_path) as caddy:
        monkeypatch.setenv("SSL_CERT_FILE", caddy.root_certificate)
        players = dealt_table(evening, caddy.address, "Ann", "Bob", "Cyd", "Dee", "Eve", "Fay")
        for _reload in range(5):
            players[0].until(lambda: any(each.asked for each in players), *players)
            next(each for each in players if each.asked).move()
            reload_caddy()
        play(players, each_step=assert_nobody_has_left)


def test_a_restore_brings_back_the_tables_of_the_backup_and_nothing_later(evening, machine):
    service = machine.services["cribbage"]
    address = service.server.address
    north, south = dealt_table(evening, address, "North", "South")
    machine.run(*blocks_under("Make a backup"))

    later = evening.host(f"--server {address}", name="East")
    north.until(lambda: north.asked).move()
    south.hear("North has discarded.")
    north.hear("You discard")
    service.server.close()
    assert list(machine.root.glob("var/lib/private/cribbage/server/*-wal"))
    service.user += 1
    service.give_files_to(service.user)
    machine.run(*blocks_under("Restore a backup"))

    evening.join(later, "West").hear(why_not("wrong_code"))
    for each in (north, south):
        each.hear(why_not("out_of_step"))
    play([evening.start(name, "resume") for name in ("North", "South")])


def test_tables_on_both_sides_of_the_split_go_on_when_a_second_server_is_added(evening, machine, tmp_path, monkeypatch):
    def table_whose_code_starts(digits, *names):
        monkeypatch.setattr("cribbage_tui.links.remote.tables.random_digits", lambda _number: digits)
        players = dealt_table(evening, caddy.address, *names)
        assert players[0].code.startswith(digits)
        return players

    def reload_caddy():
        caddy.write(site, {each.port_on_the_page: each.server for each in (first, second)})
        caddy.reload()

    unit, site, commands = blocks_under("Adding a second server")
    first = machine.services["cribbage"]
    second = machine.add_unit("cribbage2", unit)
    machine.reload_caddy = reload_caddy
    with caddy_before(first.server, tmp_path) as caddy:
        monkeypatch.setenv("SSL_CERT_FILE", caddy.root_certificate)
        staying = table_whose_code_starts("49", "North", "South")
        moving = table_whose_code_starts("50", "East", "West")
        machine.run(commands)

        play(staying)
        first.stop()  # so that only the second can serve the rest
        play(moving)
        table_whose_code_starts("99", "Ann", "Bob")
