"""200 cut links and 20 killed servers."""

import contextlib
import os
import tempfile
from pathlib import Path

from tests.support import cuts
from tests.support.together import PASSWORD, Evening, Server

if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        os.environ.update(CRIBBAGE_HOME=folder, CRIBBAGE_BIND="127.0.0.1", CRIBBAGE_SERVER_PASSWORD=PASSWORD)
        with (
            contextlib.closing(Server(Path(folder, "server"))) as server,
            contextlib.closing(Evening(Path(folder))) as evening,
        ):
            games = cuts.survive(evening, server, links=200, kills=20, seed=2)
    print(f"Through 200 cut links and 20 killed servers, each of 3 people heard each move of {games} games once.")
