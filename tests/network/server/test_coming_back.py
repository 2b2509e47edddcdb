"""Coming back costs a server little, and holds up nobody else."""

import asyncio

import pytest

from cribbage_tui.network.protocol import messages as m
from cribbage_tui.network.server import limits
from cribbage_tui.network.server.shared_table import SharedTable
from cribbage_tui.network.server.store import Store
from cribbage_tui.table.referee.game import Game
from tests.network.server.nearby import run_with_server, until
from tests.network.server.wired import CODE, Follower, Stored, Wired, opened_store

MOVES_IN_A_ROUND = 14


@pytest.fixture
def replayed(monkeypatch):
    """Each move that any game makes, from now on."""
    made = []
    make = Game.make
    monkeypatch.setattr(Game, "make", lambda game, move: (made.append(move), make(game, move))[1])
    return made


def well_into_a_game(store):
    wired = Stored(store, watchers=0, score_limit=999, rounds=6)
    while len(wired.game.moves) < 4 * MOVES_IN_A_ROUND + 5:
        follower = wired.chance.choice(wired.followers)
        wired.send(follower, follower.request(wired.chance))
    return wired


def test_a_hello_that_was_overtaken_does_not_displace_the_newer_one():
    wired = Wired()
    newer = Follower(wired.followers[0].client.hello)
    older = Follower(wired.followers[0].client.hello)
    wired.connect(newer, arrival=2)
    wired.connect(older, arrival=1)
    assert older.told == [m.Goodbye("replaced")]
    assert not any(isinstance(message, m.Goodbye) for message in newer.told)


def test_after_a_restart_only_the_last_round_is_replayed_and_the_game_is_the_same(store, replayed):
    wired = well_into_a_game(store)
    before = wired.game
    replayed.clear()
    wired.restart()
    assert len(replayed) == 5
    assert (wired.game.record(), wired.game.view(0)) == (before.record(), before.view(0))

    for follower in wired.followers:
        wired.connect(follower)
    assert len(replayed) == 5  # they had heard everything
    wired.play()
    assert wired.game.record() == Game(wired.game.opening, wired.game.moves).record()


def test_one_who_missed_a_move_is_caught_up_from_the_start_of_its_round(store, replayed):
    wired = well_into_a_game(store)
    waiting, moving = sorted(wired.followers, key=lambda each: each.seats == wired.game.view().waiting_for)
    wired.drop(waiting)
    wired.send(moving, moving.request(wired.chance))
    replayed.clear()
    wired.connect(waiting)
    assert (len(replayed), waiting.moves) == (6, len(wired.game.moves))


def test_hellos_that_gave_up_while_a_table_loaded_are_dropped(tmp_path, monkeypatch):
    """The race of a restart: a client gives up and dials again, while the server has yet to answer it."""
    load = Store.load
    handle = SharedTable.handle
    loads = []
    hellos = []

    async def test(server):
        may_load = asyncio.Event()

        async def slow_load(store, table, after_step):
            loads.append(asyncio.current_task())
            await may_load.wait()
            return await load(store, table, after_step)

        def noting_hellos(table, given, now):
            hellos.extend([given.hello] if hasattr(given, "hello") else [])
            return handle(table, given, now)

        monkeypatch.setattr(Store, "load", slow_load)
        monkeypatch.setattr(SharedTable, "handle", noting_hellos)
        for tries in range(1, 4):
            impatient = await server.hello(token=token, table=table)
            await until(lambda: len(loads) == tries)  # noqa: B023
            impatient.vanish()
            await until(lambda: loads[-1].cancelled())
        patient = await server.hello(token=token, table=table)
        may_load.set()
        assert await patient.answer() == "welcome"

    with opened_store(tmp_path / "tables.sqlite3") as store:
        hello = Stored(store).followers[0].client.hello
    token = hello.token
    table = hello.table
    assert run_with_server(tmp_path, test) == []
    assert len(hellos) == 1


def test_catching_up_holds_up_nobody_else_and_stops_when_the_client_goes(tmp_path, monkeypatch, replayed):
    with opened_store(tmp_path / "tables.sqlite3") as store:
        wired = well_into_a_game(store)
    north = wired.followers[0].client.hello
    moves = list(range(1, len(wired.game.moves) + 1))
    monkeypatch.setattr(limits, "REPLAYING", limits.Rate(at_once=len(moves) + 20, gap=1000))

    async def test(server):
        player = await server.hello("10.0.0.2", token=north.token, table=north.table, game=1, heard=north.heard)
        await player.next("company")
        watcher = await server.hello(code=CODE, names=["East"], watch=True)
        await watcher.next("company")
        assert watcher.moves == moves

        over_its_share = await server.rejoin(watcher)
        assert await over_its_share.answer() == "welcome"
        await player.send(type="say", text="still here", number=0)
        assert await player.next("chat")
        another = await server.hello("10.0.0.3", code=CODE, names=["West"], watch=True)
        await another.next("company")
        assert another.moves == moves

        def is_catching_up():
            return any("_empty_queue" in repr(task) for task in asyncio.all_tasks())

        assert is_catching_up()
        over_its_share.vanish()
        await until(lambda: not is_catching_up())

    assert run_with_server(tmp_path, test) == []


def test_what_happens_while_someone_catches_up_follows_what_they_missed(tmp_path, monkeypatch):
    with opened_store(tmp_path / "tables.sqlite3") as store:
        wired = well_into_a_game(store)
    north = wired.followers[0].client.hello
    monkeypatch.setattr(limits, "REPLAYING", limits.Rate(at_once=1, gap=0.005))

    async def test(server):
        player = await server.hello("10.0.0.2", token=north.token, table=north.table, game=1, heard=north.heard)
        await player.next("company")
        watcher = await server.hello(code=CODE, names=["East"], watch=True)
        await watcher.next("welcome")
        await player.send(type="say", text="hello", number=0)
        await watcher.next("chat")
        assert watcher.moves == list(range(1, len(wired.game.moves) + 1))

    assert run_with_server(tmp_path, test) == []
