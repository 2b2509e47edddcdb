"""How soon everyone is seated again after a busy server is killed and started again on its port.

The server is a real `cribbage serve` on loopback, with tables for two that are each 130 moves in. The players are the
product's own connections, in one other process. It fails if any is not seated again, or if a move at a sample of the
tables does not reach both seats. It needs Linux's /proc.
"""

import argparse
import contextlib
import shutil
import sys
import time
from pathlib import Path

from tests.benchmarks.serving.processes import (
    RELEASES,
    Helper,
    ServerOf,
    allow_sockets,
    code_of,
    megabytes_at_most,
    processor_time,
    scratch_folder,
)


def read_options():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tables", type=int, default=1000)
    parser.add_argument("--clients", choices=RELEASES, default="today", help="whose connections come back")
    parser.add_argument("--server", choices=RELEASES, default="today", help="whose server is restarted")
    parser.add_argument("--give-up", type=float, default=100.0, metavar="SECONDS", help="how long to wait for them")
    parser.add_argument(
        "--cache",
        type=Path,
        metavar="FOLDER",
        help="where to keep filled databases for later runs; empty it when the server's format changes",
    )
    return parser.parse_args()


def filled_folder(options, server_code, scratch):
    """The folder with the server's home and the list of its tables. It is filled unless the cache has it."""
    cache = (options.cache or scratch).resolve()
    folder = cache / f"{options.tables}-tables-of-{options.server}"
    if (folder / "tables.json").exists():
        return folder

    shutil.rmtree(folder, ignore_errors=True)  # a filling that was cut short
    began = time.monotonic()
    with contextlib.closing(Helper(server_code, "filling", folder, options.tables)) as filling:
        if not filling.finish():
            sys.exit("The database could not be filled.")
    print(f"The database was filled in {time.monotonic() - began:.1f} s.", flush=True)
    return folder


def measure(options, scratch):
    """Print how the restart went, and give whether it succeeded."""
    print(f"{options.tables} tables; server: {options.server}; clients: {options.clients}", flush=True)
    server_code = code_of(options.server, scratch)
    clients_code = code_of(options.clients, scratch)
    filled = filled_folder(options, server_code, scratch)
    home = shutil.copytree(filled / "home", scratch / "home")

    with contextlib.ExitStack() as stack:
        server = ServerOf(server_code, home)
        stack.callback(server.close)
        crowd = Helper(clients_code, "crowd", server.address, filled / "tables.json", options.give_up)
        stack.callback(crowd.close)
        crowd.wait_for_pause()

        server.close()
        server.start()
        listening_at = time.monotonic()
        crowd.resume(listening_at)
        succeeded = crowd.finish()

        seconds = processor_time(server.process.pid)
        megabytes = megabytes_at_most(server.process.pid)
        print(f"The server used {seconds:.1f} s of processor time, and {megabytes:.0f} MB at most.")
    return succeeded


def main():
    options = read_options()
    allow_sockets(5 * options.tables)
    with scratch_folder() as scratch:
        succeeded = measure(options, scratch)
    return 0 if succeeded else 1


if __name__ == "__main__":
    sys.exit(main())
