"""How fast the menu view starts and answers, and what it does when idle. For Linux.

python -m tests.benchmarks.keys
"""

import contextlib
import os
import select
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import median, quantiles

from tests.support.sitter import Sitter
from tests.support.speech_daemon import speech_daemon
from tests.support.terminal import window

STARTS, KEYS = 25, 200
GAME = "play --seed 1"


def seconds_until(shown, mark):
    """Reads the bytes alone, as drawing them on the tests' screen would be timed too."""
    got, began = b"", time.perf_counter()
    while mark not in got:
        got += os.read(shown.child.child_fd, 65536)
    return time.perf_counter() - began


def start(home):
    began = time.perf_counter()
    with window("", CRIBBAGE_HOME=str(home)) as shown:
        seconds_until(shown, b"Quit")
        return time.perf_counter() - began


def bare_import():
    code = "import prompt_toolkit; print('imported', flush=True); input()"
    began = time.perf_counter()
    with window("", program=[sys.executable, "-c", code]) as shown:
        seconds_until(shown, b"imported")
        return time.perf_counter() - began


def answers(shown, keys, mark):
    took = []
    for number in range(KEYS):
        while select.select([shown.child.child_fd], [], [], 0.03)[0]:  # a late answer must not pass for the next
            os.read(shown.child.child_fd, 65536)
        began = time.perf_counter()
        shown.child.send(keys[number % len(keys)])
        seconds_until(shown, mark)
        took.append(time.perf_counter() - began)
    return f"median {median(took) * 1000:.1f} ms, 99% within {quantiles(took, n=100)[-1] * 1000:.1f} ms"


def keys(title, command, before=lambda: None, **env):
    with window(command, **env) as shown:
        shown.hear("Done")
        time.sleep(1)
        before()
        shown.press("down")
        shown.until(lambda: shown.cursor_line == "3 of diamonds")
        print(f"{title}, arrow:", answers(shown, ("\x1b[B", "\x1b[A"), b"\r"))
        print(f"{title}, query:", answers(shown, "s", b"Ruby has 0."))


def idle():
    def ticks(pid):
        return sum(map(int, Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[11:13]))

    with window(GAME) as shown:
        settled = time.monotonic() + 2
        shown.hear("Done").until(lambda: time.monotonic() > settled)
        written, used = len(shown.raw), ticks(shown.child.pid)
        shown.until(lambda: time.monotonic() > settled + 10)
        print(
            f"Idle for 10 s: {len(shown.raw) - written} characters, {ticks(shown.child.pid) - used} clock ticks of CPU"
        )


def with_finished_games(home, number):
    Sitter(home, GAME).to_the_end()
    (game,) = (home / "games/finished").iterdir()
    for copy in range(number - 1):
        game.with_name(f"{copy}.json").write_bytes(game.read_bytes())
    subprocess.run(["sync"], check=True)
    return home


def main():
    with tempfile.TemporaryDirectory() as folder, contextlib.ExitStack() as stack:
        os.environ.update(CRIBBAGE_HOME=f"{folder}/home", LANGUAGE="en")
        full = with_finished_games(Path(folder, "full"), 10_000)
        rounds = [(bare_import(), start(Path(folder, "empty")), start(full)) for _ in range(STARTS)]
        bare, empty, stored = (median(times) for times in zip(*rounds, strict=True))
        print(f"Importing prompt_toolkit: {bare * 1000:.0f} ms")
        print(f"First menu: {empty * 1000:.0f} ms, {empty / bare:.2f} times that")
        print(f"First menu with 10,000 finished games: {stored * 1000:.0f} ms, {stored / empty - 1:+.1%}")
        keys("No voice", GAME)
        idle()
        daemon = stack.enter_context(speech_daemon())
        keys("System voice", f"--voice system {GAME}", **daemon.env)
        keys("System voice, frozen", f"--voice system {GAME}", daemon.freeze, **daemon.env)


if __name__ == "__main__":
    main()
