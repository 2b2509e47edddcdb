"""Giving points, and ending the game the moment that they decide it."""

from collections.abc import Callable
from dataclasses import replace

from cribbage_tui.engine.events import Awarded, GameEnded, Reason
from cribbage_tui.engine.rules import Rules
from cribbage_tui.engine.scoring import Score
from cribbage_tui.engine.state import State, Step

SKUNK_LIMIT = 121
SKUNK_LINES = (90, 60)


def then(step: Step, *rest: Callable[[State], Step]) -> Step:
    """Carry out each consequence in turn. Nothing happens after the game has ended."""
    state, events = step
    for consequence in rest:
        if state.phase == "over":
            break
        state, more = consequence(state)
        events += more
    return state, events


def award(seat: int, points: int, reason: Reason, score: Score) -> Callable[[State], Step]:
    def give(state: State) -> Step:
        if not points:
            return state, ()
        side = state.rules.side_of(seat)
        scores = tuple(had + points if each == side else had for each, had in enumerate(state.scores))
        step = replace(state, scores=scores), (Awarded(seat, side, points, reason, score.combinations, scores[side]),)
        return then(step, end_game) if 0 < state.rules.score_limit <= scores[side] else step

    return give


def end_game(state: State) -> Step:
    best = max(state.scores)
    winners = tuple(side for side, score in enumerate(state.scores) if score == best)
    ended = GameEnded(winners, state.scores, skunks(state.rules, state.scores))
    return replace(state, phase="over", waiting_for=(), winners=winners), (ended,)


def skunk_lines(rules: Rules) -> tuple[int, ...]:
    """A loser on or under the first is skunked, and on or under the second double skunked."""
    return SKUNK_LINES if rules.sides == 2 and rules.score_limit == SKUNK_LIMIT else ()


def skunks(rules: Rules, scores: tuple[int, ...]) -> int:
    """From a game's final scores: 1 for a skunk, and 2 for a double skunk."""
    return sum(min(scores) <= line for line in skunk_lines(rules)) if max(scores) >= SKUNK_LIMIT else 0
