"""Claims, calls, mugging, running out of time, and the end of the round."""

from dataclasses import replace

from cribbage_tui.engine.actions import Call, Claim, IllegalAction, TimeUp
from cribbage_tui.engine.awards import award, end_game, then
from cribbage_tui.engine.cards import Card, Cards
from cribbage_tui.engine.events import Called, Claimed, Counted, RoundEnded
from cribbage_tui.engine.rules import MUGGING_LIMIT, Rules
from cribbage_tui.engine.scoring import Score, score_hand
from cribbage_tui.engine.state import State, Step
from cribbage_tui.engine.views import View


def true_count(rules: Rules, cards: Cards, starter: Card, crib: bool) -> Score:
    return score_hand(cards, starter, crib=crib and not rules.four_card_crib_flush)


def worth_shown(seen: View) -> Score:
    """The true count of the hand or crib that a view shows."""
    assert seen.starter is not None
    return true_count(seen.rules, seen.counting, seen.starter, seen.counting_crib)


def claim(state: State, action: Claim) -> Step:
    rules, seat, points = state.rules, action.seat, action.points
    _check_range(rules, "claim", points)
    if rules.called_muggins:
        return replace(state, phase="calling", claim=points, waiting_for=(rules.left_of(seat),)), (
            Claimed(seat, points),
        )
    counted = _count(state, seat, points)
    return _score(state, counted, _to_mug(counted) if rules.mugging else 0)


def call(state: State, action: Call | TimeUp) -> Step:
    """A call that runs out of time lets the claim pass."""
    rules, claimed = state.rules, state.claim
    assert claimed is not None
    if isinstance(action, Call):
        _check_range(rules, "call", action.points)
    else:
        _check_timer(rules)
    counted = _count(state, rules.right_of(action.seat), claimed)
    wins = 0 < rules.score_limit <= state.scores[rules.side_of(counted.seat)] + min(claimed, counted.score.total)
    called = Called(action.seat, action.points if isinstance(action, Call) else None, 0 if wins else _to_mug(counted))
    counted = replace(counted, call=called)
    return _score(replace(state, phase="counting", claim=None), counted, called.stake if counted.called_right else 0)


def time_up(state: State, action: TimeUp) -> Step:
    _check_timer(state.rules)
    counted = _count(state, action.seat, None)
    half = counted.score.total // 2
    return then(
        (state, (counted,)),
        award(action.seat, counted.score.total - half, "count", counted.score),
        award(state.rules.left_of(action.seat), half, "time_up", counted.score),
        _next_hand,
    )


def _check_range(rules: Rules, what: str, points: int) -> None:
    if not 0 <= points <= rules.best_hand:
        raise IllegalAction("claim_range", f"a {what} is a whole number from 0 to {rules.best_hand}")


def _check_timer(rules: Rules) -> None:
    if not rules.thinking_time:
        raise IllegalAction("no_timer", "this game has no thinking time")


def _to_mug(counted: Counted) -> int:
    assert counted.claim is not None
    return 0 if counted.right else min(abs(counted.claim - counted.score.total), MUGGING_LIMIT)


def _score(state: State, counted: Counted, mugged: int) -> Step:
    assert counted.claim is not None
    return then(
        (state, (counted,)),
        award(counted.seat, min(counted.claim, counted.score.total), "count", counted.score),
        award(state.rules.left_of(counted.seat), mugged, "mugging", counted.score),
        _next_hand,
    )


def _count(state: State, seat: int, claimed: int | None) -> Counted:
    assert state.starter is not None
    score = true_count(state.rules, state.counting, state.starter, state.counting_crib)
    return Counted(seat, state.counting, state.starter, state.counting_crib, score, claimed)


def _next_hand(state: State) -> Step:
    rules = state.rules
    order = (*rules.seats_after(state.dealer), state.dealer)
    counted = state.counted + 1
    if counted < len(order):
        return replace(state, counted=counted, waiting_for=(order[counted],)), ()
    if state.round == rules.rounds:
        return end_game(state)
    between = State(rules, rules.left_of(state.dealer), state.scores, round=state.round)
    return between, (RoundEnded(state.round, state.scores),)
