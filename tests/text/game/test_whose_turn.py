"""What T says while players discard: who has yet to, and then who has."""

import pytest

from cribbage_tui import Deal, Discard, Rules, apply, new_game, view
from cribbage_tui.engine.cards import DECK
from cribbage_tui.table.players import Player
from cribbage_tui.text.cards import Wording
from cribbage_tui.text.game import queries
from cribbage_tui.text.people import People
from tests.support.games import NAMES, SHAPES, named

YOU = Player()


def answer(players, discarded, dealer=0, teams=0, asker=0):
    """The lines that T gives once these seats have discarded."""
    rules = Rules(players=len(players), teams=teams)
    deck = iter(DECK)
    hands = [tuple(next(deck) for _ in range(rules.dealt(seat, dealer))) for seat in range(rules.players)]
    from_deck = tuple(next(deck) for _ in range(rules.crib_from_deck))
    state, _ = apply(new_game(rules, dealer=dealer), Deal(hands, from_deck, next(deck)))
    for seat in discarded:
        state, _ = apply(state, Discard(seat, hands[seat][: rules.discards(seat, dealer)]))
    return queries.turn(view(state, asker), People(players, rules, Wording())).splitlines()


@pytest.mark.parametrize(("players", "teams"), SHAPES)
@pytest.mark.parametrize("asker", [0, 1, None])
def test_every_table_hears_who_has_discarded(players, teams, asker):
    waiting, done = answer(named(players), [0], dealer=1, teams=teams, asker=asker)
    assert done == "North has discarded."
    assert "North" not in waiting
    assert NAMES[players - 1] in waiting


def test_before_any_discard_only_those_awaited_are_named():
    assert answer(named(2), []) == ["Still to discard: North and South."]


def test_you_are_spoken_to_on_either_side():
    players = (YOU, *named(4)[1:])
    assert answer(players, [1, 2]) == [
        "You have yet to discard.",
        "Still to discard: West.",
        "South and East have discarded.",
    ]
    assert answer(players, [0]) == ["Still to discard: South, East and West.", "You have discarded."]
    assert answer(players, [0, 1]) == ["Still to discard: East and West.", "You have discarded, and so has South."]


@pytest.mark.parametrize("players", [5, 6])
@pytest.mark.parametrize("dealer", [YOU, Player("North")])
def test_a_dealer_with_nothing_to_discard_is_on_neither_side(players, dealer):
    seated = (dealer, *named(players)[1:])
    assert answer(seated, range(3, players))[0] == "Still to discard: South and East."
    assert answer(seated, [1])[1:] == ["South has discarded."]
