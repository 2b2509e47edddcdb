"""Whatever the wire accepts can be saved, and loads as the same table."""

import asyncio
import contextlib
import json
import os
import random
import subprocess
import sys
from dataclasses import replace

import pytest

from cribbage_tui.network.protocol import messages as m
from cribbage_tui.network.protocol import wire
from cribbage_tui.network.protocol.strangers import clean_line
from cribbage_tui.network.server import seating
from cribbage_tui.network.server.series import Changes
from cribbage_tui.network.server.shared_table import Came, Sent, SharedTable, Went
from cribbage_tui.table.codec.forms import Malformed
from cribbage_tui.table.codec.game import CHOICE
from cribbage_tui.table.codec.values import LARGEST_NUMBER
from cribbage_tui.table.messages import Moved
from cribbage_tui.table.referee.host import BotChose
from tests.network.server.wired import CODE, Follower, Stored, Wired, delivered, opened_store
from tests.support.games import careless_move
from tests.support.releases import RELEASE_1_1, unpack_release

NUMBERS = [0, 1, 2, 29, LARGEST_NUMBER - 1, LARGEST_NUMBER, LARGEST_NUMBER + 1]
SECONDS = [0, 0.04, 0.05, 1 / 3, 999999999.94, 999999999.95, 999999999.99, 10**9, 1e-320]
PIECES = [
    *["a", "A", "ß", "ss", "İ", "ﬁ", "fi", "ليلى", "ﷺ", "😀", '"', "\\", "{name}", '"ended": true', "x" * 27],
    *[" ", "\u00a0", "\u3164", "\u115f", "\u2800", "\t", "\n", "\x00", "\x1b", "\u202e", "\u200d", "\ud800"],
    *["\u0345", "\u0301", "\u0301" * 4, "\u0903", "\ufe0f", "\U000e0041", "\u1fb3"],
]


def odd_text(chance):
    return "".join(chance.choices(PIECES, k=chance.randrange(1, 5)))


class OddTable:
    """A table that is sent whatever the wire lets through, and is saved as a server would save it."""

    def __init__(self, store, chance):
        self.store = store
        self.chance = chance
        self.time = 0.0
        self.tokens = ["0" * 32]
        self.table = SharedTable(self._opened(), {}, at_home=False)
        asyncio.run(store.save(Changes(self.table.state, state_changed=True)))
        self.send_hello(self.tokens[0])

    def _opened(self):
        while True:
            players = [{"name": odd_text(self.chance)}, {}, self.chance.choice(({}, {"name": "Ruby", "bot": "easy"}))]
            rules = {"players": 3, "score_limit": 25, "called_muggins": self.chance.random() < 0.5}
            hello = self._hello(self.tokens[0], new_table={"rules": rules, "players": players})
            with contextlib.suppress(seating.TurnedAway):
                return seating.opened("f" * 32, CODE, hello.token, hello.new_table)

    def _hello(self, token, **keys):
        return wire.read_to_server(json.dumps({"type": "hello", "protocol": 1, "token": token, "code": CODE, **keys}))

    def send_hello(self, token, **keys):
        self.handle(Came(object(), self._hello(token, **keys), address=f"10.0.0.{self.chance.randrange(9)}"))

    def step(self):
        chance = self.chance
        self.time += chance.choice((0, 3, 30))
        roll = chance.random()
        if roll < 0.15 or not self.table.connections:
            self.tokens.append(f"{len(self.tokens):032x}")
            names = [odd_text(chance) for _ in range(chance.choice((1, 1, 2)))]
            self.send_hello(self.tokens[-1], names=names, watch=chance.random() < 0.3, additions=chance.randrange(3))
        elif roll < 0.25:
            self.send_hello(chance.choice(self.tokens), chat_heard=chance.choice(NUMBERS[:-1]))
        elif roll < 0.28:
            self.handle(Went(chance.choice(list(self.table.connections))))
        elif roll < 0.5:
            self.send(chance.choice(list(self.table.connections)), self._odd_order())
        else:
            self._make_a_request()

    def _odd_order(self):
        chance = self.chance
        say = {"type": "say", "text": odd_text(chance) * chance.choice((1, 3, 20)), "number": chance.choice(NUMBERS)}
        others = [
            {"type": "add_bot", "name": odd_text(chance), "level": "easy", "seat": chance.choice((None, 1, 5))},
            {"type": "remove", "person": chance.choice(NUMBERS), "shut_out": chance.random() < 0.5},
            {"type": "stand_in", "seat": chance.randrange(6)},
            {"type": "reopen", "seat": chance.choice((None, 1, 5))},
            {"type": "give_seat", "seat": chance.randrange(6), "person": chance.randrange(9)},
            {"type": "swap", "seat": chance.randrange(6), "other": chance.randrange(6)},
            {"type": "remove_bot", "seat": chance.randrange(6)},
            {"type": "start"},
            {"type": "withdraw"},
            {"type": "take_back"},
            {"type": "leaving", "for_good": chance.random() < 0.2},
        ]
        return say if chance.random() < 0.5 else chance.choice(others)

    def _make_a_request(self):
        game = self.table.games.get(self.table.state.game)
        if game is None:
            return
        if game.view().winners:
            seat = self.chance.randrange(3)
            request = {"request": "rematch", "seat": seat}
        else:
            choice = careless_move(game, self.chance).action
            seat = choice.seat
            request = {"request": "act", "choice": CHOICE.write(choice), "number": len(game.moves_by(seat))}
            request |= {"seconds": self.chance.choice(SECONDS), "aid": self.chance.choice(("hinted", "automatic"))}
        for connection, number in list(self.table.connections.items()):
            if seat in self.table.state.member(number).seats:
                self.send(connection, {"type": "in_game", "game": self.table.state.game, "request": request})

    def send(self, connection, message):
        try:
            accepted = wire.read_to_server(json.dumps(message))
        except Malformed:
            return
        self.handle(Sent(connection, accepted))

    def handle(self, given):
        output = self.table.handle(given, self.time)
        if output.save:
            asyncio.run(self.store.save(output.save))
        for _connection, message in delivered(output):
            if not isinstance(message, m.GameNews):  # a player's program must be able to read these too
                assert wire.read_from_server(wire.write_from_server(message).encode().decode()) == message
        for job in output.jobs:
            self.handle(BotChose(job, job.run()))


def all_about(games):
    return {
        number: (game.record(), game.round_start, [game.view(seat) for seat in range(3)])
        for number, game in games.items()
    }


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(8))
def test_after_any_message_the_table_is_saved_loaded_and_the_same(store, monkeypatch, seed):
    chance = random.Random(seed)
    monkeypatch.setattr(random, "SystemRandom", lambda: chance)
    odd = OddTable(store, chance)
    for _step in range(150):
        odd.step()
        state, games = asyncio.run(store.load(odd.table.state.table))
        assert state == odd.table.state
        if state.ended:
            break
        assert all_about(games) == all_about(odd.table.games)


def test_cleaning_a_line_again_changes_nothing():
    chance = random.Random(1)
    for _ in range(3000):
        once = clean_line(odd_text(chance) + odd_text(chance), 12)
        assert clean_line(once, 12) == once


def test_a_table_that_has_run_out_of_numbers_takes_no_more_chat_and_nobody_new(store):
    wired = Stored(store)
    north = wired.followers[0]
    last_line = m.Chat(LARGEST_NUMBER, 1, "North", "enough")
    wired.table.state = replace(wired.table.state, numbered=LARGEST_NUMBER, chat=(last_line,))
    wired.send(north, m.Say("one more"))
    assert north.told[-1] == m.Declined("impossible")
    assert wired.join("East", watch=True).told == [m.Goodbye("closed")]
    wired.restart()
    assert wired.table.state.chat == (last_line,)


OLD_SERVER = """
import asyncio, json, pathlib, sys
from cribbage_tui.network import messages, wire
from cribbage_tui.server import seating
from cribbage_tui.server.shared_table import Came, Sent, SharedTable
from cribbage_tui.server.store import Store

async def main():
    store = Store(pathlib.Path(sys.argv[1]))
    await store.open()

    def read(**message):
        return wire.read_to_server(json.dumps(message))

    async def handle(given):
        await store.save(table.handle(given, 0).save)

    hello = dict(type="hello", protocol=1, code="123456789")
    opening = read(**hello, token="0" * 32, new_table={"rules": {}, "players": [{"name": "North"}, {}]})
    table = SharedTable(seating.opened("f" * 32, "123456789", "0" * 32, opening.new_table), {}, False)
    table.handle(Came("north", opening), 0)
    await handle(Came("odd", read(**hello, token="1" * 32, names=["\\u3164\\u0345"])))
    await handle(Sent("odd", read(type="say", text="hello", number=999999)))
    choice = {"do": "discard", "seat": 0, "cards": " ".join(map(str, table._host.table.view(0).hand[:2]))}
    request = {"request": "act", "number": 0, "choice": choice, "seconds": 999999999.99}
    await handle(Sent("north", read(type="in_game", game=1, request=request)))
    try:
        await store.load("f" * 32)
    except ValueError:
        print("unloadable")
    await store.close()

asyncio.run(main())
"""


def test_a_table_that_release_1_1_saved_and_could_not_load_opens_whole(tmp_path):
    release = unpack_release(RELEASE_1_1, tmp_path / "release")
    database = tmp_path / "tables.sqlite3"
    old = subprocess.run(
        [sys.executable, "-c", OLD_SERVER, database],
        cwd=release,
        env={**os.environ, "PYTHONPATH": str(release)},
        capture_output=True,
        text=True,
    )
    assert old.stdout.split() == ["unloadable"], old.stderr

    with opened_store(database) as store:
        wired = Wired(watchers=0)
        wired.table = SharedTable(*asyncio.run(store.load("f" * 32)), at_home=False)
        wired.followers = [wired.connect(Follower(m.Hello(digit * 32, table="f" * 32))) for digit in "01"]
        north = wired.followers[0]
        moves = [each.update for each in north.told if isinstance(getattr(each, "update", None), Moved)]
        assert [move.seat for move in moves] == [None, 0]
        assert [(line.name, line.text) for line in north.told if isinstance(line, m.Chat)] == [("◌\u0345", "hello")]
        wired.play()
        assert any(isinstance(message, m.FinishedGame) for message in north.told)
