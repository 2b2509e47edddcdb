"""Fills a server's home with tables for two in mid-game, and lists them in `tables.json`, beside it.

A few games are played through `SharedTable`, and all that each gave to be saved is saved again for every copy. So it
knows nothing of the database's format, and runs with the code of the server that is to read it.
"""

import asyncio
import json
import secrets
import sys
from dataclasses import replace
from pathlib import Path

from tests.benchmarks.serving.either_release import product_module
from tests.benchmarks.serving.plain_player import LONG_GAME, MOVES_IN, PlainPlayer

wire = product_module("network.protocol.wire", in_1_1="network.wire")
seating = product_module("network.server.seating", in_1_1="server.seating")
shared_table = product_module("network.server.shared_table", in_1_1="server.shared_table")
storing = product_module("network.server.store", in_1_1="server.store")

DISTINCT_GAMES = 10
FIRST_CODE = 100_000_000


def as_received(message):
    return wire.read_to_server(json.dumps(message))


def new_hello(**keys):
    return as_received({"type": "hello", "protocol": 1, "token": secrets.token_hex(16), **keys})


class PlayedGame:
    """A table whose two players have got far enough into their game. `saves` has its changes, in order."""

    def __init__(self):
        self.players = [PlainPlayer(), PlainPlayer()]  # each also stands for its own connection
        north, south = self.players
        code = str(FIRST_CODE)
        opening = new_hello(new_table={"rules": LONG_GAME, "players": [{"name": "North"}, {}]})
        state = seating.opened(secrets.token_hex(16), code, opening.token, opening.new_table)
        self.saves = [shared_table.Changes(state, state_changed=True)]
        self._table = shared_table.SharedTable(state, {}, at_home=False)

        self._handle(shared_table.Came(north, opening))
        self._handle(shared_table.Came(south, new_hello(code=code, names=["South"])))
        while north.heard < MOVES_IN:
            self._make_move()

    @property
    def due(self):
        return next(each for each in self.players if each.is_due)

    def _make_move(self):
        mover = self.due
        heard_before = mover.heard
        self._handle(shared_table.Sent(mover, as_received(mover.next_move())))
        assert mover.heard > heard_before, "the move was not made"

    def _handle(self, given):
        output = self._table.handle(given, 0.0)
        if output.save:
            self.saves.append(output.save)
        for player, message in output.messages:
            player.note(json.loads(wire.write_from_server(message)))


def listed_copy(game, number):
    """What the players need to know of a new copy of a game. The tokens are in the order of the seats."""
    return {
        "table": secrets.token_hex(16),
        "code": str(FIRST_CODE + number),
        "tokens": [secrets.token_hex(16) for _player in game.players],
        "game": game.due.game,
        "heard": game.due.heard,
        "due": game.due.seat,
        "next_move": game.due.next_move(),
    }


def changes_for(copy, changes):
    """The same changes, to a copy of the table that has its own id, code and tokens."""
    members = []
    for member in changes.state.members:
        token = copy["tokens"][member.seats[0]]
        members.append(replace(member, token_hash=seating.hashed(token)))
    state = replace(changes.state, table=copy["table"], code=copy["code"], members=tuple(members))
    return replace(changes, state=state)


async def fill(folder, tables):
    games = [PlayedGame() for _ in range(DISTINCT_GAMES)]
    copies = []
    store = storing.Store(folder / "home" / "server" / "tables.sqlite3")
    await store.open()
    try:
        for number in range(tables):
            game = games[number % len(games)]
            copy = listed_copy(game, number)
            batch = [store.save(changes_for(copy, changes)) for changes in game.saves]
            await asyncio.gather(*batch)
            copies.append(copy)
    finally:
        await store.close()
    (folder / "tables.json").write_text(json.dumps(copies))  # last, so that it marks a folder that is whole


if __name__ == "__main__":
    asyncio.run(fill(Path(sys.argv[1]), tables=int(sys.argv[2])))
