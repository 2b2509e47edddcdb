"""A connection to Speech Dispatcher in its own protocol, SSIP, found and started as its own clients do."""

import contextlib
import os
import select
import socket
import subprocess
import threading
from dataclasses import dataclass

from cribbage_tui.voice import limits
from cribbage_tui.voice.outputs.speaker import Unavailable

_LINE_IS_OVER = ("702", "703")  # ended, cancelled


@dataclass(frozen=True)
class Address:
    """Where the service listens, and how to start it there."""

    family: int
    target: str | tuple[str, int]
    spawn_options: tuple[str, ...]  # empty for a service on another computer


def find_address() -> Address:
    method, _, rest = os.environ.get("SPEECHD_ADDRESS", "").partition(":")
    if method == "inet_socket":
        host, _, port = rest.partition(":")
        host, port = host or "127.0.0.1", port or "6560"
        options = ("--communication-method", method, "--port", port)
        return Address(socket.AF_INET, (host, int(port)), options if host in ("127.0.0.1", "localhost") else ())
    folder = os.environ.get("XDG_RUNTIME_DIR") or os.environ.get("XDG_CACHE_HOME") or os.path.expanduser("~/.cache")
    path = rest or os.path.join(folder, "speech-dispatcher", "speechd.sock")
    # By name, since Windows builds of Python lack the constant.
    family = socket.AddressFamily["AF_UNIX"]
    return Address(family, path, ("--communication-method", "unix_socket", "--socket-path", path))


def start_service(address: Address) -> None:
    """The service is the user's: it outlives us, and ends by itself when it has had no client for a while."""
    command = os.environ.get("SPEECHD_CMD") or "speech-dispatcher"
    try:
        subprocess.run(
            [command, "--spawn", *address.spawn_options],
            stdin=subprocess.DEVNULL,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
            start_new_session=True,
            timeout=limits.OPENING,
        )
    except FileNotFoundError:
        raise Unavailable("not_installed") from None
    except subprocess.TimeoutExpired:
        raise Unavailable("frozen") from None


class Connection:
    """Its calls have no time limit of their own: `hang_up`, from another thread, ends one that is stuck."""

    def __init__(self, address: Address) -> None:
        self._address = address
        self._socket = socket.socket(address.family)
        self._sending = threading.Lock()
        self._received = b""
        self._values: list[str] = []
        self._last_queued = 0
        self._last_over = 0

    def connect(self) -> bool:
        # A frozen service's queue of callers fills up, and then a blocking connect could not be ended.
        self._socket.settimeout(limits.ANSWER)
        try:
            self._socket.connect(self._address.target)
        except (BlockingIOError, TimeoutError):
            raise Unavailable("frozen") from None
        except OSError:
            return False
        self._socket.settimeout(None)
        return True

    def command(self, line: str) -> list[str]:
        try:
            with self._sending:
                self._socket.sendall(line.encode() + b"\r\n")
        except OSError:
            raise Unavailable("not_running") from None
        while (reply := self._read_line()) is None:
            pass
        code, values = reply
        if not code.startswith("2"):
            raise Unavailable("failed")
        return values

    def speak(self, line: str) -> None:
        self.command("SPEAK")
        # A lone dot ends the text, so a leading one is doubled.
        (number,) = self.command(("." if line.startswith(".") else "") + line + "\r\n.")
        self._last_queued = int(number)

    def is_speaking(self) -> bool:
        while b"\r\n" in self._received or select.select([self._socket], [], [], 0)[0]:
            self._read_line()
        return self._last_over < self._last_queued

    def hang_up(self) -> None:
        # The service goes on with a message after its client has left. A frozen one reads this when it thaws.
        locked = self._sending.acquire(timeout=limits.TICK)
        with contextlib.suppress(OSError, ValueError):  # it may be closed already
            if locked and select.select([], [self._socket], [], 0)[1]:
                self._socket.send(b"CANCEL self\r\n")
        with contextlib.suppress(OSError):
            self._socket.shutdown(socket.SHUT_RDWR)
        if locked:
            self._sending.release()

    def close(self) -> None:
        self.hang_up()
        with self._sending:
            self._socket.close()

    def _read_line(self) -> tuple[str, list[str]] | None:
        """A reply's code and values, if this line completes one. Events come between the replies."""
        while b"\r\n" not in self._received:
            try:
                more = self._socket.recv(4096)
            except OSError:
                more = b""
            if not more:
                raise Unavailable("not_running")
            self._received += more
        raw, _, self._received = self._received.partition(b"\r\n")
        line = raw.decode(errors="replace")
        code = line[:3]
        if line[3:4] == "-":
            self._values.append(line[4:])
            return None
        values, self._values = self._values, []
        # A cancelled message may be reported after the next one has ended, and numbers only grow.
        if code in _LINE_IS_OVER:
            self._last_over = max(self._last_over, int(values[0]))
        return None if code.startswith("7") else (code, values)
