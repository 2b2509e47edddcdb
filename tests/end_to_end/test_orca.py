"""A round under the real Orca screen reader. It takes two minutes, so it runs only if CRIBBAGE_TEST_ORCA is set.

Debian packages: orca xfce4-terminal xvfb xdotool dbus at-spi2-core, and those of Speech Dispatcher.
Only one Orca runs for each user, so quit your own first.
"""

import contextlib
import os
import re
import signal
import subprocess
import time

import pytest

from tests.sitter import Sitter
from tests.speech_daemon import speech_daemon, wait_until
from tests.terminal import PROGRAM, ROOT, squeezed

pytestmark = pytest.mark.skipif(not os.environ.get("CRIBBAGE_TEST_ORCA"), reason="set CRIBBAGE_TEST_ORCA=1 to run it")

GAME = "play --players North,bot --seed 1 --rounds 1"
KEY_NAMES = {"enter": "Return", "down": "Down", "up": "Up", "home": "Home", "end": "End"}
ECHOES = ("return", "space")  # Orca's own, for the key itself
SETTLE = 1.2


@contextlib.contextmanager
def running(env, *command, stdout=subprocess.DEVNULL):
    process = subprocess.Popen(command, env=env, stdout=stdout, stderr=subprocess.DEVNULL, start_new_session=True)
    try:
        yield process
    finally:
        with contextlib.suppress(ProcessLookupError):
            os.killpg(process.pid, signal.SIGKILL)
        process.communicate()


@contextlib.contextmanager
def terminal(env, title, *command):
    with running(env, "xfce4-terminal", "--disable-server", "--hide-menubar", "-T", title, "-x", *command):
        search = ["xdotool", "search", "--sync", "--onlyvisible", "--name", f"^{title}$"]
        found = subprocess.check_output(search, env=env, timeout=30, text=True).split()[-1]
        subprocess.run(["xdotool", "windowfocus", "--sync", found], env=env, check=True, timeout=30)
        time.sleep(SETTLE)
        yield


@pytest.fixture
def orca(home):
    """A desktop of its own, with the game in a terminal. Gives a function from a key to what Orca says of it."""
    with contextlib.ExitStack() as stack:
        daemon = stack.enter_context(speech_daemon())
        env = {**os.environ, **daemon.env, "HOME": str(daemon.home), "XDG_DATA_HOME": str(daemon.home)}
        env |= {
            "LANG": "C.UTF-8",
            "PATH": "/usr/bin:/bin",
            "GSETTINGS_BACKEND": "memory",
            "GTK_MODULES": "gail:atk-bridge",
        }

        def first_line(*command):
            return (
                stack.enter_context(running(env, *command, stdout=subprocess.PIPE)).stdout.readline().decode().strip()
            )

        env["DISPLAY"] = ":" + first_line("Xvfb", "-displayfd", "1", "-nolisten", "tcp")
        env["DBUS_SESSION_BUS_ADDRESS"] = first_line("dbus-daemon", "--session", "--nofork", "--print-address")
        for command in (("at-spi-bus-launcher", "--launch-immediately", "--a11y=1"), ("at-spi2-registryd",)):
            stack.enter_context(running(env, f"/usr/libexec/{command[0]}", *command[1:]))
            time.sleep(1)
        stack.enter_context(running(env, "orca", "-u", f"{daemon.home}/orca"))
        wait_until(daemon.said)
        with terminal(env, "first", "sleep", "30"):  # Orca misses the start of the first terminal that it meets
            pass
        go = daemon.home / "go"
        waiting = ("sh", "-c", f'until [ -e "{go}" ]; do sleep 0.1; done; cd "{ROOT}"; "$@"; sleep 60', "sh")
        stack.enter_context(terminal(env, "game", *waiting, *PROGRAM, *GAME.split()))

        def press(key):
            before = len(daemon.said())
            if key:  # held as a finger would: Orca echoes a digit only if it is on the screen when the key comes up
                name = KEY_NAMES.get(key, key)
                subprocess.run(["xdotool", "keydown", name, "sleep", "0.15", "keyup", name], env=env, check=True)
            else:
                go.touch()
                time.sleep(3)
            time.sleep(SETTLE)
            said = (squeezed(re.sub("<[^>]*>", "", text)) for text in daemon.said()[before:])
            return [text for text in said if text not in ECHOES]

        yield press


def test_every_key_of_a_round_gives_one_useful_utterance(home, orca):
    twin = Sitter(home.with_name("twin"), GAME)

    def check(key, heard):
        reply, screen = twin.reply, twin.screen
        if key.isdecimal():  # Orca's own echo of the digit, after the question that the first digit brings
            assert heard in ([key], [f"{screen.field} {key}", key])
            return
        assert len(heard) == 1, f"{key}: silence or a repeat: {heard}"
        assert heard != ["blank"]
        if reply.fresh:
            assert heard[0] == squeezed(" ".join((twin.said, screen.prompt, *twin.labels)))
        else:
            assert heard[0].endswith(squeezed(twin.said or reply.echo)) or heard == [", selected"]

    check("start", orca(""))
    asked = iter("cvbfsthpel" * 2)
    while not twin.table.view().winners:
        for key in (next(asked), *["down", "up", "end", "home"] * bool(twin.screen.items), *twin.next_move(claim=12)):
            twin.press(key)
            check(key, orca(key))
