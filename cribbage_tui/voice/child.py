"""One outside program at a time, kept off the screen, which any thread can end."""

import contextlib
import subprocess
import threading
from collections.abc import Sequence


class Child:
    """Starts, watches and ends an outside program."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._process: subprocess.Popen[bytes] | None = None
        self._ended = False

    def start(self, command: Sequence[str], data: bytes = b"") -> None:
        # Under the lock, or a program that starts just as we leave would be left behind.
        with self._lock:
            if self._ended:
                return
            process = self._process = subprocess.Popen(
                command, stdin=subprocess.PIPE, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL
            )
        assert process.stdin is not None
        with contextlib.suppress(OSError), process.stdin:  # its status tells of an early exit
            process.stdin.write(data)

    def status(self, wait: float = 0) -> int | None:
        """The exit status, or None if it still runs after the wait."""
        try:
            return self._process.wait(wait) if self._process else 0
        except subprocess.TimeoutExpired:
            return None

    def stop(self) -> None:
        if self._process:
            self._process.kill()
            self._process.wait()

    def end(self) -> None:
        """Kill it without waiting, and start no other."""
        with self._lock:
            self._ended = True
            if self._process:
                self._process.kill()
