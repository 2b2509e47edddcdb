"""Positions to put to the bots: some laid out card by card, and some taken from whole games."""

from collections.abc import Iterator
from dataclasses import replace
from random import Random

from cribbage_tui.engine.actions import Action, Deal, Discard, IllegalAction, Play
from cribbage_tui.engine.cards import DECK, Card, Cards, parse_cards, without
from cribbage_tui.engine.game import apply, new_game
from cribbage_tui.engine.rules import Rules
from cribbage_tui.engine.state import State
from cribbage_tui.engine.views import View, view
from cribbage_tui.strategy.data.making.bot_games import seated, turns

TABLES = [(2, 0), (3, 0), (4, 0), (4, 2), (5, 0), (6, 0), (6, 2), (6, 3)]
STANDARD = Rules()


def card(code: str) -> Card:
    return parse_cards(code)[0]


def discarding(hand: str, dealer: int, rules: Rules = STANDARD, scores: tuple[int, ...] = ()) -> View:
    """Seat 0's view of a deal that gives it this hand."""
    mine = parse_cards(hand)
    deck = list(without(DECK, mine))
    others = [tuple(deck.pop() for _ in range(rules.dealt(seat, dealer))) for seat in range(1, rules.players)]
    deal = Deal((mine, *others), tuple(deck[: rules.crib_from_deck]), deck[-1])
    return view(apply(_before_deal(rules, dealer, scores), deal)[0], 0)


def pegging(
    hands: list[str], plays: str, starter: str = "KS", rules: Rules = STANDARD, scores: tuple[int, ...] = ()
) -> View:
    """The view of the seat to play, when the seats have kept these hands and seat 0 has led. The last seat deals."""
    dealer, kept = rules.players - 1, [parse_cards(hand) for hand in hands]
    deck = list(without(DECK, (*(each for hand in kept for each in hand), card(starter))))
    thrown = [tuple(deck.pop() for _ in range(rules.discards(seat, dealer))) for seat in range(rules.players)]
    dealt = tuple(hand + more for hand, more in zip(kept, thrown, strict=True))
    state, _ = apply(
        _before_deal(rules, dealer, scores), Deal(dealt, tuple(deck[: rules.crib_from_deck]), card(starter))
    )
    for seat in state.waiting_for:
        state, _ = apply(state, Discard(seat, thrown[seat]))
    for played in parse_cards(plays):
        state, _ = apply(state, Play(state.waiting_for[0], played))
    return view(state, state.waiting_for[0])


def _before_deal(rules: Rules, dealer: int, scores: tuple[int, ...]) -> State:
    return replace(new_game(rules, dealer), scores=scores or (0,) * rules.sides)


def moves_in(rules: Rules, seed: int, level: str = "easy") -> Iterator[tuple[State, Discard | Play]]:
    for state, action, _ in turns(rules, seated([level] * rules.players, seed), seed):
        if isinstance(action, Discard | Play):
            yield state, action


def with_other_secrets(rules: Rules, actions: list[Action], seat: int, chance: Random) -> State:
    """The first round so far, played again with every card that the seat has not seen dealt afresh."""
    deal, *moves = actions
    assert isinstance(deal, Deal)
    played = tuple(move.card for move in moves if isinstance(move, Play))
    turned = sum(isinstance(move, Discard) for move in moves) == sum(
        rules.discards(each, 0) > 0 for each in range(rules.players)
    )
    hidden = without(DECK, (*deal.hands[seat], *played, *([deal.starter] if turned else [])))
    while True:
        swap = dict(zip(hidden, chance.sample(hidden, len(hidden)), strict=True))
        hands = tuple(_swapped(hand, swap) for hand in deal.hands)
        state, _ = apply(new_game(rules), Deal(hands, _swapped(deal.crib, swap), swap.get(deal.starter, deal.starter)))
        try:
            for move in moves:
                state, _ = apply(
                    state, Discard(move.seat, _swapped(move.cards, swap)) if isinstance(move, Discard) else move
                )
        except IllegalAction:
            continue  # these cards would not have said go where the real ones did
        if seat in state.waiting_for:
            return state


def _swapped(cards: Cards, swap: dict[Card, Card]) -> Cards:
    return tuple(swap.get(each, each) for each in cards)
