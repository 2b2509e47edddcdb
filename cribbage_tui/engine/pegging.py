"""Playing cards to 31, and the gos and resets that follow by themselves."""

from dataclasses import replace

from cribbage_tui.engine.actions import IllegalAction, Play
from cribbage_tui.engine.awards import award, then
from cribbage_tui.engine.cards import Cards, count_of
from cribbage_tui.engine.events import CountReset, Played, SaidGo
from cribbage_tui.engine.scoring import MAX_COUNT, Combination, Score, score_play
from cribbage_tui.engine.state import State, Step


def playable(held: Cards, pile: Cards) -> Cards:
    room = MAX_COUNT - count_of(pile)
    return tuple(card for card in held if card.value <= room)


def play(state: State, action: Play) -> Step:
    seat, card = action.seat, action.card
    held = state.held(seat)
    if card not in held:
        raise IllegalAction("not_held", f"seat {seat} does not hold {card}")
    if card not in playable(held, state.pile):
        raise IllegalAction("past_31", f"{card} would take the count past {MAX_COUNT}")
    pile = (*state.pile, card)
    played, score = Played(seat, card, count_of(pile)), score_play(pile)
    state = replace(state, pile=pile, plays=(*state.plays, played))
    return then((state, (played,)), award(seat, score.total, "play", score), _pass_turn)


def _pass_turn(state: State) -> Step:
    last = state.plays[-1]
    if last.count == MAX_COUNT:
        return _reset(state)
    gos: list[int] = []
    turn: tuple[int, ...] = ()
    for seat in state.rules.seats_after(last.seat):
        held = state.held(seat)
        if playable(held, state.pile):
            turn = (seat,)
            break
        # A seat with no cards has nothing to say, and the last to play takes the go rather than says it.
        if held and seat != last.seat and seat not in state.gos:
            gos.append(seat)
    step = replace(state, waiting_for=turn, gos=(*state.gos, *gos)), tuple(map(SaidGo, gos))
    if turn:
        return step
    point = Combination("go" if _holders(state) else "last_card", (last.card,), 1)
    return then(step, award(last.seat, 1, "go", Score((point,))), _reset)


def _reset(state: State) -> Step:
    holders = _holders(state)
    state = replace(state, pile=(), gos=())
    if holders:
        return replace(state, waiting_for=holders[:1]), (CountReset(),)
    return replace(state, phase="counting", waiting_for=(state.rules.left_of(state.dealer),)), ()


def _holders(state: State) -> tuple[int, ...]:
    """The seats that still hold a card, from the left of the last player."""
    return tuple(seat for seat in state.rules.seats_after(state.plays[-1].seat) if state.held(seat))
