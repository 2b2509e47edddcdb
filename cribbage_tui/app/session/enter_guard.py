"""Keeps a doubled or held Enter from answering a question that the player has not heard yet."""

import math

DOUBLED = 0.25
HAND_OVER_QUIET = 0.5
# A held key can wait up to a second before it starts to repeat, so its first repeat looks like a new press.
FIRST_REPEAT = 1.1
REPEAT_GAP = 0.15
ON_ITS_WAY = 0.4  # an Enter this soon after a question that came by itself was pressed before it was heard


class EnterGuard:
    """Times each Enter against the one before it."""

    def __init__(self) -> None:
        self._last = -math.inf  # when Enter came, if no other key has come since
        self.accept_at: float | None = None  # an Enter at a hand-over, which counts if no repeat follows it
        self._appeared = -math.inf

    def other_key(self) -> None:
        self._last, self._appeared, self.accept_at = -math.inf, -math.inf, None

    def question_appeared(self, now: float) -> None:
        self._appeared = now

    def too_soon(self, now: float) -> bool:
        return now - self._appeared < ON_ITS_WAY

    def press(self, now: float) -> float:
        """Note an Enter, and give the time since the one directly before it."""
        gap, self._last, self.accept_at = now - self._last, now, None
        return gap

    def takes(self, now: float, guarded: bool) -> bool:
        return self.press(now) >= (DOUBLED if guarded else 0)

    def takes_at_hand_over(self, now: float) -> bool:
        gap = self.press(now)
        if HAND_OVER_QUIET <= gap < FIRST_REPEAT:
            self.accept_at = now + REPEAT_GAP
        return gap >= FIRST_REPEAT

    def due(self, now: float) -> bool:
        if self.accept_at is None or now < self.accept_at:
            return False
        self.accept_at = None
        return True
