"""Holds back what no key caused, while a screen reader is still taking in the last thing that was written."""

import math

from cribbage_tui.app.inputs import Input

QUIET = 0.3  # text that follows an arrow sooner is said in place of the item
LONGEST_HOLD = 1.5  # a player who never stops pressing keys must still hear a warning


class NewsGate:
    """Keeps inputs for later, in order. As the app does not see them meanwhile, its keys go on answering as before."""

    def __init__(self) -> None:
        self._held: list[Input] = []
        self._held_since = -math.inf
        self.quiet_until = -math.inf

    @property
    def opens_at(self) -> float | None:
        """When the inputs that are held may go through. None if there are none."""
        if not self._held:
            return None
        return min(self.quiet_until, self._held_since + LONGEST_HOLD)

    def close(self, now: float) -> None:
        self.quiet_until = now + QUIET

    def open(self, now: float) -> None:
        self.quiet_until = now

    def let_through(self, event: Input, now: float) -> list[Input]:
        """The inputs to handle now: all that have been held and then this one, or else none yet."""
        if not self._held:
            self._held_since = now
        self._held.append(event)
        opens_at = self.opens_at
        if opens_at and now < opens_at:
            return []
        held = self._held
        self._held = []
        return held
