"""Keeps a doubled or held Enter from answering a question that the player has not heard yet."""

import math

DOUBLED = 0.25  # an Enter this soon after another is the same press twice
HAND_OVER_QUIET = 0.5  # at a hand-over, an Enter this soon after another never counts
# A held key can wait up to a second before it starts to repeat, so its first repeat looks like a new press.
FIRST_REPEAT = 1.1
REPEAT_GAP = 0.15  # once a held key repeats, the next repeat comes within this
ON_ITS_WAY = 0.4  # an Enter this soon after a question that came by itself was pressed before it was heard


class EnterGuard:
    """Times each Enter against the one before it."""

    def __init__(self) -> None:
        self._enter_at = -math.inf  # when Enter came, if no other key has come since
        self.accept_at: float | None = None  # an Enter at a hand-over, which counts if no repeat follows it
        self._appeared_at = -math.inf

    def other_key(self) -> None:
        """Note any other key, after which the next Enter is a new press."""
        self._enter_at = -math.inf
        self._appeared_at = -math.inf
        self.accept_at = None

    def question_appeared(self, now: float) -> None:
        """Note a question that came by itself."""
        self._appeared_at = now

    def too_soon(self, now: float) -> bool:
        return now - self._appeared_at < ON_ITS_WAY

    def press(self, now: float) -> float:
        """Note an Enter, and give the time since the one directly before it."""
        gap = now - self._enter_at
        self._enter_at = now
        self.accept_at = None
        return gap

    def takes(self, now: float, guarded: bool) -> bool:
        """Note an Enter, and give whether it counts."""
        least_gap = DOUBLED if guarded else 0
        return self.press(now) >= least_gap

    def takes_at_hand_over(self, now: float) -> bool:
        """Note an Enter, and give whether it counts at once. One that may be a held key's first repeat is delayed."""
        gap = self.press(now)
        if HAND_OVER_QUIET <= gap < FIRST_REPEAT:
            self.accept_at = now + REPEAT_GAP
        return gap >= FIRST_REPEAT

    def take_delayed_enter(self, now: float) -> bool:
        """Whether a delayed Enter counts now, as no repeat has followed it. It counts only once."""
        if self.accept_at is None or now < self.accept_at:
            return False
        self.accept_at = None
        return True
