"""What a server's database keeps of a table, and for how long."""

import asyncio
import contextlib
import sqlite3
import time

import pytest

from cribbage_tui.network.protocol import messages as m
from cribbage_tui.network.server import limits
from cribbage_tui.table.messages import Moved, Rematch
from tests.network.server.nearby import run_with_server
from tests.network.server.wired import Stored, opened_store
from tests.support.together import PASSWORD

DAY = 24 * 3600


def moves_told(follower):
    updates = [message.update for message in follower.told if isinstance(message, m.GameNews)]
    return [update for update in updates if isinstance(update, Moved)]


def test_after_a_restart_one_who_was_away_still_hears_how_the_previous_game_ended(store):
    wired = Stored(store, rounds=1)
    north, watcher, guest = wired.followers
    wired.drop(watcher)
    wired.play()
    final_scores = north.view.scores
    wired.send(north, m.InGame(1, Rematch(0)))
    wired.send(guest, m.InGame(1, Rematch(1)))

    wired.restart()
    wired.connect(watcher)

    views = [move.views[0] for move in moves_told(watcher)]
    assert [view.scores for view in views if view.winners] == [final_scores]
    assert watcher.game == 2


@pytest.mark.parametrize("use", ["a move", "a visit", "sitting there"])
def test_a_table_s_idle_days_are_counted_from_its_latest_use(store, monkeypatch, use):
    opened_at = time.time()
    day_of_use = 29

    def go_to_day(day):
        monkeypatch.setattr(time, "time", lambda: opened_at + day * DAY)

    def tables_left_on_day(day):
        go_to_day(day)
        asyncio.run(store.expire(in_use=set()))
        return asyncio.run(store.count())

    wired = Stored(store)
    north = wired.followers[0]
    go_to_day(day_of_use)
    if use == "a move":
        wired.send(north, north.request(wired.chance))
    elif use == "a visit":
        wired.restart()
    else:
        asyncio.run(store.expire(in_use={wired.table.state.table}))

    assert tables_left_on_day(day_of_use + limits.IDLE_DAYS - 1) == 1
    assert tables_left_on_day(day_of_use + limits.IDLE_DAYS + 1) == 0


def test_ended_tables_take_no_room_and_the_latest_still_say_that_they_have_ended(tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "TABLES", 2)
    masters = []

    async def open_and_end_tables(server):
        for _ in range(4):
            masters.append(await server.open_table())
            await masters[-1].send(type="leaving", for_good=True)
            await masters[-1].next("goodbye")
        await server.open_table()
        await server.open_table()
        one_too_many = {"rules": {}, "players": [{"name": "North"}, {}], "password": PASSWORD}
        assert await (await server.hello(new_table=one_too_many)).answer() == "server_full"

    async def come_back(server):
        answers = [await (await server.rejoin(master)).answer() for master in masters]
        assert answers == ["unknown_table", "unknown_table", "ended", "ended"]

    assert run_with_server(tmp_path, open_and_end_tables) == run_with_server(tmp_path, come_back) == []


def test_a_table_that_ended_under_release_1_1_takes_no_room(store, tmp_path):
    wired = Stored(store)
    wired.send(wired.followers[0], m.Say('"ended": true'))
    with opened_store(tmp_path / "tables.sqlite3") as again:
        assert asyncio.run(again.count()) == 1
    with contextlib.closing(sqlite3.connect(tmp_path / "tables.sqlite3")) as database, database:
        database.execute("""UPDATE tables SET state = replace(state, '"ended": false', '"ended": true')""")
    with opened_store(tmp_path / "tables.sqlite3") as again:
        assert asyncio.run(again.count()) == 0
