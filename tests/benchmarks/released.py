"""The bots of the first release, taken from git, to measure today's against. They run on today's engine."""

import sys
import tempfile
from functools import cache
from importlib import import_module
from pathlib import Path

from cribbage_tui.shuffling import derived_seed
from cribbage_tui.strategy.data.making import bot_games
from tests.support.releases import RELEASE_1_0, files_of

PREFIX = "released-"
NAMES = (f"{PREFIX}normal", f"{PREFIX}expert")


@cache
def _package():
    """The folder is kept with the module, as the bots load their data late."""
    folder = tempfile.TemporaryDirectory()
    for name, content in files_of(RELEASE_1_0, "cribbage_tui/strategy").items():
        path = Path(folder.name, "released_strategy", name)
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content.replace(b"cribbage_tui.strategy", b"released_strategy"))
    sys.path.append(folder.name)
    return import_module("released_strategy.bots"), folder


def released_bot(level, seed=0):
    return _package()[0].make_bot(level, seed)


def seated(names, seed):
    """Like the one in `bot_games`, but it knows these bots' names too."""
    players = bot_games.seated([name.removeprefix(PREFIX) for name in names], seed)
    for seat, name in enumerate(names):
        if name in NAMES:
            players[seat] = released_bot(name.removeprefix(PREFIX), derived_seed(seed, f"seat {seat}")).choose
    return players
