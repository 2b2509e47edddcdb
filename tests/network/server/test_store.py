"""What a server's database keeps of a table, and for how long."""

import asyncio
import time

import pytest

from cribbage_tui.network.protocol import messages as m
from cribbage_tui.network.server import limits
from cribbage_tui.network.server.shared_table import SharedTable
from cribbage_tui.network.server.store import Store
from cribbage_tui.table.messages import Moved, Rematch
from tests.network.server.wired import Wired

DAY = 24 * 3600


@pytest.fixture
def store(tmp_path):
    store = Store(tmp_path / "tables.sqlite3")
    asyncio.run(store.open())
    yield store
    asyncio.run(store.close())


class Stored(Wired):
    """A table for two people, whose every change is saved as a server would save it."""

    def __init__(self, store, **options):
        self.store = store
        super().__init__(**options)

    def handle(self, given):
        output = super().handle(given)
        if output.save:
            asyncio.run(self.store.save(output.save))
        return output

    def restart(self):
        """Leave the table with only what was saved, and nobody connected."""
        for follower in self.followers:
            follower.client.disconnected()
        self.connections.clear()
        state, games = asyncio.run(self.store.load(self.table.state.table))
        self.table = SharedTable(state, games, at_home=False)

    def play_to_the_next_deal(self):
        north = self.followers[0]
        dealer = north.view.dealer
        while north.view.dealer == dealer:
            follower = self.chance.choice(self.followers)
            self.send(follower, follower.request(self.chance))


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


def test_a_table_s_idle_days_are_counted_from_its_latest_deal(store, monkeypatch):
    opened_at = time.time()
    day_of_the_deal = 20

    def go_to_day(day):
        monkeypatch.setattr(time, "time", lambda: opened_at + day * DAY)

    def tables_left_on_day(day):
        go_to_day(day)
        asyncio.run(store.expire(besides=set()))
        return asyncio.run(store.count())

    wired = Stored(store)
    go_to_day(day_of_the_deal)
    wired.play_to_the_next_deal()

    assert tables_left_on_day(day_of_the_deal + limits.IDLE_DAYS - 1) == 1
    assert tables_left_on_day(day_of_the_deal + limits.IDLE_DAYS + 1) == 0
