"""The score over several games at one table: a match, or a run of rematches."""

from dataclasses import dataclass
from typing import Literal

from cribbage_tui.engine.awards import skunks
from cribbage_tui.engine.views import View
from cribbage_tui.table.record import Result
from cribbage_tui.table.setup import Setup

WIN_POINTS, SKUNK_POINTS = 2, 3

Measure = Literal["game_points", "games_won", "spread"]


@dataclass(frozen=True)
class Match:
    """The games that have ended. Where the setup has no match, they are a tally that never ends."""

    setup: Setup
    results: tuple[Result, ...]

    @classmethod
    def so_far(cls, setup: Setup, earlier: tuple[Result, ...], result: Result | None) -> "Match":
        """`result` is that of the game after the earlier ones, if it has ended."""
        return cls(setup, (*earlier, result) if result else earlier)

    @property
    def measures(self) -> tuple[Measure, ...]:
        """Each decides only between sides that are level on those before it."""
        return ("game_points", "games_won", "spread") if self.setup.games else ("games_won",)

    def by_side(self, measure: Measure) -> tuple[int, ...]:
        sides = range(self.setup.rules.sides)
        return tuple(sum(self._gain(measure, result, side) for result in self.results) for side in sides)

    @property
    def is_over(self) -> bool:
        if self.setup.best_of:
            return max(self.by_side("games_won")) > self.setup.best_of // 2
        return 0 < self.setup.games <= len(self.results)

    @property
    def goes_on(self) -> bool:
        """Whether it is a match, with more to play."""
        return self.setup.is_match and not self.is_over

    def leaders(self) -> tuple[tuple[int, ...], Measure]:
        """The sides in front, and the last measure that it took to find them."""
        sides = tuple(range(self.setup.rules.sides))
        for measure in self.measures:
            values = self.by_side(measure)
            best = max(values[side] for side in sides)
            if len(sides := tuple(side for side in sides if values[side] == best)) == 1:
                break
        return sides, measure

    def _gain(self, measure: Measure, result: Result, side: int) -> int:
        rules, won = self.setup.rules, result.winners == (side,)
        if measure == "spread":
            scores = [min(score, rules.score_limit or score) for score in result.scores]
            return scores.pop(side) - max(scores)
        if measure == "game_points" and won:
            return SKUNK_POINTS if skunks(rules, result.scores) else WIN_POINTS
        return int(won)


def next_dealers(ended: View) -> tuple[int, ...]:
    """For each side with the lowest score, its next member after the last dealer. Several must cut."""
    rules, lowest = ended.rules, min(ended.scores)
    members = {rules.side_of(seat): seat for seat in reversed(rules.seats_after(ended.dealer))}
    return tuple(sorted(seat for side, seat in members.items() if ended.scores[side] == lowest))
