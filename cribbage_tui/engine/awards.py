"""Giving points, and ending the game the moment that they decide it."""

from collections.abc import Callable
from dataclasses import replace

from cribbage_tui.engine.events import Awarded, GameEnded, Reason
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
    skunks = 0
    if state.rules.sides == 2 and state.rules.score_limit == SKUNK_LIMIT <= best:
        skunks = sum(min(state.scores) <= line for line in SKUNK_LINES)
    return replace(state, phase="over", waiting_for=(), winners=winners), (GameEnded(winners, state.scores, skunks),)
