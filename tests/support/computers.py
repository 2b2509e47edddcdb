"""Two computers, made of network namespaces with a cable between them and no way out."""

import contextlib
import os
import shutil
import subprocess
import sys

import pytest

from tests.readers.real import require
from tests.support.terminal import PROGRAM, ROOT, environment

PATIENCE = 40  # only ends a test that has failed


class Computer:
    def __init__(self, name, stack):
        self.name = name
        self._stack = stack
        self._inside = [shutil.which("ip"), "netns", "exec", name]
        self.program = [*self._inside, *PROGRAM]

    def ip(self, words):
        subprocess.run(["ip", "-n", self.name, *words.split()], check=True)

    def add_network(self, device, address):
        """Give it an address on a network of its own, as Docker and VirtualBox do."""
        self.ip(f"link add {device} type veth peer name {device}-end")
        self.ip(f"address add {address} dev {device}")
        self.ip(f"link set {device} up")
        self.ip(f"link set {device}-end up")

    def add_dead_neighbour(self, number):
        """Make an address on the cable swallow all that is sent to it."""
        self.ip(f"neighbour add {number} lladdr 02:00:00:00:00:01 dev wire")

    def start_python(self, script, bind="", package=ROOT):
        """Start a script, which is ended with the test. `package` is the folder that holds the game's code."""
        env = environment(CRIBBAGE_BIND=bind, PYTHONPATH=str(package))
        command = [*self._inside, sys.executable, "-u", "-c", script]
        process = subprocess.Popen(command, env=env, cwd=package, stdout=subprocess.PIPE, text=True)
        self._stack.enter_context(process)
        self._stack.callback(process.kill)
        return process

    def run_python(self, script, **how):
        """Run a script, and give the words that it printed."""
        process = self.start_python(script, **how)
        printed = process.communicate(timeout=PATIENCE)[0]
        assert process.returncode == 0
        return printed.split()


@contextlib.contextmanager
def joined_by_a_cable():
    """Give two computers, at 10.77.0.1 and 10.77.0.2 on a device called "wire"."""
    require("ip")
    with contextlib.ExitStack() as stack:
        first = _computer(f"cribbage{os.getpid()}a", stack)
        second = _computer(f"cribbage{os.getpid()}b", stack)
        first.ip(f"link add wire type veth peer name wire netns {second.name}")
        for number, computer in enumerate((first, second), 1):
            computer.ip(f"address add 10.77.0.{number}/24 dev wire")
            computer.ip("link set wire up")
            computer.ip("link set lo up")
        yield first, second


def _computer(name, stack):
    made = subprocess.run(["ip", "netns", "add", name], capture_output=True, check=False)
    if made.returncode != 0:
        pytest.skip("network namespaces cannot be made here; that takes root")
    stack.callback(subprocess.run, ["ip", "netns", "delete", name], check=False)
    return Computer(name, stack)
