"""Starting a game, and applying one action to it."""

from cribbage_tui.engine import counting, dealing, pegging
from cribbage_tui.engine.actions import Action, Claim, Deal, Discard, IllegalAction, Play, TimeUp
from cribbage_tui.engine.rules import Rules
from cribbage_tui.engine.state import State, Step


def new_game(rules: Rules, dealer: int = 0) -> State:
    if type(dealer) is not int or dealer not in range(rules.players):
        raise ValueError(f"the dealer must be a seat from 0 to {rules.players - 1}")
    return State(rules, dealer, (0,) * rules.sides)


def apply(state: State, action: Action) -> Step:
    """The game after an action, and all that the action brought about, in order."""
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
    raise IllegalAction("phase", f"{type(action).__name__} is not possible in the phase {state.phase!r}")


def _in_turn(state: State, seat: int) -> State:
    if type(seat) is not int or seat not in state.waiting_for:
        raise IllegalAction("turn", f"it is not the turn of seat {seat!r}")
    return state
