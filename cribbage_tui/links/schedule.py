"""What links ask the driver to do for them."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any


@dataclass(frozen=True)
class Job:
    """Work for another thread. `then` is given its result on the main thread, and the app then gets `Arrived`."""

    run: Callable[[], object]
    then: Callable[[Any], None]


class Schedule:
    """Jobs to start and alarms to ring. Links add to it, and the driver looks at it after each input."""

    def __init__(self) -> None:
        self.jobs: list[Job] = []
        self.wake_app: Callable[[], None] = lambda: None  # from any thread; the app then gets `Arrived`
        self._alarms: dict[Callable[[], None], float] = {}

    @property
    def wake_at(self) -> float | None:
        return min(self._alarms.values(), default=None)

    def take_jobs(self) -> list[Job]:
        jobs = self.jobs
        self.jobs = []
        return jobs

    def set_alarm(self, call: Callable[[], None], at: float | None) -> None:
        """Have a call made at a time, in place of any earlier alarm for it. None is never."""
        self._alarms.pop(call, None)
        if at is not None:
            self._alarms[call] = at

    def ring_alarms(self, now: float) -> None:
        due = [call for call, at in self._alarms.items() if at <= now]
        for call in due:
            self._alarms.pop(call, None)  # an earlier call may have cancelled it
            call()
