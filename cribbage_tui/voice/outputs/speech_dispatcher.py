"""Linux's system voice, as an accessible-output2 output.

The library's own needs the `speechd` module, which pip cannot install. `spd-say` can only cancel every program's
speech, Orca's included; on a connection of our own we cancel just ours, and hear when a line ends.
"""

import time

from accessible_output2.outputs.base import Output

from cribbage_tui.voice.outputs.speaker import Unavailable, speakable
from cribbage_tui.voice.outputs.ssip import Connection, find_address, start_service

_GREETING = (
    "SET self CLIENT_NAME user:cribbage:main",
    "SET self PRIORITY message",  # waits its turn; at the default priority any other message would cancel it
    "SET self NOTIFICATION end on",
    "SET self NOTIFICATION cancel on",
)
_SECONDS_BETWEEN_CHECKS = 0.25  # while a line is being said, so that a freeze shows before the line is overdue


class SpeechDispatcher(Output):  # type: ignore[misc]  # the library has no types
    """Speaks through a connection of our own to the service."""

    name = "Speech Dispatcher"
    system_output = True

    def __init__(self) -> None:
        # The base class would only look for a DLL, and runs a program to learn the word size.
        self._connection: Connection | None = None
        self._settings: tuple[int, str] | None = None
        self._checked = 0.0

    def is_active(self) -> bool:
        return self._connection is not None

    def speak(self, text: str, interrupt: bool = False) -> bool:
        if interrupt:
            self.silence()
        self._connected().speak(speakable(text) or " ")
        return True

    def silence(self) -> None:
        self._connected().command("CANCEL self")

    def open(self, language: str) -> None:
        address = find_address()
        connection = self._connection = Connection(address)
        if not connection.connect():
            connection.close()
            if address.spawn_options:
                start_service(address)
            connection = self._connection = Connection(address)
            if not connection.connect():
                raise Unavailable("not_running")
        for line in _GREETING:
            connection.command(line)

    def check(self) -> None:
        self._connected().command("GET RATE")
        self._checked = time.monotonic()

    def begin(self, text: str, rate: int, language: str) -> None:
        if self._settings != (rate, language):
            self._connected().command(f"SET self RATE {rate * 10}")
            self._connected().command(f"SET self LANGUAGE {language.replace('_', '-')}")
            self._settings = (rate, language)
        self.speak(text)

    def braille(self, text: str) -> None:
        """It has no display."""

    def busy(self) -> bool:
        if not self._connected().is_speaking():
            return False
        if time.monotonic() - self._checked > _SECONDS_BETWEEN_CHECKS:
            self.check()
        return True

    def stop(self) -> None:
        self.silence()

    def abort(self) -> None:
        if connection := self._connection:
            connection.hang_up()

    def close(self) -> None:
        if self._connection:
            self._connection.close()
        self._connection = self._settings = None

    def _connected(self) -> Connection:
        if self._connection is None:
            raise Unavailable("not_running")
        return self._connection
