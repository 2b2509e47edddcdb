"""Claims, mugging, running out of time, and the end of the round."""

from dataclasses import replace

from cribbage_tui.engine.actions import Claim, IllegalAction, TimeUp
from cribbage_tui.engine.awards import award, end_game, then
from cribbage_tui.engine.cards import Card, Cards
from cribbage_tui.engine.events import Counted, RoundEnded
from cribbage_tui.engine.rules import MUGGING_LIMIT, Rules
from cribbage_tui.engine.scoring import Score, score_hand
from cribbage_tui.engine.state import State, Step


def true_count(rules: Rules, cards: Cards, starter: Card, crib: bool) -> Score:
    return score_hand(cards, starter, crib=crib and not rules.four_card_crib_flush)


def claim(state: State, action: Claim) -> Step:
    rules, seat, points = state.rules, action.seat, action.points
    if not 0 <= points <= rules.best_hand:
        raise IllegalAction("claim_range", f"a claim is a whole number from 0 to {rules.best_hand}")
    counted = _count(state, seat, points)
    worth = counted.score.total
    mugged = min(abs(points - worth), MUGGING_LIMIT) if rules.mugging and not counted.right else 0
    return then(
        (state, (counted,)),
        award(seat, min(points, worth), "count", counted.score),
        award(rules.left_of(seat), mugged, "mugging", counted.score),
        _next_hand,
    )


def time_up(state: State, action: TimeUp) -> Step:
    if not state.rules.thinking_time:
        raise IllegalAction("no_timer", "this game has no thinking time")
    counted = _count(state, action.seat, None)
    half = counted.score.total // 2
    return then(
        (state, (counted,)),
        award(action.seat, counted.score.total - half, "count", counted.score),
        award(state.rules.left_of(action.seat), half, "time_up", counted.score),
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
