"""Starting a game, and applying one action to it."""

from dataclasses import replace

from cribbage_tui.engine import counting, dealing, pegging
from cribbage_tui.engine.actions import (
    Action,
    Call,
    Claim,
    Deal,
    Discard,
    Fault,
    IllegalAction,
    Play,
    TimeUp,
    WrongType,
)
from cribbage_tui.engine.cards import Card
from cribbage_tui.engine.rules import Rules
from cribbage_tui.engine.state import State, Step
from cribbage_tui.engine.types import require_type, wrong_type


def new_game(rules: Rules, dealer: int = 0) -> State:
    require_type("the rules", Rules, rules)
    if type(dealer) is not int or dealer not in range(rules.players):
        raise ValueError(f"the dealer must be a seat from 0 to {rules.players - 1}")
    return State(rules, dealer, (0,) * rules.sides)


def between_rounds(rules: Rules, dealer: int, scores: tuple[int, ...], rounds_dealt: int) -> State:
    """A game that waits for its next deal. Nothing else of the earlier rounds matters to the rules."""
    if len(scores) != rules.sides:
        raise ValueError("each side must have a score")
    return replace(new_game(rules, dealer), scores=scores, round=rounds_dealt)


def apply(state: State, action: Action) -> Step:
    """The game after an action, and all that the action brought about, in order."""
    require_type("the state", State, state)
    _check_types(action)
    match state.phase, action:
        case "deal", Deal() as deal:
            return dealing.deal(state, deal)
        case "discarding", Discard(seat) as discard:
            return dealing.discard(_in_turn(state, seat), discard)
        case "pegging", Play(seat) as play:
            return pegging.play(_in_turn(state, seat), play)
        case "counting", Claim(seat) as claim:
            return counting.claim(_in_turn(state, seat), claim)
        case "counting", TimeUp(seat) as time_up:
            return counting.time_up(_in_turn(state, seat), time_up)
        case "calling", (Call(seat) | TimeUp(seat)) as call:
            return counting.call(_in_turn(state, seat), call)
    raise IllegalAction("phase", f"{type(action).__name__} is not possible in the phase {state.phase!r}")


def _check_types(action: Action) -> None:
    def check(fault: Fault, what: str, expected: type, *values: object) -> None:
        for value in values:
            if sentence := wrong_type(what, expected, value):
                raise WrongType(fault, sentence)

    if not isinstance(action, Action):
        raise WrongType(
            "phase", f"an action must be a Deal, Discard, Play, Claim, Call or TimeUp, not {type(action).__name__}"
        )
    if isinstance(action, Deal):
        check("deal", "a card", Card, *(card for hand in action.hands for card in hand), *action.crib, action.starter)
        return
    check("turn", "a seat", int, action.seat)
    if isinstance(action, Claim | Call):
        check("claim_range", f"a {type(action).__name__.lower()}'s points", int, action.points)
    elif not isinstance(action, TimeUp):
        check("not_held", "a card", Card, *(action.cards if isinstance(action, Discard) else (action.card,)))


def _in_turn(state: State, seat: int) -> State:
    if seat not in state.waiting_for:
        raise IllegalAction("turn", f"it is not the turn of seat {seat!r}")
    return state
