"""The score over several games at one table: a match, or a run of rematches."""

from dataclasses import dataclass
from typing import Literal

from cribbage_tui.engine.awards import skunks
from cribbage_tui.engine.views import View
from cribbage_tui.table.record import Result
from cribbage_tui.table.setup import Setup

WIN_POINTS = 2
SKUNK_POINTS = 3

Measure = Literal["game_points", "games_won", "spread"]


@dataclass(frozen=True)
class Match:
    """The games that have ended. Where the setup has no match, they are a tally that never ends."""

    setup: Setup
    results: tuple[Result, ...]

    @classmethod
    def so_far(cls, setup: Setup, earlier: tuple[Result, ...], result: Result | None) -> "Match":
        """The earlier games, and the one after them if it has a `result` yet."""
        if result is None:
            return cls(setup, earlier)
        return cls(setup, (*earlier, result))

    @property
    def measures(self) -> tuple[Measure, ...]:
        """What the sides are ranked by. Each decides only between sides that are level on those before it."""
        if self.setup.games:
            return ("game_points", "games_won", "spread")
        return ("games_won",)

    def by_side(self, measure: Measure) -> tuple[int, ...]:
        """Each side's total over the games."""
        sides = range(self.setup.rules.sides)
        return tuple(sum(self._gain(measure, result, side) for result in self.results) for side in sides)

    @property
    def is_over(self) -> bool:
        if self.setup.best_of:
            return max(self.by_side("games_won")) > self.setup.best_of // 2
        if self.setup.games:
            return len(self.results) >= self.setup.games
        return False

    @property
    def goes_on(self) -> bool:
        """Whether it is a match, with more to play."""
        return self.setup.is_match and not self.is_over

    def leaders(self) -> tuple[tuple[int, ...], Measure]:
        """The sides in front, and the last measure that it took to find them."""
        in_front = tuple(range(self.setup.rules.sides))
        for measure in self.measures:
            totals = self.by_side(measure)
            best = max(totals[side] for side in in_front)
            in_front = tuple(side for side in in_front if totals[side] == best)
            if len(in_front) == 1:
                break
        return in_front, measure

    def _gain(self, measure: Measure, result: Result, side: int) -> int:
        """What one game adds to a side's total."""
        rules = self.setup.rules
        if measure == "spread":
            return _spread(result, side, rules.score_limit)
        if result.winners != (side,):  # a tie earns nothing
            return 0
        if measure == "games_won":
            return 1
        if skunks(rules, result.scores):
            return SKUNK_POINTS
        return WIN_POINTS


def _spread(result: Result, side: int, score_limit: int) -> int:
    """How far a side ended ahead of the best of the others. Points beyond the limit do not count."""
    scores = list(result.scores)
    if score_limit:
        scores = [min(score, score_limit) for score in scores]
    own = scores.pop(side)
    return own - max(scores)


def next_dealers(ended: View) -> tuple[int, ...]:
    """Who may deal first in a match's next game. If there are several, they must cut.

    For each side with the lowest score, it is its next member after the last dealer.
    """
    rules = ended.rules
    next_member: dict[int, int] = {}  # by side
    for seat in rules.seats_after(ended.dealer):
        next_member.setdefault(rules.side_of(seat), seat)
    lowest = min(ended.scores)
    return tuple(sorted(seat for side, seat in next_member.items() if ended.scores[side] == lowest))
