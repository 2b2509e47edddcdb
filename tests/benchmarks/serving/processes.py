"""The processes of a server's benchmark: starting them with either release's code, and what they use.

It needs Linux's /proc.
"""

import contextlib
import os
import resource
import subprocess
import sys
import tempfile
from pathlib import Path

from tests.benchmarks.serving.pauses import PAUSED
from tests.support.releases import RELEASE_1_1, ROOT, unpack_release
from tests.support.together import Server

RELEASES = ("today", "1.1")


@contextlib.contextmanager
def scratch_folder():
    """A temporary folder, which is also the product's home, so that a player's own files are never touched."""
    with tempfile.TemporaryDirectory() as folder:
        os.environ["CRIBBAGE_HOME"] = folder
        yield Path(folder)


def code_of(release, scratch):
    """The folder that holds a release's package."""
    if release == "today":
        return ROOT
    return unpack_release(RELEASE_1_1, scratch / "release")


class ServerOf(Server):
    """`cribbage serve`, from the package in the folder `code`."""

    def __init__(self, code, home):
        self._code = code
        super().__init__(home, PYTHONPATH=str(code))

    def start(self):
        here = Path.cwd()
        os.chdir(self._code)  # `python -m` looks in the current folder before PYTHONPATH
        try:
            super().start()
        finally:
            os.chdir(here)


class Helper:
    """A module of this folder, run as a process with the package in the folder `code`.

    What it prints is shown. It can stop at `pauses.pause`, for the benchmark to do its own part.
    """

    def __init__(self, code, module, *arguments):
        self._module = module
        self._process = subprocess.Popen(
            [sys.executable, "-m", f"tests.benchmarks.serving.{module}", *map(str, arguments)],
            cwd=code,
            env={**os.environ, "PYTHONPATH": os.pathsep.join([str(code), str(ROOT)])},
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            text=True,
        )

    def wait_for_pause(self):
        for line in self._process.stdout:
            if line.strip() == PAUSED:
                return
            print(line, end="", flush=True)
        sys.exit(f"The process {self._module} ended early.")

    def resume(self, word=""):
        print(word, file=self._process.stdin, flush=True)

    def finish(self):
        """Wait for its end, and give whether it succeeded."""
        for line in self._process.stdout:
            print(line, end="", flush=True)
        return self._process.wait() == 0

    def close(self):
        self._process.kill()
        self._process.wait()


def allow_sockets(number):
    """Let this process, and those that it starts, have so many sockets open."""
    usual, most = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (max(number, usual), most))


def processor_time(process):
    """The seconds that a process has used so far."""
    after_its_name = Path(f"/proc/{process}/stat").read_text().rpartition(")")[2].split()
    ticks = sum(map(int, after_its_name[11:13]))
    return ticks / os.sysconf("SC_CLK_TCK")


def megabytes_now(process):
    """A process's resident memory, with its children's."""
    return _megabytes(process, "VmRSS:")


def megabytes_at_most(process):
    """A process's resident memory at its highest, with its children's."""
    return _megabytes(process, "VmHWM:")


def _megabytes(process, label):
    status = Path(f"/proc/{process}/status").read_text()
    total = int(status.partition(label)[2].split()[0]) / 1024
    for listing in Path(f"/proc/{process}/task").glob("*/children"):
        for child in listing.read_text().split():
            total += _megabytes(child, label)
    return total
