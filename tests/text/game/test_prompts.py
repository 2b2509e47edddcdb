"""Full wording keeps Playroom's own prompts, word for word. Brief wording and braille have short ones."""

import pytest

from cribbage_tui.table.record import Move
from cribbage_tui.text.cards import Wording
from cribbage_tui.text.game import prompts
from cribbage_tui.text.people import People
from tests.support.games import named, new_table


def discard_prompt(players, wording):
    table = new_table(players)
    table.make(Move(table.next_deal()))
    people = People(named(players), table.rules, wording)
    return prompts.discard(table.view(0), people, named=False)


def test_full_wording_asks_for_a_discard_as_playroom_does():
    assert discard_prompt(2, Wording()) == "Choose 2 cards to put in the crib:"
    assert discard_prompt(3, Wording()) == "Choose 1 card to put in the crib:"


def test_full_wording_asks_for_a_claim_as_playroom_does():
    assert prompts.claim(Wording(), crib=False) == "Enter the number of points obtained for this hand:"
    assert prompts.claim(Wording(), crib=True) == "Enter the number of points obtained for this crib:"


@pytest.mark.parametrize("wording", [Wording(brief=True), Wording(braille=True)], ids=["brief", "braille"])
def test_the_short_forms(wording):
    assert discard_prompt(2, wording) == "Discard 2:"
    assert prompts.claim(wording, crib=False) == "Points:"
