"""The bots of the first release, taken from git, to measure today's against. They run on today's engine."""

import io
import subprocess
import sys
import tarfile
import tempfile
from functools import cache
from importlib import import_module
from pathlib import Path

from cribbage_tui.shuffling import derived_seed
from cribbage_tui.strategy.data.making import bot_games

COMMIT = "3167bc7"
PREFIX = "released-"
NAMES = (f"{PREFIX}normal", f"{PREFIX}expert")


@cache
def _package():
    """The folder is kept with the module, as the bots load their data late."""
    command = ["git", "archive", f"{COMMIT}:cribbage_tui/strategy"]
    archive = subprocess.run(command, cwd=Path(__file__).parents[2], capture_output=True, check=True).stdout
    folder = tempfile.TemporaryDirectory()
    with tarfile.open(fileobj=io.BytesIO(archive)) as files:
        for member in filter(tarfile.TarInfo.isfile, files):
            path = Path(folder.name, "released_strategy", member.name)
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(files.extractfile(member).read().replace(b"cribbage_tui.strategy", b"released_strategy"))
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
