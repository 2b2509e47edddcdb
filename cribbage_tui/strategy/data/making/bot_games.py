"""Playing whole games between bots, for the benchmarks and for self-play."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from itertools import combinations

from cribbage_tui.engine.actions import Action, Choice, Discard, Play
from cribbage_tui.engine.cards import without
from cribbage_tui.engine.events import Event
from cribbage_tui.engine.game import apply, new_game
from cribbage_tui.engine.pegging import playable
from cribbage_tui.engine.rules import Rules
from cribbage_tui.engine.scoring import score_play
from cribbage_tui.engine.state import State
from cribbage_tui.engine.views import View, view
from cribbage_tui.shuffling import derived_seed, shuffled_deal
from cribbage_tui.strategy.bots import make_bot
from cribbage_tui.strategy.totals import hand_mean

Player = Callable[[View], Choice]
Turn = tuple[State, Action, tuple[Event, ...]]  # the state before the action


def greedy(seen: View) -> Choice:
    """The yardstick: the best mean hand whatever the crib, then the most points now, ties to the highest card."""
    assert seen.seat is not None
    if seen.phase == "discarding":
        keep = max(combinations(seen.hand, seen.rules.hand_size), key=lambda keep: hand_mean(keep, seen.hand))
        return Discard(seen.seat, without(seen.hand, keep))
    if seen.phase == "pegging":
        legal = playable(seen.hand, seen.pile)
        return Play(seen.seat, max(legal, key=lambda card: (score_play((*seen.pile, card)).total, card.rank)))
    return make_bot("easy").choose(seen)


def seated(names: Sequence[str], seed: int) -> list[Player]:
    return [
        greedy if name == "greedy" else make_bot(name, derived_seed(seed, f"seat {seat}")).choose
        for seat, name in enumerate(names)
    ]


def turns(rules: Rules, players: Sequence[Player], seed: int, scores: tuple[int, ...] = ()) -> Iterator[Turn]:
    state = new_game(rules, dealer=seed % rules.players)
    state = replace(state, scores=scores or state.scores)
    while state.phase != "over":
        action: Action
        if state.phase == "deal":
            action = shuffled_deal(seed, state.round + 1, rules, state.dealer)
        else:
            seat = state.waiting_for[0]
            action = players[seat](view(state, seat))
        after, events = apply(state, action)
        yield state, action, events
        state = after


def final_state(rules: Rules, players: Sequence[Player], seed: int) -> State:
    *_, (state, action, _) = turns(rules, players, seed)
    return apply(state, action)[0]
