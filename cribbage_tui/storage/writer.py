"""Writing that survives a full disk: what cannot be written now waits, and is tried again."""

from collections.abc import Callable
from typing import Literal

Kind = Literal["game", "progress", "settings"]
Write = Callable[[], None]  # raises OSError if it cannot write, and may then be called again


class Writer:
    """Does every write, and keeps those that fail.

    `on_change` is given the error when writing stops working, and None once everything has been written again.
    """

    def __init__(self, on_change: Callable[[OSError | None], None]) -> None:
        self._on_change = on_change
        self._waiting: dict[Write, Kind] = {}
        self._failing = False

    def write(self, kind: Kind, write: Write) -> None:
        """Do this write, after any that are waiting. One that is waiting already is not done twice."""
        self._waiting[write] = kind
        self.retry()

    @property
    def unsaved(self) -> set[Kind]:
        return set(self._waiting.values())

    def is_waiting(self, write: Write) -> bool:
        return write in self._waiting

    def cancel(self, write: Write) -> None:
        self._waiting.pop(write, None)
        self._failing = self._failing and bool(self._waiting)

    def retry(self) -> None:
        failure = None
        for write in list(self._waiting):
            try:
                write()
            except OSError as error:
                failure = error
            else:
                del self._waiting[write]
        if self._failing != bool(failure):
            self._failing = bool(failure)
            self._on_change(failure)
