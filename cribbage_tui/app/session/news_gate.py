"""Holds back what no key caused, while a screen reader is still taking in the last thing that was written."""

import math

from cribbage_tui.app.inputs import Input

QUIET = 0.3  # text that follows an arrow sooner is said in place of the item
LONGEST_HOLD = 1.5  # a player who never stops pressing keys must still hear a warning


class NewsGate:
    """Keeps inputs for later, in order. As the app does not see them meanwhile, its keys go on answering as before."""

    def __init__(self) -> None:
        self._held: list[Input] = []
        self.quiet_until = self._held_since = -math.inf

    @property
    def opens_at(self) -> float | None:
        return min(self.quiet_until, self._held_since + LONGEST_HOLD) if self._held else None

    def close(self, now: float) -> None:
        self.quiet_until = now + QUIET

    def open(self, now: float) -> None:
        self.quiet_until = now

    def let_through(self, event: Input, now: float) -> list[Input]:
        """This and all that has been held, or else nothing yet."""
        if not self._held:
            self._held_since = now
        self._held.append(event)
        if now < (self.opens_at or now):
            return []
        held, self._held = self._held, []
        return held
