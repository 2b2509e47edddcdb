"""The deal, the discards and the starting card."""

from dataclasses import replace

from cribbage_tui.engine.actions import Deal, Discard, IllegalAction
from cribbage_tui.engine.awards import award, then
from cribbage_tui.engine.cards import JACK, Cards, without
from cribbage_tui.engine.events import Dealt, Discarded, PutInCrib, RoundStarted, StarterTurned
from cribbage_tui.engine.scoring import Combination, Score
from cribbage_tui.engine.state import State, Step


def deal(state: State, action: Deal) -> Step:
    rules, dealer = state.rules, state.dealer
    seats = range(rules.players)
    sizes = [rules.dealt(seat, dealer) for seat in seats]
    if [len(hand) for hand in action.hands] != sizes or len(action.crib) != rules.crib_from_deck:
        raise IllegalAction("deal", f"this deal needs hands of {sizes} cards, and {rules.crib_from_deck} for the crib")
    cards = [*(card for hand in action.hands for card in hand), *action.crib, action.starter]
    if len(set(cards)) != len(cards):
        raise IllegalAction("deal", "a deal holds each card once")
    hands = tuple(tuple(sorted(hand)) for hand in action.hands)
    dealt = replace(
        state,
        phase="discarding",
        round=state.round + 1,
        waiting_for=tuple(seat for seat in seats if rules.discards(seat, dealer)),
        hands=hands,
        discards=((),) * rules.players,
        crib=action.crib,
        face_down=action.starter,
    )
    return dealt, (RoundStarted(dealt.round, dealer), *(Dealt(seat, hands[seat]) for seat in seats))


def discard(state: State, action: Discard) -> Step:
    seat, due = action.seat, state.rules.discards(action.seat, state.dealer)
    if any(card not in state.hands[seat] for card in action.cards):
        raise IllegalAction("not_held", f"seat {seat} does not hold all of those cards")
    if not len(action.cards) == len(set(action.cards)) == due:
        raise IllegalAction("discard_count", f"seat {seat} must discard {due} of its cards")
    cards = tuple(sorted(action.cards))
    state = replace(
        state,
        waiting_for=tuple(other for other in state.waiting_for if other != seat),
        hands=_with(state.hands, seat, without(state.hands[seat], cards)),
        discards=_with(state.discards, seat, cards),
        crib=tuple(sorted(state.crib + cards)),
    )
    step = state, (PutInCrib(seat, cards), Discarded(seat))
    return step if state.waiting_for else then(step, _turn_starter)


def _turn_starter(state: State) -> Step:
    starter = state.face_down
    assert starter is not None
    state = replace(state, phase="pegging", starter=starter, waiting_for=(state.rules.left_of(state.dealer),))
    step = state, (StarterTurned(starter),)
    if starter.rank != JACK:
        return step
    return then(step, award(state.dealer, 2, "heels", Score((Combination("heels", (starter,), 2),))))


def _with(by_seat: tuple[Cards, ...], seat: int, cards: Cards) -> tuple[Cards, ...]:
    return (*by_seat[:seat], cards, *by_seat[seat + 1 :])
