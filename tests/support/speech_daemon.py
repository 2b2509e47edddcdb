"""A private Speech Dispatcher with real espeak-ng: its own socket, and its audio sent to the test.

Debian packages: speech-dispatcher speech-dispatcher-espeak-ng speech-dispatcher-audio-plugins
"""

import array
import contextlib
import os
import re
import select
import shutil
import signal
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Callable, Iterator
from pathlib import Path

import pytest

CONFIG = """LogLevel 5
AudioOutputMethod "alsa"
AudioALSADevice "tofile"
AddModule "espeak-ng" "sd_espeak-ng" "{home}/modules/espeak-ng.conf"
DefaultModule espeak-ng
DefaultLanguage "en"
"""
ALSA = 'pcm.tofile {{ type file; slave.pcm {{ type null }} file "{home}/audio"; format raw; truncate true }}\n'


def require_speech_daemon() -> None:
    """Skip where Speech Dispatcher is missing, or fail if CRIBBAGE_REQUIRE_SPEECH is set."""
    folders = ("/usr/lib", "/usr/lib64", "/usr/libexec", *map(str, Path("/usr/lib").glob("*-linux-gnu*")))
    has_module = any(Path(folder, "speech-dispatcher-modules/sd_espeak-ng").exists() for folder in folders)
    if sys.platform == "linux" and shutil.which("speech-dispatcher") and has_module:
        return
    reason = "Speech Dispatcher with its espeak-ng module is not installed"
    if os.environ.get("CRIBBAGE_REQUIRE_SPEECH"):
        pytest.fail(reason)
    pytest.skip(reason)


def wait_until(condition: Callable[[], object], seconds: float = 30) -> None:
    """The limit only ends a test that has failed, so it is far beyond what a loaded machine needs."""
    deadline = time.monotonic() + seconds
    while not condition():
        assert time.monotonic() < deadline, "what the test waited for did not happen"
        time.sleep(0.005)


class Daemon:
    """Speech takes almost no time, but while `hold` is set the line that has begun does not end."""

    def __init__(self, home: Path) -> None:
        self.home = home
        self.hold = False
        self.audio = bytearray()
        # What a client needs in order to reach this daemon and no other.
        self.env = {
            "SPEECHD_ADDRESS": f"unix_socket:{home}/s",
            "SPEECHD_CMD": "/bin/false",  # clients must not start a daemon of their own
            "XDG_RUNTIME_DIR": str(home),
            "XDG_CONFIG_HOME": str(home),
            "XDG_CACHE_HOME": str(home),
        }
        self.server_env = {"HOME": str(home), "ALSA_CONFIG_PATH": f"{home}/asound.conf"}
        self.server_options = ["-t", "0", "-C", str(home), "-P", f"{home}/pid", "-L", f"{home}/log"]
        self._process: subprocess.Popen[bytes] | None = None

    @property
    def pid(self) -> int:
        assert self._process is not None
        return self._process.pid

    def start(self) -> None:
        """Also after `kill`; the log goes on."""
        starts = self.log().count("waiting for clients")
        process = self._process = subprocess.Popen(
            ["speech-dispatcher", "-s", *self.server_options, "-c", "unix_socket", "-S", f"{self.home}/s"],
            env={**os.environ, **self.env, **self.server_env},
            stdin=subprocess.DEVNULL,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
            start_new_session=True,
        )
        wait_until(lambda: process.poll() is not None or self.log().count("waiting for clients") > starts)
        assert process.poll() is None, "speech-dispatcher did not start"

    def kill(self) -> None:
        if self._process:
            with contextlib.suppress(ProcessLookupError):
                os.killpg(self.pid, signal.SIGKILL)
            self._process.wait()
            self._process = None

    def freeze(self) -> None:
        os.killpg(self.pid, signal.SIGSTOP)
        os.waitpid(self.pid, os.WUNTRACED)

    def thaw(self) -> None:
        os.killpg(self.pid, signal.SIGCONT)

    def log(self) -> str:
        path = self.home / "log/speech-dispatcher.log"
        return path.read_text(encoding="utf-8", errors="replace") if path.exists() else ""

    def said(self) -> list[str]:
        """Every message queued so far, but for the silent ones that test a service after an outage."""
        texts = re.findall(r"Queueing message \|(.*?)\| with priority", self.log(), re.S)
        return [" ".join(text.split()) for text in texts if text.strip()]

    def fates(self) -> list[str]:
        """What has become of the lines, in order: "begin", and then "end" or "stopped", for each.

        The audio cannot show a stop, as ALSA's file plugin takes a whole line into its buffer at once.
        """
        return re.findall(r"INDEX MARK: __spd_(begin|end|stopped)", self.log())

    def peak(self) -> int:
        """The loudest 16-bit sample so far; 0 is silence."""
        raw = bytes(self.audio)
        return max(array.array("h", raw[: len(raw) // 2 * 2]), default=0)

    def listen(self, pipe: int, done: threading.Event) -> None:
        while not done.is_set():
            if self.hold:
                time.sleep(0.005)
            elif select.select([pipe], [], [], 0.02)[0] and not self.hold:
                self.audio += os.read(pipe, 65536)


@contextlib.contextmanager
def speech_daemon(*, start: bool = True) -> Iterator[Daemon]:
    require_speech_daemon()
    import fcntl  # here, as Windows has none

    with tempfile.TemporaryDirectory(prefix="sd") as folder:  # a socket path has 107 bytes at most
        home = Path(folder)
        (home / "modules").mkdir()
        (home / "log").mkdir()
        (home / "modules/espeak-ng.conf").touch()
        (home / "speechd.conf").write_text(CONFIG.format(home=home))
        (home / "asound.conf").write_text(ALSA.format(home=home))
        os.mkfifo(home / "audio")
        pipe = os.open(home / "audio", os.O_RDWR)  # also as a writer, so that it never reads as ended
        fcntl.fcntl(pipe, fcntl.F_SETPIPE_SZ, 4096)  # less than any word, so that `hold` holds every line
        daemon = Daemon(home)
        done = threading.Event()
        listener = threading.Thread(target=daemon.listen, args=(pipe, done), daemon=True)
        listener.start()
        try:
            if start:
                daemon.start()
            yield daemon
        finally:
            daemon.kill()
            done.set()
            listener.join()
            os.close(pipe)
