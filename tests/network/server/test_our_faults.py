"""A fault of the server's own is reported as its own, is not retried, and costs only its table."""

import asyncio
import contextlib
import sqlite3
from concurrent.futures import Executor
from concurrent.futures.process import BrokenProcessPool
from dataclasses import replace

import pytest

from cribbage_tui.network.server import bot_pool, chat
from cribbage_tui.network.server.directory import TableDirectory
from cribbage_tui.network.server.series import Changes
from cribbage_tui.table.codec.forms import Malformed
from tests.network.server.nearby import run_with_server
from tests.network.server.test_coming_back import well_into_a_game
from tests.network.server.wired import Stored, opened_store

RUBY = {"name": "Ruby", "bot": "expert"}


def failing_with(error):
    def fail(*_arguments):
        raise error

    return fail


@pytest.mark.parametrize(
    "damage",
    [
        "UPDATE tables SET state = 'nonsense'",
        "UPDATE tables SET state = '{}'",
        "UPDATE moves SET move = '[]' WHERE number = 0",
        "UPDATE moves SET move = '{}' WHERE number = 3",
        "DELETE FROM moves WHERE number = 3",
        "DELETE FROM moves",
        # These two are in a round that is replayed only for someone who asks for it.
        "UPDATE moves SET move = (SELECT move FROM moves WHERE number = 2) WHERE number = 3",
        "UPDATE moves SET move = (SELECT move FROM moves WHERE number = 1) WHERE number = 5",
    ],
)
def test_a_damaged_table_is_our_fault_and_costs_no_other(tmp_path, damage):
    with opened_store(tmp_path / "tables.sqlite3") as store:
        north = well_into_a_game(store).followers[0].client.hello
    with contextlib.closing(sqlite3.connect(tmp_path / "tables.sqlite3")) as database, database:
        database.execute(damage)

    async def test(server):
        player = await server.hello(token=north.token, table=north.table)
        assert await player.next("goodbye") == {"type": "goodbye", "why": "out_of_step", "cause": "table_fault"}
        assert (await server.open_table()).welcome

    assert len(run_with_server(tmp_path, test)) == 1


def test_a_fault_at_a_table_sends_its_people_away_for_that_and_they_can_resume(tmp_path, monkeypatch):
    async def test(server):
        master = await server.open_table()
        other = await server.open_table()
        with monkeypatch.context() as patch:
            patch.setattr(chat, "with_line_said", failing_with(Malformed()))
            await master.send(type="say", text="hello", number=0)
            assert await master.answer() == "table_fault"
        await other.send(type="say", text="hello", number=0)
        assert await other.next("chat")
        assert await (await server.rejoin(master)).answer() == "welcome"

    ((subject, error),) = run_with_server(tmp_path, test)
    assert subject.startswith("Table ") and isinstance(error, Malformed)


def test_a_fault_in_answering_a_hello_reaches_its_sender(tmp_path, monkeypatch):
    async def test(server):
        master = await server.open_table()
        monkeypatch.setattr("cribbage_tui.network.server.seating.with_newcomer", failing_with(KeyError()))
        guest = await server.hello(code=master.welcome["code"], names=["South"])
        assert await guest.answer() == "table_fault"

    assert len(run_with_server(tmp_path, test)) == 1


@pytest.mark.parametrize(
    ("error", "why", "reports"),
    [(Malformed(), "table_fault", 1), (KeyError(), "table_fault", 1), (sqlite3.OperationalError(), "server_full", 0)],
)
def test_only_trouble_that_may_pass_is_worth_another_try(tmp_path, monkeypatch, error, why, reports):
    monkeypatch.setattr(TableDirectory, "id_by_code", failing_with(error))

    async def test(server):
        assert await (await server.hello(code="123456789", names=["South"])).answer() == why

    assert len(run_with_server(tmp_path, test)) == reports


def test_a_save_that_can_never_work_is_a_fault_and_not_an_endless_pause(tmp_path):
    async def test(server):
        master = await server.open_table({"name": "Ruby", "bot": "easy"})
        with contextlib.closing(sqlite3.connect(tmp_path / "tables.sqlite3", timeout=30)) as database, database:
            database.execute("CREATE TRIGGER never BEFORE INSERT ON tables BEGIN SELECT RAISE(ABORT, 'no'); END")
        await master.send(type="say", text="hello", number=0)
        assert (await master.next("goodbye", "paused"))["type"] == "goodbye"

    assert len(run_with_server(tmp_path, test)) == 1


def test_a_save_that_fails_takes_no_other_table_s_with_it(store):
    good = replace(Stored(store).table.state, hints=False)
    bad = replace(good, table="0" * 32)  # its code is taken

    async def save_together():
        store._thread.submit(lambda: asyncio.run(asyncio.sleep(0.05)))  # so that they share a commit
        saves = [store.save(Changes(state, state_changed=True)) for state in (bad, good)]
        return await asyncio.gather(*saves, return_exceptions=True)

    failure, success = asyncio.run(save_together())
    assert (type(failure), success) == (sqlite3.IntegrityError, None)
    assert asyncio.run(store.load(good.table))[0] == good


def test_a_bot_whose_process_always_dies_is_not_tried_for_ever(tmp_path, monkeypatch):
    class Dying(Executor):
        submit = failing_with(BrokenProcessPool())

    monkeypatch.setattr(bot_pool.BotPool, "_start", lambda _pool: Dying())
    monkeypatch.setattr(bot_pool, "MOST_RETRIES", 1)

    async def test(server):
        master = await server.open_table(RUBY)
        assert await master.answer() == "table_fault"

    assert len(run_with_server(tmp_path, test)) == 1
